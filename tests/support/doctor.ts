import { execFile } from "node:child_process";
import { freePort } from "@/scripts/free-port";
import { withoutOwnSettings } from "./server";

export async function doctor(settings) {
  const env = { ...withoutOwnSettings(), PORT: String(await freePort()), ...settings };
  return new Promise<{ code: unknown; text: string }>((resolve) =>
    execFile(process.execPath, ["scripts/run.mjs", "doctor"], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, text: stdout + stderr }),
    ),
  );
}
