// The embedded database as a child process, so that a heavy query freezes no page.
// It sends its parent `{ socketFolder }` or `{ problem }`, and closes when the parent goes.
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DISK_FULL_EXIT_CODE, isOutOfSpace } from "./disk";
import { lockFolder } from "./folder-lock";
import { openDatabase } from "./open";
import { recordRelayAddress } from "./relay-address";
import { serveOnSocket } from "./socket";

/** Long enough for the last run's database to finish closing. */
const LOCK_WAIT_MS = 5000;

const [, , dataFolder = "", socketFolder] = process.argv;
const orphaned = process.connected ? once(process, "disconnect") : null;
// Ctrl-C and systemd's SIGTERM reach every process at once, but the server has to finish first.
const askedToStop = new Promise((resolve) => process.on("SIGTERM", resolve));
process.on("SIGINT", () => {});

// Each ends it as a power cut would, and the next start recovers every commit from the log.
const endings = {
  onDiskFull: () => process.exit(DISK_FULL_EXIT_CODE),
  onCrash: () => process.exit(1),
};

const tellParent = (message: object) => new Promise((resolve) => process.send?.(message, resolve));

try {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  // Two processes that open one folder lose each other's commits.
  if (!(await lockFolder(dataFolder, LOCK_WAIT_MS))) {
    throw new Error("It is in use by another Quotewire. Stop that one, or set DATA_DIR to another folder.");
  }
  const database = await openDatabase(join(dataFolder, "postgres"), endings);
  const socket = await serveOnSocket(database, socketFolder);
  recordRelayAddress(dataFolder, socket.folder);
  await tellParent({ socketFolder: socket.folder });

  await Promise.race([orphaned, askedToStop.then(socket.untilUnused)]);
  await socket.stop();
  await database.close();
} catch (error) {
  if (isOutOfSpace(error)) endings.onDiskFull();
  const cause = error instanceof Error ? error.message : JSON.stringify(error);
  await tellParent({ problem: `Cannot use the data folder ${dataFolder}. ${cause}` });
}
process.exit();
