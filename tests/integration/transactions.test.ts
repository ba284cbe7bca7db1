import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, expect, test, vi } from "vitest";
import { serveOnSocket } from "@/lib/platform/db/embedded/socket";
import { readMigrations } from "@/lib/platform/db/migrate";

const database = await PGlite.create();
for (const { sql } of readMigrations()) await database.exec(sql);
const socket = await serveOnSocket(database);
vi.stubEnv("DATABASE_URL", "");
vi.stubEnv("EMBEDDED_DATABASE_SOCKET", socket.folder);
const { afterCommit, db, pool, transaction } = await import("@/lib/platform/db/client");

afterAll(async () => {
  await pool.end();
  await socket.stop();
  await database.close();
});

const secret = (name: string) => ({ data: { name, value: name } });
const find = (name: string) => db.secret.findUnique({ where: { name } });

test.each([
  ["db", () => db.secret.count()],
  ["pool", () => pool.query("SELECT 1")],
  ["transaction", () => transaction(async () => 1)],
])("using %s inside a transaction throws, and rolls it back", async (name, misuse) => {
  const attempt = transaction(async (tx) => {
    await tx.secret.create(secret(name));
    await misuse();
  });
  await expect(attempt).rejects.toThrow("`tx`");
  expect(await find(name)).toBeNull();
});

test("text that PostgreSQL would refuse is stored with U+FFFD in its place, and other text as it is", async () => {
  const [odd, stored] = ["a\0b\ud83d 😀 \\u0000 \\\ude00", "a\ufffdb\ufffd 😀 \\u0000 \\\ufffd"];
  const made = await db.workspace.create({ data: { id: "odd", pace: odd, settings: { [odd]: [odd] } } });
  expect([made.pace, made.settings]).toEqual([stored, { [stored]: [stored] }]);
  const { rows } = await pool.query("SELECT $1::jsonb AS json", [JSON.stringify(odd)]);
  expect(rows).toEqual([{ json: stored }]);
});

test("afterCommit runs outside the transaction, and its failure is not the caller's", async () => {
  let seen;
  const result = await transaction(async (tx) => {
    afterCommit(() => Promise.reject(new Error("Expected by this test")));
    afterCommit(async () => (seen = await find("committed")));
    await tx.secret.create(secret("committed"));
    return "done";
  });
  expect([result, seen]).toEqual(["done", secret("committed").data]);
});

test("afterCommit does not run after a rollback, and needs a transaction", async () => {
  const callback = vi.fn<() => void>();
  const attempt = transaction(async (tx) => {
    afterCommit(callback);
    await tx.secret.create(secret("twice"));
    await tx.secret.create(secret("twice"));
  });
  await expect(attempt).rejects.toThrow("Unique constraint");
  expect(callback).not.toHaveBeenCalled();
  expect(() => afterCommit(callback)).toThrow("outside a transaction");
});

test("transactions and plain queries queue behind a slow transaction", async () => {
  const slow = transaction(async (tx) => {
    await sleep(2500);
    return tx.secret.create(secret("slow"));
  });
  const others = Array.from({ length: 20 }, (_, index) =>
    Promise.all([
      transaction((tx) => tx.secret.findUnique({ where: { name: "slow" } })),
      find(`absent ${index}`),
    ]),
  );
  await slow;
  expect(await Promise.all(others)).toEqual(others.map(() => [secret("slow").data, null]));
});
