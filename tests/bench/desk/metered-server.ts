import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageReader } from "@/lib/platform/db/embedded/messages";
import { stopChild } from "@/scripts/children";
import { EMBEDDED_PROCESS, startDatabase } from "@/scripts/database";
import { freePort } from "@/scripts/free-port";
import { prepare } from "@/scripts/prepare";
import { becomesHealthy, SERVER_GRACE_MS, startServer } from "@/scripts/server";
import { childrenOf } from "../../support/processes";
import { withoutOwnSettings } from "../../support/server";
import { processorSeconds } from "../measure";

const SOCKET = ".s.PGSQL.5432";

/** Takes a client's bytes, and reports each statement that they run: PostgreSQL's messages Query and Execute. */
function readStatements(onStatement: (sql: string) => void) {
  const prepared = new Map<string, string>();
  const messagesIn = messageReader();
  let bound = "";
  return (chunk: Buffer) => {
    for (const message of messagesIn(chunk)) {
      const type = message.toString("latin1", 0, 1);
      const [first, second] = message.toString("utf8", 5).split("\0", 2);
      if (type === "P") prepared.set(first, second);
      if (type === "B") bound = prepared.get(second) ?? "";
      if (type === "E") onStatement(bound);
      if (type === "Q") for (const sql of first.split(";")) if (sql.trim()) onStatement(sql);
    }
  };
}

/** The production server and its embedded database, with a counter on the socket between them. */
export async function startMeteredServer(dataDir: string) {
  await prepare({ build: true });
  process.env.DATA_DIR = dataDir;
  const database = await startDatabase("");
  const databasePid = childrenOf(process.pid).find(({ command }) => command.includes(EMBEDDED_PROCESS))!.pid;

  const statements: string[] = [];
  const folder = mkdtempSync(join(tmpdir(), "quotewire-"));
  const counter = createServer((client) => {
    client.pipe(connect(join(database.env.EMBEDDED_DATABASE_SOCKET, SOCKET))).pipe(client);
    client
      .on(
        "data",
        readStatements((sql) => statements.push(sql)),
      )
      .on("error", () => {});
  });
  await once(counter.listen(join(folder, SOCKET)), "listening");

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  const env = { ...unset, ...withoutOwnSettings(), EMBEDDED_DATABASE_SOCKET: folder };
  const server = startServer("127.0.0.1", port, env);
  await becomesHealthy(url, server);

  return {
    url,
    /** What `work` costs, with all that the server and the database do by themselves meanwhile. */
    async costOf(work: () => Promise<unknown>) {
      const read = () => [server.process.pid!, databasePid].map(processorSeconds);
      const before = read();
      statements.length = 0;
      await work();
      const [inServer, inDatabase] = read().map((seconds, index) => seconds - before[index]);
      return { inServer, inDatabase, seconds: inServer + inDatabase, statements: [...statements] };
    },
    async stop() {
      await stopChild(server, SERVER_GRACE_MS);
      counter.close();
      await database.stop?.();
      rmSync(folder, { recursive: true });
    },
  };
}
