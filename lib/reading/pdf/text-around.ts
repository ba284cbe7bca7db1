import type { RequestLine } from "@/lib/contracts/reading";
import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { guardParagraphs, joinLists, type List, setAside } from "../list";
import { readText, type TextReading } from "../read-text";

import { SKIP_REASONS } from "../words/read-words";

/** "Please also quote 6 grease guns", or "6 x grease gun". Terms have figures too, but in long sentences. */
const AFTERTHOUGHT =
  /^(?=[^\t]{0,100}$)(?:\W{0,2}\d+ ?x \p{L}|(?:and|plus|add) \d|.*\b(?:please add|(?:also|in addition),? (?:\w+ ){0,2}(?:quote|need|supply|want|like))\b)/iu;

/** The letterhead, addresses and terms around a printed table give the sender, dates and conditions, but no lines. */
export async function withTextAround(
  table: List,
  text: string[],
  options: { catalog: CatalogIndex; locale: string },
): Promise<TextReading> {
  guardParagraphs(text);
  const around = await readText(text, options);
  const afterthoughts = text.filter((line) => AFTERTHOUGHT.test(line));
  const isAfterthought = ({ source }: RequestLine) => afterthoughts.some((line) => line.includes(source));
  const rest = { ...around, lines: around.lines.filter((line) => !isAfterthought(line)) };
  const { skipped, remarks, conditions, signature } = around;
  const ledger = text.map((line) => ({ cells: line.split("\t") }));
  const kept = { ...joinLists([]), lines: around.lines.filter(isAfterthought), skipped, conditions, ledger };
  return {
    ...joinLists([{ ...joinLists([]), remarks }, table, kept, setAside(rest, "Outside the table")]),
    columns: table.columns,
    signature,
  };
}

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
