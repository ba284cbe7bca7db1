import { existsSync } from "node:fs";
import type { ClientConfig } from "pg";
import { withConnection } from "@/lib/platform/db/connect";
import { embeddedConnection } from "@/lib/platform/db/embedded/connection";
import { isLocked } from "@/lib/platform/db/embedded/folder-lock";
import { runThroughRelay } from "@/lib/platform/db/embedded/relay";
import { runStatement, type Statement } from "@/lib/platform/db/statement";
import { dataFolder, startEmbeddedDatabase } from "./database";

/** Lends `work` a way to run SQL in the configured database, whether or not the server is running. */
export async function withStatements<Result>(
  work: (run: (statement: Statement) => Promise<string>) => Promise<Result>,
): Promise<Result> {
  const workAt = (connection: ClientConfig, what: string) =>
    withConnection(connection, what, (client) => work((statement) => runStatement(client, statement)));

  const connectionString = process.env.DATABASE_URL;
  if (connectionString) return workAt({ connectionString }, "the database at DATABASE_URL");
  if (!existsSync(dataFolder()))
    throw new Error(`There is no database in ${dataFolder()}. \`npm start\` makes one.`);
  if (await isLocked(dataFolder())) return work((statement) => runThroughRelay(dataFolder(), statement));
  const { socketFolder, stop } = await startEmbeddedDatabase(dataFolder());
  return workAt(embeddedConnection(socketFolder), "the embedded database").finally(stop);
}
