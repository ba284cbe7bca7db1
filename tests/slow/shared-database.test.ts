import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createPostgresPool } from "@/lib/platform/db/pool";
import { programs } from "@/scripts/programs";
import { startPgBouncer } from "../support/pgbouncer";
import { hasPostgres, startPostgres } from "../support/postgres";
import { startServer, type TestServer } from "../support/server";

const MAX_WORKSPACES = 6;
const hasPgBouncer = programs.pgbouncer.path !== undefined;

describe.skipIf(!hasPostgres)("two replicas that start together on an empty PostgreSQL", () => {
  let postgres, pgbouncer, database: Client;
  let replicas: TestServer[] = [];

  beforeAll(async () => {
    postgres = await startPostgres();
    pgbouncer = hasPgBouncer ? await startPgBouncer(postgres.url) : undefined;
    replicas = await Promise.all(
      [postgres.url, pgbouncer?.urlFor("session") ?? postgres.url].map((DATABASE_URL) =>
        startServer({ env: { DATABASE_URL, MAX_WORKSPACES: String(MAX_WORKSPACES) } }),
      ),
    );
    database = await new Client(postgres.url).connect();
  });
  afterAll(async () => {
    await Promise.all([database?.end(), ...replicas.map((replica) => replica.stop())]);
    await pgbouncer?.stop();
    await postgres.stop();
  });

  async function send(replica: number, method: string, path: string, token = "") {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(replicas[replica % 2].url + path, { method, headers, body: "{}" });
    return { ...(await response.json()), status: response.status };
  }
  const arrive = (replica) => send(replica, "POST", "/api/workspaces");
  const column = async (sql) => (await database.query({ text: sql, rowMode: "array" })).rows.flat();

  test("share it, one of them through PgBouncer's session pool", async () => {
    expect((await send(1, "PATCH", "/api/workspace", (await arrive(0)).token)).status).toBe(200);
  });

  test("hold MAX_WORKSPACES among simultaneous newcomers, and erase none that was given something", async () => {
    for (let round = 0; round < 5; round++) {
      await database.query("DELETE FROM workspace");
      const early: any[] = [];
      for (let count = 0; count < MAX_WORKSPACES; count++) early.push(await arrive(count));
      const givers = early.slice(0, 4);
      const [newcomers, gifts] = await Promise.all([
        Promise.all(Array.from({ length: 12 }, (_, index) => arrive(index))),
        Promise.all(givers.map(({ token }, index) => send(index, "POST", "/api/tokens", token))),
      ]);

      expect(new Set(newcomers.map(({ status }) => status))).toEqual(new Set([201]));
      const left = await column("SELECT id FROM workspace");
      expect(left).toHaveLength(MAX_WORKSPACES);
      expect(gifts.map(({ status }) => status)).toEqual(
        givers.map(({ id }) => (left.includes(id) ? 201 : 401)),
      );
    }
  });

  test("delete a finished job soon after its ten minutes", async () => {
    await database.query(`
      INSERT INTO pgboss.job (name, state, deletion_seconds, completed_on, data)
      SELECT name, 'completed', deletion_seconds, now() - interval '1 minute' * age, to_jsonb(age)
      FROM pgboss.queue, unnest('{2, 11}'::int[]) AS age WHERE name = 'quote-advance'`);
    await database.query("UPDATE pgboss.queue SET maintain_on = now() - interval '2 minutes'");
    await expect.poll(() => column("SELECT data FROM pgboss.job")).toEqual([2]);
  });

  test.skipIf(!hasPgBouncer)("keep the limit on an idle transaction through PgBouncer", async () => {
    const pool = createPostgresPool(pgbouncer.urlFor("session"));
    onTestFinished(() => pool.end());
    const { rows } = await pool.query("SHOW idle_in_transaction_session_timeout");
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: "5s" }]);
  });

  test.skipIf(!hasPgBouncer)("are not joined by one on a transaction pool, which is told why", async () => {
    const env = { DATABASE_URL: pgbouncer.urlFor("transaction") };
    await expect(startServer({ env })).rejects.toThrow(/PgBouncer.*pool_mode = session/);
  });
});
