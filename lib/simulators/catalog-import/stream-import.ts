import { setTimeout } from "node:timers/promises";
import { Problem } from "@/lib/platform/http/check-input";
import { sseResponse } from "@/lib/platform/http/sse";
import { problemResponse } from "@/lib/server/route";
import type { ImportEvent, ImportProgress, ImportResult } from "./contract";

const REPORT_MS = 150;

const frame = (event: ImportEvent) => `data: ${JSON.stringify(event)}\n\n`;

/** Reports the import's latest count until it ends. The import finishes even if its viewer leaves. */
export function streamImport(
  run: (onProgress: (progress: ImportProgress) => void) => Promise<ImportResult>,
): Response {
  let latest: ImportProgress | undefined;
  const ending = run((progress) => (latest = progress)).then(
    (result): ImportEvent => ({ type: "imported", ...result }),
    async (error: unknown): Promise<ImportEvent> => ({
      type: "failed",
      detail: Problem.parse(await (await problemResponse(error)).json()).detail,
    }),
  );
  return sseResponse(async function* (signal) {
    while (!signal.aborted) {
      const ended = await Promise.race([ending, setTimeout(REPORT_MS)]);
      if (ended) return yield frame(ended);
      if (latest) yield frame({ type: "progress", ...latest });
    }
  });
}
