// The server holds the embedded database's one connection, so while it runs, `npm run db:query` goes through it.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, request, type IncomingMessage } from "node:http";
import { json, text } from "node:stream/consumers";
import type { Pool } from "pg";
import { runStatement, Statement } from "../statement";
import { readRelayAddress, socketIn } from "./relay-address";

export async function serveRelay(pool: Pool, socketFolder: string): Promise<void> {
  async function answer(incoming: IncomingMessage): Promise<string> {
    const statement = Statement.parse(await json(incoming));
    const client = await pool.connect();
    return runStatement(client, statement).finally(() => client.release());
  }
  const server = createServer((incoming, response) => {
    answer(incoming).then(
      (output) => response.end(output),
      (error: unknown) => response.writeHead(400).end(error instanceof Error ? error.message : String(error)),
    );
  });
  // `next dev` starts its server again when its configuration changes, and the last one's socket stays.
  if (process.platform !== "win32") rmSync(socketIn(socketFolder), { force: true });
  await once(server.unref().listen(socketIn(socketFolder)), "listening");
}

export async function runThroughRelay(dataFolder: string, statement: Statement): Promise<string> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const socketPath = readRelayAddress(dataFolder);
    request({ socketPath, method: "POST" }, resolve).on("error", reject).end(JSON.stringify(statement));
  }).catch((cause: unknown) => {
    throw new Error("Quotewire has the database, but is not ready. Try again when it is.", { cause });
  });
  const output = await text(response);
  if (response.statusCode !== 200) throw new Error(output);
  return output;
}
