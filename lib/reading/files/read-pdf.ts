import { ProblemError } from "@/lib/platform/http/errors";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { shorten } from "@/lib/platform/process/text";
import { findTables } from "../pdf/find-tables";
import { loadPdf } from "../pdf/load-pdf";
import { marksOn } from "../pdf/page-marks";
import { type PrintedLine, printedLines, textOf } from "../pdf/printed-lines";
import { damagedFile, fileProblem, lockedFile } from "./file-kind";
import type { RowGuard, Upload } from "./upload";

const MOST_CHARACTERS_ON_A_PAGE = 300_000;

async function readPages({ name, bytes }: Upload, guard: RowGuard) {
  const giveWay = takeTurns();
  const pages: { lines: PrintedLine[]; isRecognised: boolean }[] = [];
  if (!Buffer.from(bytes.subarray(-4096)).includes("%%EOF")) throw damagedFile(name);
  const task = await loadPdf(bytes);
  try {
    const pdf = await task.promise;
    for (let number = 1, count = 0; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const marks = await marksOn(page);
      page.cleanup();
      if (marks.glyphs.length > MOST_CHARACTERS_ON_A_PAGE)
        throw fileProblem(
          "unreadable_file",
          name,
          `has too much text on page ${number}. Send just the list.`,
        );
      const lines = printedLines(marks, number);
      const unseen = marks.glyphs.filter(({ isUnseen }) => isUnseen);
      pages.push({ lines, isRecognised: unseen.length > marks.glyphs.length / 2 });
      guard((count += lines.length || 1));
      await giveWay();
    }
    return pages;
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw error instanceof Error && error.name === "PasswordException" ? lockedFile(name) : damagedFile(name);
  } finally {
    await task.destroy();
  }
}

/** The rows of a PDF's tables, and the rest of its text. */
export async function readPdf(upload: Upload, guard: RowGuard) {
  const pages = await readPages(upload, guard);
  const blank = pages.flatMap(({ lines }, index) => (lines.length > 0 ? [] : index + 1));
  if (blank.length === pages.length) {
    throw fileProblem(
      "unsupported_file",
      upload.name,
      "is a scan, and has no text to read. Send the original spreadsheet or e-mail, or type the lines.",
    );
  }
  const {
    rows,
    text,
    copiedPage,
    isGuessed,
    missed: [missed],
  } = findTables(pages.flatMap(({ lines }) => lines));
  const warnings = [
    copiedPage !== undefined &&
      `has the rows of an earlier page again on page ${Math.floor(copiedPage)}. Check that they are wanted twice.`,
    missed !== undefined &&
      `has text on page ${Math.floor(missed.page)} that may be an item, but stands apart from the table and was not read: “${shorten(textOf(missed).replaceAll("\t", " "), 80)}”.`,
    isGuessed &&
      "has a table whose headings were not found. Check that every item was read, with its quantity.",
    blank.length > 0 &&
      `has no text on page ${blank.slice(0, 10).join(", ")}. Anything scanned there was not read.`,
    pages.some(({ isRecognised }) => isRecognised) &&
      "is a scan whose text was recognised by a machine. Check each line against the picture.",
  ].filter((warning) => warning !== false);
  return { rows, text, warnings };
}
