import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "pg";
import { afterCommit, databaseUrl, isEmbedded, type Tx } from "../db/client";
import { Prisma } from "../db/generated/client";
import { log } from "../process/log";
import { singleton } from "../process/singleton";

const CHANNEL = "quotewire";
const RECONNECT_MS = 1000;

/** A topic of this process alone. */
export const DATABASE_LOST = "database-lost";

const { topics, replica } = singleton("notifications", () => ({
  topics: new EventEmitter().setMaxListeners(0),
  replica: randomUUID(),
}));

/** An SQL expression that wakes the listeners on the other replicas, once its statement has committed. */
export const notifyOthers = (topic: string) =>
  isEmbedded ? Prisma.sql`NULL` : Prisma.sql`pg_notify(${CHANNEL}, ${`${replica} ${topic}`})::text`;

/** Wakes listeners on every replica once `tx` commits. Only a hint: a listener must also poll. */
export async function notifyOnCommit(tx: Tx, topic: string): Promise<void> {
  afterCommit(() => topics.emit(topic));
  if (!isEmbedded) await tx.$executeRaw`SELECT ${notifyOthers(topic)}`;
}

/** Returns the function that stops listening. */
export function onNotification(topic: string, listener: () => void): () => void {
  topics.on(topic, listener);
  return () => topics.off(topic, listener);
}

async function relayUntilDisconnected(): Promise<void> {
  const client = new Client({ connectionString: databaseUrl, keepAlive: true });
  const lost = new Promise<Error>((resolve) => client.on("error", resolve));
  client.on("notification", ({ payload = "" }) => {
    const [sender, topic] = payload.split(" ");
    if (topic && sender !== replica) topics.emit(topic);
  });
  try {
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    const error = await lost;
    topics.emit(DATABASE_LOST);
    throw error;
  } finally {
    await client.end();
  }
}

/** Runs for the life of the process. The embedded database has one server, and so nothing to relay. */
export async function relayOtherReplicas(): Promise<void> {
  if (isEmbedded) return;
  for (;;) {
    await relayUntilDisconnected().catch((error: unknown) =>
      log.warn({ err: error }, "lost the LISTEN connection"),
    );
    await sleep(RECONNECT_MS);
  }
}
