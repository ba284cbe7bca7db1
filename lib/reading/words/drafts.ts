import type { CatalogItem } from "@/lib/contracts/catalog";
import type { RequestLine } from "@/lib/contracts/reading";
import { MEASURES } from "@/lib/domain/units";
import { type Asked, baseQuantity } from "@/lib/matching/base-units";
import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { piecesOf } from "@/lib/matching/phrases";
import { requestLine } from "../list";
import { type Amount, quantityIn } from "./phrase";

/** A line while the message is being read. Later words may still change it. */
export type Draft = {
  line: RequestLine;
  /** Null unless the line's words, or their context, settle it. */
  item: CatalogItem | null;
  /** These three are known only for a line of a quote. */
  number?: string;
  unitPrice?: string | null;
  discountPercent?: number;
};

export function draftOf(line: RequestLine, catalog: CatalogIndex): Draft {
  const item = line.impliedSku ? catalog.find(line.impliedSku) : catalog.match(line).accepted?.item;
  return { line, item: (line.doubt?.about !== "item" && item) || null };
}

/** While the item is in question, only a plain count is known to be in base units. */
export function baseQuantityOf(item: CatalogItem | null, asked: Asked): number | null {
  if (item) return baseQuantity(item, asked);
  return (asked.requestedUnit ?? "each") === "each" ? asked.requestedQuantity : null;
}

/** Several quantities are never added together. The rep chooses. */
export function setAmount(line: RequestLine, amount: Amount): void {
  const quantity = quantityIn(amount);
  // "3 x 50 ft hose" is three pieces. With no unit, an item that is sold by the foot would be quoted as 3 ft.
  const countsLengths =
    quantity !== null && /\d ?(?:ft|feet|foot|yds?|m|met(?:er|re)s?)\b/.test(line.description);
  const { quantityText } = requestLine("", { quantityText: amount.text });
  const prompt = `The request gives several quantities: “${quantityText}”. Which should be quoted?`;
  line.quantityText = quantityText;
  line.requestedQuantity = quantity;
  line.requestedUnit =
    amount.unit ?? (countsLengths && !MEASURES.has(line.requestedUnit ?? "") ? "each" : line.requestedUnit);
  if (amount.values.length > 1)
    line.doubt = { about: "quantity", prompt, options: amount.values.slice(0, 9), isChoice: true };
  else if (line.doubt?.about !== "item") line.doubt = null;
}

export function setItem(draft: Draft, item: CatalogItem): void {
  draft.item = item;
  draft.line.impliedSku = item.sku;
}

export function doubtItem(draft: Draft, prompt: string, others: (CatalogItem | null)[] = []): void {
  const earlier = draft.line.doubt?.about === "item" ? draft.line.doubt.options : [];
  const options = [...new Set([...earlier, ...[draft.item, ...others].flatMap((item) => item?.sku ?? [])])];
  draft.line.impliedSku = null;
  draft.line.doubt = { about: "item", prompt, options };
  draft.item = null;
}

export function doubtQuantity({ line }: Draft, prompt: string, others: number[] = []): void {
  const options = [...new Set([...(line.requestedQuantity ? [line.requestedQuantity] : []), ...others])];
  line.requestedQuantity = null;
  if (line.doubt?.about !== "item") line.doubt = { about: "quantity", prompt, options };
}

const MOST_CONTEXT = 8;

export function addContext({ line }: Draft, words: string): void {
  line.context = [...new Set([...line.context, requestLine(words).source])].slice(-MOST_CONTEXT);
}

/** The lines that the words name. Those that are such a thing come before those that only mention it. */
export function linesNamed(
  words: string,
  drafts: readonly Draft[],
  catalog: CatalogIndex,
  isAnyOfThem = false,
): Draft[] {
  // A line that is still in question is known by its likeliest item.
  const itemOf = ({ item, line }: Draft) =>
    item ?? (catalog.fit(line.description).sharesWord ? catalog.fit(line.description).item : null);
  const items = drafts.flatMap((draft) => itemOf(draft) ?? []);
  const fits = catalog.fitsTo(words, items);
  const fitOf = (draft: Draft) => {
    const item = itemOf(draft);
    const fit = item ? fits.get(item) : undefined;
    return draft.item || fit?.sharesNoun ? fit : undefined;
  };
  const pieces = piecesOf(words).map(({ text }) => text);
  const isWrittenSo = ({ line }: Draft) => {
    if (pieces.some((piece) => /\d/.test(piece)))
      return ` ${line.description.toLowerCase()} `.includes(` ${words.toLowerCase()} `);
    if (!line.description.toLowerCase().includes(pieces[0]?.slice(0, 3) ?? "")) return false;
    const own = new Set(piecesOf(line.description).map(({ text }) => text));
    return pieces.length > 0 && pieces.every((piece) => own.has(piece));
  };
  const named = drafts.filter(
    (draft) => (fitOf(draft)?.lacking === 0 && fitOf(draft)?.held) || isWrittenSo(draft),
  );
  const byNoun = named.filter((draft) => fitOf(draft)?.sharesNoun);
  // "The MC" is the cable, and not its connectors.
  const isBulk = ({ item }: Draft) =>
    item !== null && (MEASURES.has(item.unit) || /\d ?ft\b/i.test(item.name));
  const byBulk = named.some((draft) => fitOf(draft)?.hasWord && !fitOf(draft)?.hasNoun)
    ? named.filter(isBulk)
    : [];
  const likeliest =
    [byNoun, byBulk].find(({ length }) => length > 0)?.concat(named.filter((draft) => !fitOf(draft))) ??
    named;
  const exact = likeliest.filter((draft) => fitOf(draft)?.isExact && !fitOf(draft)?.hasWord);
  return exact.length > 0 && !isAnyOfThem ? exact : likeliest;
}
