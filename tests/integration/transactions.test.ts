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
const { appendEvents, followEvents, updateWithEvents } = await import("@/lib/platform/runs/event-log");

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

test("a quick viewer and a slow one get each committed event once, and none that was rolled back or came too late", async () => {
  const run = { id: "run", workspaceId: "workspace", version: 0 };
  await db.workspace.create({ data: { id: run.workspaceId, pace: "instant", settings: {} } });
  await db.run.create({ data: { ...run, agent: "test", state: {} } });
  const texts = Array.from({ length: 450 }, (_, index) => `line\n${index}`);

  async function view(pauseMs: number) {
    const seen: string[] = [];
    for await (const { data } of followEvents(run.id, 0, new AbortController().signal)) {
      if (seen.push(JSON.parse(data).text) === texts.length) break;
      if (pauseMs && seen.length < 5) await sleep(pauseMs);
    }
    return seen;
  }
  const viewers = Promise.all([view(0), view(100)]);

  for (let version = 0; version < 3; version++) {
    const events = texts.slice(150 * version, 150 * (version + 1)).map((text) => ({ text }));
    const save = (saved: object[]) =>
      updateWithEvents(db, "run", { ...run, version }, { version: version + 1 }, saved);
    expect([await save(events.slice(0, 1)), await save([{ text: "too late" }])]).toEqual([true, false]);
    const undone = transaction((tx) =>
      appendEvents(tx, run, [{ text: "rolled back" }]).then(() => Promise.reject(new Error("Undone"))),
    );
    await expect(undone).rejects.toThrow("Undone");
    await transaction((tx) => appendEvents(tx, run, events.slice(1)));
  }
  expect(await viewers).toEqual([texts, texts]);
});
