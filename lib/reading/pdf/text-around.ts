import type { RequestLine } from "@/lib/contracts/reading";
import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { guardParagraphs, joinLists, type List, setAside } from "../list";
import { readText, type TextReading } from "../read-text";

const ASKS_FOR_MORE = /\b(?:also|add|plus|in addition|as well)\b/i;
const LONGEST_AFTERTHOUGHT = 100;

/** "Please also quote 6 grease guns", as against terms, which have figures in long sentences. */
const isAfterthought = ({ source, requestedQuantity }: RequestLine) =>
  requestedQuantity !== null && source.length < LONGEST_AFTERTHOUGHT && ASKS_FOR_MORE.test(source);

/** The letterhead, addresses and terms around a printed table give the sender, dates and conditions, but no lines. */
export async function withTextAround(
  table: List,
  text: string[],
  options: { catalog: CatalogIndex; locale: string },
): Promise<TextReading> {
  guardParagraphs(text);
  const around = await readText(text, options);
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
