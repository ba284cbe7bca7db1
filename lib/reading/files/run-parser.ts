import { config } from "@/lib/config/config";
import { ProblemError } from "@/lib/platform/http/errors";
import { log } from "@/lib/platform/process/log";
import { runOnThread } from "@/lib/platform/process/run-on-thread";
import { damagedFile, fileProblem, lockedFile } from "./file-kind";

const HEAP_PER_UNPACKED_MB = 5;
const MIN_HEAP_MB = 256;

/** For a parser that cannot pause. An idle thread ends at once, and so gives back the memory that a large file took. */
export function runParser(threadFile: string, bytes: Uint8Array): Promise<unknown> {
  const maxOldGenerationSizeMb = Math.max(MIN_HEAP_MB, config.limits.MAX_UNPACKED_MB * HEAP_PER_UNPACKED_MB);
  return runOnThread(threadFile, new Uint8Array(bytes), {
    idleTimeout: 0,
    resourceLimits: { maxOldGenerationSizeMb },
  });
}

/** What to tell the sender of a file that a parser failed on. */
export function parserProblem(name: string, error: unknown): ProblemError {
  if (error instanceof ProblemError) return error;
  const cause = String(error);
  log.info({ cause }, "A file could not be read");
  if (/password-protected|ODS Encryption/.test(cause)) return lockedFile(name);
  if (!cause.includes("ERR_WORKER_OUT_OF_MEMORY")) return damagedFile(name);
  return fileProblem(
    "unreadable_file",
    name,
    "is too large to open. Save just the list as .csv, and send that.",
  );
}
