import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "@/scripts/free-port";
import { withoutOwnSettings } from "./server";

export async function doctor(settings) {
  // Never the developer's own database.
  const DATA_DIR = join(tmpdir(), `quotewire-absent-${randomUUID()}`);
  const env = { ...withoutOwnSettings(), PORT: String(await freePort()), DATA_DIR, ...settings };
  return new Promise<{ code: unknown; text: string }>((resolve) =>
    execFile(process.execPath, ["scripts/run.mjs", "doctor"], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, text: stdout + stderr }),
    ),
  );
}
