import { EventEmitter, once } from "node:events";
import { escapeIdentifier } from "pg";
import { afterCommit, db, isEmbedded, isInTransaction, queryRows, type Tx } from "../db/client";
import { Prisma } from "../db/generated/client";
import { sseResponse } from "../http/sse";
import { singleton } from "../process/singleton";
import { notifyOthers, onNotification } from "./notifications";

const PAGE_SIZE = 200;
const POLL_MS = 5000;

/** `data` is the event as JSON, with the time it was logged in `at`. */
export type LoggedEvent = { sequence: number; data: string };

type Stream = { id: string; workspaceId: string };

/** Numbers are taken under the stream's row lock, so a reader never sees a later one before an earlier one. */
async function appendIf(client: Tx, hasRow: Prisma.Sql, stream: Stream, events: readonly object[]) {
  const at = new Date().toISOString();
  const lines = events.map((event) => JSON.stringify({ ...event, at }));
  const append = Prisma.sql`
    WITH condition AS (${hasRow}),
    head AS (
      INSERT INTO stream AS old (id, "workspaceId", "lastSequence")
      SELECT ${stream.id}, ${stream.workspaceId}, ${lines.length}::int FROM condition
      ON CONFLICT (id) DO UPDATE SET "lastSequence" = old."lastSequence" + EXCLUDED."lastSequence"
      RETURNING id, "lastSequence" - ${lines.length}::int AS before
    ),
    added AS (
      INSERT INTO event ("streamId", sequence, data)
      SELECT id, before + position, data
      FROM head, string_to_table(${lines.join("\n")}, chr(10)) WITH ORDINALITY AS line (data, position)
    )
    SELECT before, ${notifyOthers(`stream:${stream.id}`)} AS notice FROM head`;
  const [head] = await queryRows<{ before: number }>(client, append);
  if (!head) return false;

  const logged = lines.map((data, index) => ({ sequence: head.before + index + 1, data }));
  const handOver = () => feeds.get(stream.id)?.take(logged);
  if (isInTransaction()) afterCommit(handOver);
  else handOver();
  return true;
}

/** One statement, so `client` may be `db`. */
export async function appendEvents(client: Tx, stream: Stream, events: readonly object[]): Promise<void> {
  if (events.length > 0) await appendIf(client, Prisma.sql`SELECT`, stream, events);
}

/** Sets a row's columns and logs its events in one statement, unless the stored row is no longer at `row.version`. */
export function updateWithEvents(
  client: Tx,
  table: string,
  row: Stream & { version: number },
  columns: object,
  events: readonly object[],
): Promise<boolean> {
  const names = Prisma.raw(Object.keys(columns).map(escapeIdentifier).join());
  const target = Prisma.raw(escapeIdentifier(table));
  const update = Prisma.sql`
    UPDATE ${target}
    SET (${names}) = (SELECT ${names} FROM jsonb_populate_record(NULL::${target}, ${JSON.stringify(columns)}::jsonb))
    WHERE id = ${row.id} AND version = ${row.version} RETURNING id`;
  return appendIf(client, update, row, events);
}

export async function lastSequence(streamId: string): Promise<number> {
  return (await db.stream.findUnique({ where: { id: streamId } }))?.lastSequence ?? 0;
}

const firstOf = (events: LoggedEvent[]) => events[0]?.sequence ?? 0;

/** What the viewers of one stream in this process share: wake-ups, the latest events, and any read in flight. */
class Feed extends EventEmitter {
  viewers = 0;
  /** Counts the times that another replica may have logged something. */
  wakeUps = 0;
  /** The last that this process logged, which a viewer who has all before them need not read. */
  latest: LoggedEvent[] = [];
  private readonly reads = new Map<number, Promise<LoggedEvent[]>>();
  /** A notification may be lost. The embedded database has no other replica to hear from. */
  private readonly poll = isEmbedded ? undefined : setInterval(() => this.wake(), POLL_MS);
  private readonly stopListening: () => void;

  constructor(private readonly streamId: string) {
    super();
    this.setMaxListeners(0);
    this.stopListening = onNotification(`stream:${streamId}`, () => this.wake());
  }

  read(after: number): Promise<LoggedEvent[]> {
    const read =
      this.reads.get(after) ??
      db.event
        .findMany({
          where: { streamId: this.streamId, sequence: { gt: after } },
          select: { sequence: true, data: true },
          orderBy: { sequence: "asc" },
          take: PAGE_SIZE,
        })
        .finally(() => this.reads.delete(after));
    this.reads.set(after, read);
    return read;
  }

  close(): void {
    clearInterval(this.poll);
    this.stopListening();
  }

  take(events: LoggedEvent[]): void {
    // The replies to two commits may overtake each other.
    if (firstOf(events) <= firstOf(this.latest)) return;
    this.latest = events;
    this.announce();
  }

  wake(): void {
    this.latest = [];
    this.wakeUps++;
    this.announce();
  }

  private announce(): void {
    // A read in flight may have started before the commit.
    this.reads.clear();
    this.emit("news");
  }
}

const feeds = singleton("feeds", () => new Map<string, Feed>());

const following = singleton("following", () => ({ hasEnded: false }));

/** Sends every viewer away, to connect again at another replica. */
export function endFollowing(): void {
  following.hasEnded = true;
  for (const feed of feeds.values()) feed.wake();
}

/** Every event after `after`, once and in order, then new ones as they commit, until `signal` aborts or we stop. */
export async function* followEvents(streamId: string, after: number, signal: AbortSignal) {
  for await (const events of followBatches(streamId, after, signal)) yield* events;
}

async function* followBatches(streamId: string, after: number, signal: AbortSignal) {
  const feed = feeds.get(streamId) ?? new Feed(streamId);
  feeds.set(streamId, feed);
  feed.viewers++;
  try {
    let [position, readAtWakeUp] = [after, -1];
    while (!signal.aborted && !following.hasEnded) {
      const { wakeUps, latest } = feed;
      const mustRead = wakeUps !== readAtWakeUp || firstOf(latest) > position + 1;
      const events = mustRead
        ? await feed.read(position)
        : latest.filter(({ sequence }) => sequence > position);
      if (mustRead) readAtWakeUp = events.length < PAGE_SIZE ? wakeUps : -1;
      position = events.at(-1)?.sequence ?? position;
      if (events.length > 0) yield events;
      else if (feed.latest === latest && feed.wakeUps === wakeUps)
        await once(feed, "news", { signal }).catch(() => {});
    }
  } finally {
    if (--feed.viewers === 0) {
      feed.close();
      feeds.delete(streamId);
    }
  }
}

/** A stream of the event log, from the start or from the viewer's Last-Event-ID. */
export function eventLogResponse(streamId: string, request: Request): Response {
  const lastSeen = /^\d{1,9}$/.exec(request.headers.get("last-event-id") ?? "")?.[0];
  return sseResponse(async function* (signal) {
    for await (const events of followBatches(streamId, Number(lastSeen ?? 0), signal)) {
      yield events.map(({ sequence, data }) => `id: ${sequence}\ndata: ${data}\n\n`).join("");
    }
  });
}
