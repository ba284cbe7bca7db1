import { statfs } from "node:fs/promises";

const MEGABYTE = 1024 * 1024;

/** The database's process exits with this when a write finds no room. */
export const DISK_FULL_EXIT_CODE = 28;
export const DISK_FULL = "The disk that holds the database is full.";

/** In MB. To open again, the database may need a new 16 MB file for its log. */
export const FREE_SPACE = { full: 1, enoughToOpen: 20, low: 500 };

export async function freeMegabytes(folder: string): Promise<number> {
  const { bavail, bfree, bsize } = await statfs(folder);
  // Only root may use a file system's reserve.
  return ((process.getuid?.() === 0 ? bfree : bavail) * bsize) / MEGABYTE;
}

/** No space, a quota, or a limit on a file's size. */
export const isOutOfSpace = (error: unknown) =>
  error instanceof Object && "code" in error && /^(ENOSPC|EDQUOT|EFBIG)$/.test(String(error.code));
