import { z } from "zod";
import { ProblemError } from "@/lib/platform/http/errors";
import { runOnThread } from "@/lib/platform/process/run-on-thread";
import { damagedFile } from "./file-kind";
import { parserProblem } from "./run-parser";
import type { Upload } from "./upload";

const THREAD_FILE = "lib/reading/pdf/pdf-thread.mjs";
/** The thread takes a second to start, so it stays a while. It holds one page at a time. */
const POOL = { idleTimeout: 60_000, resourceLimits: { maxOldGenerationSizeMb: 256 } };

const Texts = z.array(z.string());
const ShipTo = z.object({ address: z.string(), words: Texts, isCorrection: z.boolean() });
const Reply = z.union([
  z.object({ rows: z.array(Texts), text: Texts, warnings: Texts, shipTos: z.array(ShipTo) }),
  z.object({ code: z.enum(["limit_exceeded", "unsupported_file", "unreadable_file"]), refusal: z.string() }),
]);

/** The rows of a PDF's tables, and the rest of its text. */
export async function readPdf({ name, bytes }: Upload) {
  try {
    if (!Buffer.from(bytes.subarray(-4096)).includes("%%EOF")) throw damagedFile(name);
    const reply = Reply.parse(await runOnThread(THREAD_FILE, { name, bytes: new Uint8Array(bytes) }, POOL));
    if ("refusal" in reply) throw new ProblemError(reply.code, reply.refusal);
    return reply;
  } catch (error) {
    throw parserProblem(name, error);
  }
}
