import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { messageReader } from "./messages";

/** A socket's whole path must fit in about 100 bytes. */
const LONGEST_PARENT = 60;

/** A statement comes as several messages, and is answered with one write. */
async function converse(database: PGlite, socket: Socket): Promise<void> {
  const messagesIn = messageReader();
  try {
    for await (const chunk of socket) {
      const reply: Buffer[] = [];
      const options = {
        syncToFs: false,
        onRawData: (bytes: Uint8Array) => void reply.push(Buffer.from(bytes)),
      };
      for (const message of messagesIn(chunk)) await database.execProtocolRawStream(message, options);
      if (reply.length > 0) socket.write(Buffer.concat(reply));
    }
  } catch {
    // The client has gone, or is told by the closing of its connection.
  }
  // The next client gets the same session.
  await database.exec("ROLLBACK; DEALLOCATE ALL");
}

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

  let client: { socket: Socket; done: Promise<void> } | undefined;
  const server = createServer((socket) => {
    // There is one session, in which two clients' transactions would mix.
    if (client) return void socket.destroy();
    client = { socket, done: converse(database, socket).finally(() => (client = undefined)) };
  });
  await once(server.listen(path), "listening");

  const untilUnused = () => client?.done;

  async function stop() {
    server.close();
    client?.socket.destroy();
    await client?.done;
    if (!windows) rmSync(folder, { recursive: true, force: true });
  }
  return { folder, untilUnused, stop };
}
