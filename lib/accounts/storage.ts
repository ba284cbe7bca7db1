import { LRUCache } from "lru-cache";
import { z } from "zod";
import { config } from "@/lib/config/config";
import { enforceLimit, MEGABYTE } from "@/lib/config/limits";
import { db, type Tx } from "@/lib/platform/db/client";
import { singleton } from "@/lib/platform/process/singleton";

const LIMIT_BYTES = config.limits.MAX_WORKSPACE_MB * MEGABYTE;

/** Writes the query that measures a workspace: every table with a `workspaceId`, and every table that refers to one. */
const WRITE_QUERY = `
  WITH owned AS (
    SELECT attrelid AS id FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE attname = 'workspaceId' AND relkind = 'r' AND pg_table_is_visible(attrelid)
  ), parts AS (
    SELECT id, '"workspaceId" = $1' AS filter FROM owned
    UNION ALL
    SELECT conrelid, format('%I IN (SELECT %I FROM %s WHERE "workspaceId" = $1)', own.attname, key.attname, confrelid::regclass)
    FROM pg_constraint
    JOIN pg_attribute own ON (own.attrelid, own.attnum) = (conrelid, conkey[1])
    JOIN pg_attribute key ON (key.attrelid, key.attnum) = (confrelid, confkey[1])
    WHERE confrelid IN (SELECT id FROM owned) AND conrelid NOT IN (SELECT id FROM owned)
  ), sums AS (
    SELECT format('(SELECT sum(%s) FROM %s WHERE %s)',
      string_agg(format('coalesce(pg_column_size(%I), 0)', attname), ' + '), id::regclass, filter) AS sql
    FROM parts JOIN pg_attribute ON attrelid = id AND attnum > 0 AND NOT attisdropped GROUP BY id, filter)
  SELECT format('SELECT coalesce(sum(part), 0)::float AS bytes FROM unnest(ARRAY[%s]) part', string_agg(sql, ', ')) AS sql
  FROM sums`;

const Written = z.tuple([z.object({ sql: z.string() })]);
const Measured = z.tuple([z.object({ bytes: z.number() })]);
let query: string | undefined;

async function storedBytes(workspaceId: string, client: Tx): Promise<number> {
  query ??= Written.parse(await client.$queryRawUnsafe(WRITE_QUERY))[0].sql;
  return Measured.parse(await client.$queryRawUnsafe(query, workspaceId))[0].bytes;
}

/** The bytes that this replica may take for a workspace before it measures again, so that few requests cost a query. */
const allowances = singleton("storage-allowances", () => new LRUCache<string, number>({ max: 10_000 }));
const allowanceAt = (stored: number) => Math.min(LIMIT_BYTES - stored, LIMIT_BYTES / 10);

/** A generous guess, since the agents go on to store lines, calls and events. Nothing is refused on a guess. */
const withItsWork = (bytes: number) => MEGABYTE / 4 + 20 * bytes;

export function noteEmptyWorkspace(workspaceId: string): void {
  allowances.set(workspaceId, allowanceAt(0));
}

/** Throws unless `bytes` more fit in MAX_WORKSPACE_MB. Ask before something new is stored, never to finish work. */
export async function requireRoom(workspaceId: string, bytes: number, client: Tx = db): Promise<void> {
  if (LIMIT_BYTES === Infinity) return;
  if ((allowances.get(workspaceId) ?? 0) < withItsWork(bytes)) {
    const stored = await storedBytes(workspaceId, client);
    allowances.set(workspaceId, allowanceAt(stored));
    enforceLimit(
      "MAX_WORKSPACE_MB",
      (stored + bytes) / MEGABYTE,
      "With this, what the workspace stores",
      "MB",
    );
  }
  allowances.set(workspaceId, (allowances.get(workspaceId) ?? 0) - withItsWork(bytes));
}

export const sizeOf = (json: object) => Buffer.byteLength(JSON.stringify(json));
