import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that goes when the current test ends. Its name has a space, as real ones do. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "quotewire test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}
