// PDF.js cannot pause, and has no limits of its own, so it runs on a thread.
import { ProblemError } from "@/lib/platform/http/errors";
import { shorten } from "@/lib/platform/process/text";
import { fileProblem, lockedFile } from "../files/file-kind";
import type { Upload } from "../files/upload";
import { guardRows } from "../list";
import { shipTosIn } from "../mail/find-ship-to";
import { findTables } from "./find-tables";
import { loadPdf } from "./load-pdf";
import { meterUnpacking } from "./meter-unpacking";
import { marksOn } from "./page-marks";
import { gapBetween, type PrintedLine, printedLines, textOf } from "./printed-lines";

/** PDF.js may go through every page to find the next one. */
const MOST_PAGES = 500;
const MOST_CHARACTERS_ON_A_PAGE = 300_000;

async function readPages({ name, bytes }: Upload) {
  const tooLong = (cause: string) => fileProblem("unreadable_file", name, `${cause}. Send just the list.`);
  const pages: { lines: PrintedLine[]; isRecognised: boolean }[] = [];
  const checkUnpacked = meterUnpacking();
  const task = await loadPdf(bytes);
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MOST_PAGES) throw tooLong(`has more than ${MOST_PAGES} pages`);
    for (let number = 1, count = 0; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const marks = await marksOn(page, MOST_CHARACTERS_ON_A_PAGE);
      page.cleanup();
      checkUnpacked();
      if (marks.glyphs.length > MOST_CHARACTERS_ON_A_PAGE)
        throw tooLong(`has too much text on page ${number}`);
      const lines = printedLines(marks, number);
      const unseen = marks.glyphs.filter(({ isUnseen }) => isUnseen);
      pages.push({ lines, isRecognised: unseen.length > marks.glyphs.length / 2 });
      guardRows((count += lines.length || 1));
    }
    return pages;
  } catch (error) {
    checkUnpacked();
    throw error instanceof Error && error.name === "PasswordException" ? lockedFile(name) : error;
  } finally {
    await task.destroy();
  }
}

async function readTables(upload: Upload) {
  const pages = await readPages(upload);
  const blank = pages.flatMap((page, index) => (page.lines.length > 0 ? [] : index + 1));
  if (blank.length === pages.length) {
    throw fileProblem(
      "unsupported_file",
      upload.name,
      "is a scan, and has no text to read. Send the original spreadsheet or e-mail, or type the lines.",
    );
  }
  const lines = pages.flatMap((page) => page.lines);
  const {
    rows,
    text,
    copiedPage,
    isGuessed,
    missed: [missed],
  } = findTables(lines);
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
  // Only here is it known which of two blocks, side by side, a line is in.
  const shipTos = shipTosIn(
    lines.flatMap((line, at) =>
      gapBetween(lines[at - 1], line) > 2.5 ? [[], line.phrases] : [line.phrases],
    ),
  );
  return { rows, text, warnings, shipTos };
}

/** An error loses its code on the way out of a thread, so a refusal is returned. */
export default (upload: Upload) =>
  readTables(upload).catch((error: unknown) => {
    if (error instanceof ProblemError) return { code: error.code, refusal: error.message };
    throw error;
  });
