import type { RequestLine, RequestReading } from "@/lib/contracts/reading";
import { SKIP_REASONS } from "../intake/words/read-words";

const SHORTEST_SENTENCE = 25;

/** Not a greeting, and not the words that lead in to a list. */
const mayAskForGoods = ({ source }: RequestLine) =>
  /\d/.test(source) || (source.length >= SHORTEST_SENTENCE && !source.endsWith(":"));

/** The rules take a sentence that they cannot split, as in another language, for one item without a quantity. */
const isWholeSentence = ({ quantityText, description }: RequestLine) =>
  quantityText === null && description.split(" ").length > 8;

/** What the rules could not read. If they found no line at all, that is everything. */
export function unreadPassages({
  lines,
  skipped,
  table,
}: Pick<RequestReading, "lines" | "skipped" | "table">) {
  const passedOver = skipped.filter(
    ({ reason, line }) => lines.length === 0 || (reason === SKIP_REASONS.prose && mayAskForGoods(line)),
  );
  return [...passedOver.map(({ line }) => line), ...(table ? [] : lines.filter(isWholeSentence))];
}
