import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { ClientConfig } from "pg";
import { withConnection } from "./connect";

const PATIENCE_MS = 5000;

/**
 * Throws if a pooler lends its connections by the transaction or the statement. Replicas would not hear each other,
 * and a frozen one would keep its locks. No pooler tells a client its mode, so this tries a notification.
 */
export function requireSessions(connection: ClientConfig, what: string): Promise<void> {
  const channel = `"quotewire ${randomUUID()}"`;
  return withConnection(connection, what, async (listener) => {
    await listener.query(`LISTEN ${channel}`);
    await withConnection(connection, what, async (sender) => {
      const heard = once(listener, "notification", { signal: AbortSignal.timeout(PATIENCE_MS) });
      await Promise.all([heard, sender.query(`NOTIFY ${channel}`)]).catch((cause: unknown) => {
        throw new Error(
          `Cannot use ${what}: it does not deliver notifications (LISTEN). If it is PgBouncer or another ` +
            "pooler, set pool_mode = session with 11 connections for each replica, or use PostgreSQL's own address.",
          { cause },
        );
      });
    });
  });
}
