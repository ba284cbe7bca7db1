import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";

/** A socket's whole path must fit in about 100 bytes. */
const LONGEST_PARENT = 60;

const windows = process.platform === "win32";

/** PGlite asks for no password, so it listens where only this user can reach it. */
function privateFolder(): string {
  const parent = Buffer.byteLength(tmpdir()) > LONGEST_PARENT ? "/tmp" : tmpdir();
  return windows ? `//./pipe/quotewire-${randomUUID()}` : mkdtempSync(join(parent, "quotewire-"));
}

/** Pass `folder` to `embeddedConnection`. A database that takes over from another is given that one's. */
export async function serveOnSocket(database: PGlite, folder = privateFolder()) {
  const path = `${folder}/.s.PGSQL.5432`;
  if (!windows) rmSync(path, { force: true });
  // With several connections, pglite-socket mixes up their messages.
  const server = new PGLiteSocketServer({ db: database, path, maxConnections: 1 });
  await server.start();

  async function untilUnused() {
    while (server.getStats().activeConnections > 0) await sleep(20);
  }

  async function stop() {
    await server.stop();
    if (!windows) rmSync(folder, { recursive: true, force: true });
  }
  return { folder, untilUnused, stop };
}
