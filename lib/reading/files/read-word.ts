import { z } from "zod";
import { containerOf } from "./file-kind";
import { rtfToHtml } from "./read-rtf";
import { parserProblem, runParser } from "./run-parser";
import { scanArchive } from "./scan-markup";
import type { RowGuard, Upload } from "./upload";

const THREAD_FILE = "lib/reading/files/word-thread.mjs";

/** The body of a .docx or .rtf file. */
export async function wordToHtml(upload: Upload, guard?: RowGuard): Promise<string> {
  try {
    if (containerOf(upload.bytes) !== "zip") return await rtfToHtml(upload.bytes, guard);
    await scanArchive(upload, guard);
    return z.string().parse(await runParser(THREAD_FILE, upload.bytes));
  } catch (error) {
    throw parserProblem(upload.name, error);
  }
}
