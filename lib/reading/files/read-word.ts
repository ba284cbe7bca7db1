import { z } from "zod";
import { parserProblem, runParser } from "./run-parser";
import { scanArchive } from "./scan-markup";
import type { RowGuard, Upload } from "./upload";

const THREAD_FILE = "lib/reading/files/word-thread.mjs";

/** The body of a .docx file, with its tracked changes accepted. */
export async function wordToHtml(upload: Upload, guard?: RowGuard): Promise<string> {
  try {
    await scanArchive(upload, guard);
    return z.string().parse(await runParser(THREAD_FILE, upload.bytes));
  } catch (error) {
    throw parserProblem(upload.name, error);
  }
}
