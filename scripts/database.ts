import { once } from "node:events";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ClientConfig } from "pg";
import { z } from "zod";
import { withConnection } from "@/lib/platform/db/connect";
import { embeddedConnection } from "@/lib/platform/db/embedded/connection";
import { DISK_FULL, DISK_FULL_EXIT_CODE, FREE_SPACE, freeMegabytes } from "@/lib/platform/db/embedded/disk";
import { lockFolder } from "@/lib/platform/db/embedded/folder-lock";
import { migrate, readMigrations } from "@/lib/platform/db/migrate";
import { requireSessions } from "@/lib/platform/db/pooler";
import { OPTIMISE_ONLY_HOT_WASM, startChild, stopChild, type Child } from "./children";
import { isStandalone, runnable } from "./standalone.mjs";
import { progress } from "./steps.mjs";

export const EMBEDDED_PROCESS = "lib/platform/db/embedded/process.ts";
const DATABASE_GRACE_MS = 10_000;
const LOOK_FOR_SPACE_MS = 1000;
const AFTER_FAILED_OPENING_MS = 10_000;
export const dataFolder = () => resolve(process.env.DATA_DIR || ".data");
const Announcement = z.union([z.object({ socketFolder: z.string() }), z.object({ problem: z.string() })]);

/** A migrated database: the settings that lead the server to it and, if its process is ours, the care of that. */
type Database = {
  env: Record<string, string>;
  /** Opens it again after a full disk. Resolves to how it ended, once that is for any other reason. */
  keepOpen?: () => Child["ended"];
  stop?: () => Promise<void>;
};

class DiskFullError extends Error {}
const foundDiskFull = async ({ ended }: Child) => (await ended) === `code ${DISK_FULL_EXIT_CODE}`;

export async function startDatabase(url = process.env.DATABASE_URL): Promise<Database> {
  if (url) {
    if (!/^postgres(ql)?:\/\//.test(url))
      throw new Error(
        "DATABASE_URL is not valid. It should look like postgres://user:password@host:5432/database.",
      );
    await progress("Connecting to PostgreSQL", async () => {
      const target = [{ connectionString: url }, "the database at DATABASE_URL"] as const;
      await requireSessions(...target);
      await migrateAt(...target);
    });
    return { env: {} };
  }

  return progress(`Starting the database in ${dataFolder()}`, async () => {
    let running = await startEmbeddedDatabase(dataFolder());
    const { socketFolder } = running;
    await migrateAt(embeddedConnection(socketFolder), "the embedded database");
    return {
      env: { EMBEDDED_DATABASE_SOCKET: socketFolder, EMBEDDED_DATABASE_FOLDER: dataFolder() },
      stop: () => running.stop(),
      async keepOpen() {
        while (await foundDiskFull(running.child)) {
          console.error(
            `${DISK_FULL} It opens again once ${dataFolder()} has ${FREE_SPACE.enoughToOpen} MB free.`,
          );
          running = await startWhenThereIsSpace(dataFolder(), socketFolder);
          console.log("There is space again, and the database is open.");
        }
        return running.child.ended;
      },
    };
  });
}

async function startWhenThereIsSpace(folder: string, socketFolder: string) {
  for (let pauseMs = LOOK_FOR_SPACE_MS; ; pauseMs = AFTER_FAILED_OPENING_MS) {
    // Or another Quotewire could take the folder meanwhile.
    const unlock = await lockFolder(folder, Infinity);
    await sleep(pauseMs);
    while ((await freeMegabytes(folder)) < FREE_SPACE.enoughToOpen) await sleep(LOOK_FOR_SPACE_MS);
    unlock?.();
    try {
      return await startEmbeddedDatabase(folder, socketFolder);
    } catch (error) {
      // A quota does not show in the free space.
      if (!(error instanceof DiskFullError)) throw error;
    }
  }
}

export async function startEmbeddedDatabase(folder: string, socketFolder?: string) {
  // The larger stack goes with `max_stack_depth` in lib/platform/db/embedded/open.ts.
  const execArgv = [
    "--stack-size=4000",
    OPTIMISE_ONLY_HOT_WASM,
    ...(isStandalone ? [] : ["--import", "tsx"]),
  ];
  const child = startChild(runnable(EMBEDDED_PROCESS), [folder, ...(socketFolder ? [socketFolder] : [])], {
    execArgv,
  });
  const [message] = await Promise.race([
    once(child.process, "message"),
    once(child.process, "disconnect").then(() => [null]),
  ]);
  if (message === null) {
    throw (await foundDiskFull(child))
      ? new DiskFullError(`Cannot use the data folder ${folder}. ${DISK_FULL}`)
      : new Error("The database stopped as it started.");
  }
  const announcement = Announcement.parse(message);
  if ("problem" in announcement) throw new Error(announcement.problem);
  return { ...announcement, child, stop: () => stopChild(child, DATABASE_GRACE_MS) };
}

async function migrateAt(connection: ClientConfig, what: string): Promise<void> {
  for (const name of await withConnection(connection, what, (client) => migrate(client, readMigrations())))
    console.log(`  applied the migration ${name}`);
}
