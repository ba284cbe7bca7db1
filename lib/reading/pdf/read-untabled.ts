import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { readText, type TextReading } from "../read-text";
import { SKIP_REASONS } from "../words/read-words";

const IN_COLUMNS = /[^\t]{5}\t|\t.*\t/;
const COUNTED = /\d ?(?:x|pcs?|pieces|nos|ea|each|units?|sets?)\b|\b(?:x|qty|quantity)\W{0,3}\d/i;

/**
 * A letter that lists its goods is read like any message. Text in columns, or a count that is left over, shows a
 * layout that may not have been understood.
 */
export async function readUntabled(
  { name, lines }: { name: string; lines: string[] },
  options: { catalog: CatalogIndex; locale: string },
): Promise<TextReading> {
  const reading = await readText(lines, options);
  const unread = reading.skipped.flatMap(({ reason, line }) => (reason === SKIP_REASONS.prose ? line : []));
  const isUnsure =
    (reading.columns !== null && lines.some((line) => line.includes("\t"))) ||
    unread.some(({ source }) => COUNTED.test(source)) ||
    [...reading.lines, ...unread].some(({ source }) => IN_COLUMNS.test(source) && /\d/.test(source));
  const doubt = `${name} is not laid out as a table or a plain list. Check that every item was read, with its quantity.`;
  return isUnsure ? { ...reading, doubts: [...reading.doubts, doubt] } : reading;
}
