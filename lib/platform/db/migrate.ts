import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ClientBase } from "pg";

export type Migration = { name: string; sql: string };

export function readMigrations(folder = "prisma/migrations"): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .toSorted()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, "migration.sql"), "utf8") }));
}

/** Prisma's own table, so that `prisma migrate deploy` can take over from here. */
const HISTORY_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

/** Applies what is missing, and gives those names. Each migration commits with its record, or not at all. */
export async function migrate(client: ClientBase, migrations: Migration[]): Promise<string[]> {
  const applied = [];
  let history: History = new Map();
  for (const migration of migrations) {
    if (history.get(migration.name) === checksumOf(migration)) continue;
    await client.query("BEGIN");
    try {
      history = await lockHistory(client);
      if (await applyOnce(client, migration, history)) applied.push(migration.name);
      await client.query("COMMIT");
    } catch (cause) {
      await client.query("ROLLBACK");
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Cannot apply the migration ${migration.name}: ${reason}`, { cause });
    }
  }
  return applied;
}

/** The checksum of each migration that has been applied, by name. */
type History = Map<string, string>;

/** Git may change line endings on checkout. */
const checksumOf = ({ sql }: Migration) =>
  createHash("sha256").update(sql.replaceAll("\r\n", "\n")).digest("hex");

async function lockHistory(client: ClientBase): Promise<History> {
  // Replicas that start together wait here, and then find the work done.
  await client.query("SELECT pg_advisory_xact_lock(hashtext('quotewire migrations'))");
  await client.query(HISTORY_TABLE);
  const { rows } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  return new Map(rows.map(({ name, checksum }) => [name, checksum]));
}

async function applyOnce(client: ClientBase, migration: Migration, history: History): Promise<boolean> {
  const [{ name, sql }, checksum] = [migration, checksumOf(migration)];
  if (history.get(name) === checksum) return false;
  if (history.has(name)) {
    throw new Error(
      "it has changed since this database ran it. Restore the file, or start with an empty database.",
    );
  }

  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES (gen_random_uuid(), $1, $2, clock_timestamp(), 1)`,
    [checksum, name],
  );
  return true;
}
