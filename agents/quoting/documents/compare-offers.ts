import { type OfferDocument, shipToOf } from "@/lib/contracts/offer";
import { formatDate, formatMoney, formatQuantity, formatRate } from "@/lib/domain/format";
import { leadTime, type OfferLine, remarksOf, TO_BE_CONFIRMED } from "@/lib/domain/wording";
import { shorten } from "@/lib/platform/process/text";

/** Facts by name, each as the buyer reads it. Null is one that the document does not have. */
type Facts = Record<string, string | null>;

type LineOrOption = OfferLine & { optionFor?: string };

const MAX_QUOTED = 120;

/** Each change is one line of an e-mail. */
const inBrief = (words: string) => shorten(words.replaceAll(/[\r\n]+/g, " / "), MAX_QUOTED);
const quoted = (words: string | null | undefined) => (words ? `“${words}”` : null);

function differences(before: Facts, after: Facts): string[] {
  return Object.entries(after).flatMap(([name, now]) => {
    const was = before[name] ?? null;
    if (was === now) return [];
    if (now === null) return `${name} removed`;
    const [from, to] = [was && inBrief(was), inBrief(now)];
    if (from === to) return `${name} reworded`;
    return from ? `${name} from ${from} to ${to}` : `${name} now ${to}`;
  });
}

/**
 * What a buyer who has read `before` needs to know of `after`: the lines first, and the totals last. It sees only the
 * two documents, so it can tell nothing that they do not.
 */
export function compareOffers(before: OfferDocument, after: OfferDocument): string[] {
  const { seller } = after;
  const money = (value: string | null | undefined) => (value ? formatMoney(value, seller) : null);
  const date = (value: string | null) => value && formatDate(value, seller);
  const rate = (percent: number | null) => (percent === null ? null : formatRate(percent, seller));
  const quantityOf = (line: OfferLine) => `${formatQuantity(line.quantity, seller)} ${line.unit}`;
  const nameOf = (line: LineOrOption) =>
    `${line.optionFor ? "Option" : "Line"} ${line.number}, ${inBrief(line.description)}`;

  const lineFacts = (line: OfferLine, isRepriced: boolean): Facts => ({
    item: line.sku ? `${line.description} (${line.sku})` : line.description,
    quantity: quantityOf(line),
    "unit price": money(line.unitPrice),
    // A document from before discounts were shown has none, though its price may be net of one.
    discount: isRepriced ? rate(line.discount?.percent ?? null) : null,
    "lead time": (line.leadDays === null ? TO_BE_CONFIRMED : leadTime(line.leadDays)).toLowerCase(),
    remarks: quoted(remarksOf(line).join(". ")),
  });
  const quoteFacts = (document: OfferDocument): Facts => ({
    "Your reference": quoted(document.reference),
    "Ship-to address": quoted(shipToOf(document)),
    "Need-by date": date(document.needBy),
    "Payment terms": document.terms,
    Notes: quoted(document.notes),
    "Last valid day": date(document.validUntil),
    Freight: money(document.freight),
    "Total before tax": money(document.total),
    "Tax rate": rate(document.taxPercent),
    "Total with tax": money(document.totalWithTax),
  });

  const earlierLines = new Map([...before.lines, ...before.options].map((line) => [line.id, line]));
  const changedLines = [...after.lines, ...after.options].flatMap((line) => {
    const earlier = earlierLines.get(line.id);
    earlierLines.delete(line.id);
    if (!earlier) return `${nameOf(line)}: added, ${quantityOf(line)} at ${money(line.unitPrice)}`;
    const isRepriced = money(earlier.unitPrice) !== money(line.unitPrice);
    const changes = differences(lineFacts(earlier, isRepriced), lineFacts(line, isRepriced));
    return changes.length > 0 ? `${nameOf(line)}: ${changes.join("; ")}` : [];
  });
  const removedLines = [...earlierLines.values()].map((line) => `${nameOf(line)}: no longer quoted`);
  return [...changedLines, ...removedLines, ...differences(quoteFacts(before), quoteFacts(after))];
}
