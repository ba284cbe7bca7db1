import type { RequestLine } from "@/lib/contracts/reading";
import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { guardParagraphs, joinLists, type List, setAside } from "../list";
import { readText, type TextReading } from "../read-text";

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
