import { PGlite } from "@electric-sql/pglite";
import { afterAll, expect, test, vi } from "vitest";
import { serveOnSocket } from "@/lib/platform/db/embedded/socket";

const socket = await serveOnSocket(await PGlite.create());
vi.stubEnv("DATABASE_URL", "");
vi.stubEnv("EMBEDDED_DATABASE_SOCKET", socket.folder);
const { pool, transaction } = await import("@/lib/platform/db/client");
const { enqueue, startWorkers, stopWorkers } = await import("@/lib/platform/runs/jobs");

afterAll(async () => {
  await stopWorkers();
  await pool.end();
  await socket.stop();
});

test("in a full queue another workspace gets the reserve, and work under way goes before an earlier newcomer", async () => {
  const started: string[] = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  async function run({ name }: any) {
    started.push(name);
    if (name === "hanging") await released;
  }
  const queue = { name: "one-worker", concurrency: 1, run };
  await startWorkers([queue]);
  const add = (name, workspaceId, isNewcomer = false) =>
    transaction((tx) => enqueue(tx, queue, { name }, { workspaceId, isNewcomer }));

  await add("hanging", "busy");
  await expect.poll(() => started).toEqual(["hanging"]);
  await add("newcomer", "busy", true);
  await add("under way", "busy");
  await add("stranger", "other", true);
  await expect.poll(() => started).toEqual(["hanging", "stranger"]);

  release();
  await expect.poll(() => started).toEqual(["hanging", "stranger", "under way", "newcomer"]);
});
