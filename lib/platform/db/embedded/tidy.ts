import type { Pool } from "pg";

/** Autovacuum's rule, counting the side table that holds large values as part of its owner. */
const UNTIDY_TABLES = `
  SELECT own.relid::regclass::text AS name
  FROM pg_stat_all_tables own
  JOIN pg_class class ON class.oid = own.relid
  LEFT JOIN pg_stat_all_tables toast ON toast.relid = class.reltoastrelid
  WHERE class.relkind = 'r' AND own.schemaname NOT IN ('pg_catalog', 'information_schema')
    AND (greatest(own.n_dead_tup, own.n_mod_since_analyze) > 50 + 0.1 * greatest(class.reltuples, 0)
      OR toast.n_dead_tup > 50 + 0.1 * toast.n_live_tup)`;

/** PGlite has no background workers, so nothing else frees dead rows, keeps statistics or recycles the log. */
export async function tidy(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(UNTIDY_TABLES);
  // One table a query, so that requests get their turn in between.
  for (const { name } of rows) await pool.query(`VACUUM ANALYZE ${name}`);
  await pool.query("CHECKPOINT");
}
