import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isOutOfSpace } from "@/lib/platform/db/embedded/disk";

/** A folder whose disk can be filled: a file system of its own where this user may mount one, or else a pretence. */
export function smallDisk() {
  const folder = mkdtempSync(join(tmpdir(), "quotewire-disk-"));
  const filler = join(folder, "filler");
  const isReal = spawnSync("mount", ["-t", "tmpfs", "-o", "size=200m", "tmpfs", folder]).status === 0;
  const preload = pathToFileURL("tests/support/full-disk-preload.mjs");
  const env: Record<string, string> = isReal
    ? {}
    : { NODE_OPTIONS: `--import=${preload.href}`, FULL_DISK_MARK: filler };

  return {
    folder,
    isReal,
    /** For the server that uses it. */
    env,
    fill() {
      if (!isReal) return writeFileSync(filler, "");
      try {
        for (const block = Buffer.alloc(2 ** 20); ;) appendFileSync(filler, block);
      } catch (error) {
        if (!isOutOfSpace(error)) throw error;
      }
    },
    free: () => rmSync(filler, { force: true }),
    remove() {
      if (isReal) spawnSync("umount", [folder]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
