import { existsSync, fstatSync, fsyncSync, renameSync, rmSync } from "node:fs";
import { PGlite, type Extension } from "@electric-sql/pglite";

const startParams = [
  // `-F` turns fsync off, and the default method, fdatasync, does nothing here.
  ...PGlite.defaultStartParams.filter((word) => word !== "-F"),
  "--wal_sync_method=fsync",
  // PostgreSQL has to refuse a deep recursion before Node's stack overflows, or it never answers again.
  "--max_stack_depth=100kB",
];

/** Opens the database in `folder`, creating it if need be. The caller holds the folder's lock. */
export async function openDatabase(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    // A folder that was left half made would never open again.
    const draft = `${folder}.draft`;
    rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    renameSync(draft, folder);
  }
  return PGlite.create(folder, { startParams, extensions: { realFsync } });
}

function fsync({ nfd }: { nfd: number }): number {
  // Windows cannot flush a folder.
  if (process.platform !== "win32" || fstatSync(nfd).isFile()) fsyncSync(nfd);
  return 0;
}

/** Emscripten's file system has no fsync. This adds one before PostgreSQL starts, so that recovery has it too. */
const realFsync: Extension = {
  name: "realFsync",
  setup: async (_database, options: { preRun: unknown[] }) => ({
    emscriptenOpts: {
      ...options,
      preRun: [
        ...options.preRun,
        (module: { NODEFS: { stream_ops: object } }) => Object.assign(module.NODEFS.stream_ops, { fsync }),
      ],
    },
  }),
};
