import { existsSync, fstatSync, fsyncSync, renameSync, rmSync, writeSync } from "node:fs";
import { PGlite, type Extension } from "@electric-sql/pglite";
import { isOutOfSpace } from "./disk";

const startParams = [
  // `-F` turns fsync off, and the default method, fdatasync, does nothing here.
  ...PGlite.defaultStartParams.filter((word) => word !== "-F"),
  "--wal_sync_method=fsync",
  // PostgreSQL has to refuse a deep recursion before Node's stack overflows, or it never answers again.
  "--max_stack_depth=100kB",
];

/** PGlite ignores PostgreSQL's own crash, and then never answers. So both must end the process. */
type Endings = { onDiskFull?: () => void; onCrash?: () => void };

/** Opens the database in `folder`, creating it if need be. The caller holds the folder's lock. */
export async function openDatabase(folder: string, endings: Endings = {}): Promise<PGlite> {
  if (!existsSync(folder)) {
    // A folder that was left half made would never open again.
    const draft = `${folder}.draft`;
    rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft, { extensions: { realDisk: realDisk(endings) } })).close();
    renameSync(draft, folder);
  }
  return PGlite.create(folder, { startParams, extensions: { realDisk: realDisk(endings) } });
}

type File = { nfd: number };

function fsync({ nfd }: File): number {
  // Windows cannot flush a folder.
  if (process.platform !== "win32" || fstatSync(nfd).isFile()) fsyncSync(nfd);
  return 0;
}

/** A disk that is filling takes part of a write, and gives the reason only when it is asked for the rest. */
function write({ nfd }: File, bytes: Int8Array, offset: number, length: number, position: number): number {
  for (let done = 0; done < length;)
    done += writeSync(nfd, bytes, offset + done, length - done, position + done);
  return length;
}

type FileSystem = {
  stream_ops: object;
  /** Every call to Node's file system goes through this, which turns its error into an errno. */
  tryFSOperation: (operation: () => unknown) => unknown;
};

/** Emscripten's file system has no fsync. This adds one before PostgreSQL starts, so that recovery has it too. */
function realDisk({ onDiskFull, onCrash }: Endings): Extension {
  function patch({ NODEFS }: { NODEFS: FileSystem }): void {
    const { stream_ops, tryFSOperation } = NODEFS;
    const watched = (operation: () => unknown) =>
      tryFSOperation(() => {
        try {
          return operation();
        } catch (error) {
          if (isOutOfSpace(error)) onDiskFull?.();
          throw error;
        }
      });
    Object.assign(NODEFS, { tryFSOperation: watched });
    Object.assign(stream_ops, {
      fsync: (file: File) => watched(() => fsync(file)),
      write: (...what: Parameters<typeof write>) => watched(() => write(...what)),
    });
  }
  return {
    name: "realDisk",
    setup: async (_database, options: { preRun: unknown[] }) => ({
      emscriptenOpts: { ...options, onAbort: onCrash, preRun: [...options.preRun, patch] },
    }),
  };
}
