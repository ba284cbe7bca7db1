import type { CatalogItem } from "@/lib/contracts/catalog";
import type { Change } from "@/lib/contracts/commands";
import { Quantity } from "@/lib/contracts/values";
import { canonicalUnit } from "@/lib/domain/units";
import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { plainForms } from "./files/decode-text";
import { requestLine } from "./list";
import { findNeedBy } from "./mail/find-need-by";
import { splitMessage } from "./mail/split-message";
import { textLines } from "./open-request";
import { readBody } from "./read-text";
import { baseQuantityOf, type Draft } from "./words/drafts";
import { startReading } from "./words/scope";
import { languageOf } from "./words/tokenise";

/** A line of the quote that an instruction may name. */
export type QuotedLine = {
  id: string;
  number: string;
  item: CatalogItem | null;
  /** The customer's words for it, or a non-stock line's description. */
  description: string;
  /** In the item's base unit. */
  quantity: number | null;
  /** Before any discount. */
  unitPrice: string | null;
  discountPercent: number;
};

export const CHANGES_NOTHING = "Nothing in it changes this quote.";

/** `changes` is empty if anything is `unclear`. */
export type Interpretation = { changes: Change[]; unclear: { words: string; why: string }[] };

export type InstructionOptions = {
  lines: QuotedLine[];
  notes: string;
  needBy: string | null;
  catalog: CatalogIndex;
  locale: string;
  today: string;
};

export type Figures = Pick<QuotedLine, "item" | "quantity" | "unitPrice" | "discountPercent">;

/** The fields of an edit that turn `was` into `line`. Another item needs its quantity said again. */
export function changedFields(
  was: Figures | undefined,
  { item, quantity, unitPrice, discountPercent }: Figures,
) {
  const isOtherItem = item !== null && item.sku !== was?.item?.sku;
  return {
    ...(isOtherItem && { sku: item.sku }),
    ...(quantity !== null && (isOtherItem || quantity !== was?.quantity) && { quantity }),
    ...(unitPrice !== (was?.unitPrice ?? null) && { unitPrice }),
    ...(discountPercent !== (was?.discountPercent ?? 0) && { discountPercent }),
  };
}

const VALIDITY =
  /\b(?:valid(?:ity)?|expir(?:es?|y)) (?:for \d|until|till|through|thru|to \d|in \d)[^,.;\n]{0,60}/i;

/** Turns a rep's instruction, or a customer's follow-up e-mail, into changes to a quote. It applies none of them. */
export async function readInstruction(text: string, options: InstructionOptions): Promise<Interpretation> {
  const { lines, catalog, locale, today } = options;
  const before = new Map(
    lines.map((line): [Draft, QuotedLine] => {
      const { number, item, description, quantity, unitPrice, discountPercent } = line;
      const written = quantity === null ? null : { quantity, unit: null };
      const asked = requestLine(description, { written, quantityText: quantity?.toString() });
      return [{ line: asked, item, number, unitPrice, discountPercent }, line];
    }),
  );
  const reading = startReading({ catalog, locale, language: languageOf(text) }, [...before.keys()], {
    isReply: true,
    setsTerms: true,
  });
  let message = splitMessage(textLines(text).map(plainForms));
  await readBody(message.body, message.signature, reading);
  // "See below" hands over to the message under it.
  const isUntouched = () =>
    reading.changed.size + reading.unclear.length + reading.notes.length === 0 &&
    reading.drafts.length === lines.length &&
    !reading.freight;
  if (isUntouched() && message.earlier.length > 0) {
    message = splitMessage(message.earlier);
    await readBody(message.body, message.signature, reading);
  }

  const unclear = reading.unclear.map(({ words, why }) => ({ words, why }));
  const changes: Change[] = reading.dropped.flatMap((draft) => {
    const lineId = before.get(draft)?.id;
    return lineId ? { op: "drop_line", lineId } : [];
  });
  for (const draft of reading.drafts) {
    const { item, line, unitPrice = null, discountPercent = 0 } = draft;
    const was = before.get(draft);
    const quantity = Quantity.safeParse(baseQuantityOf(item, line)).data ?? null;
    const pack = item?.packs.find(({ unit }) => canonicalUnit(unit) === line.requestedUnit)?.unit;
    const words = (was ? line.context.at(-1) : line.source) ?? "";
    if (line.doubt) unclear.push({ words, why: line.doubt.prompt });
    else if (!was && !item) unclear.push({ words, why: "No single item fits it." });
    else if (quantity === null && (!was || line.requestedQuantity !== null))
      unclear.push({ words, why: "The quantity is missing, or not in a unit that the item is sold in." });
    else if (!was && item && quantity)
      changes.push({
        op: "add_item",
        sku: item.sku,
        quantity,
        ...(pack && { pack }),
        ...(unitPrice && { unitPrice }),
        ...(discountPercent && { discountPercent }),
      });
    else if (was) {
      const fields = changedFields(was, { item, quantity, unitPrice, discountPercent });
      if (Object.keys(fields).length > 0)
        changes.push({ op: "set_line", lineId: was.id, ...fields, ...(pack && { pack }) });
    }
  }

  const { needBy, hasPassed } = findNeedBy(reading.notes.length > 0 ? [] : message.body, today, locale);
  if (hasPassed)
    unclear.push({ words: requestLine(text).source, why: "Its need-by date has already passed." });
  const validity = reading.notes.length > 0 ? null : VALIDITY.exec(message.body.join("\n"));
  if (validity) unclear.push({ words: validity[0], why: "Set how long the quote is valid in its details." });
  const details = {
    ...(reading.freight !== null && { freight: reading.freight }),
    ...(reading.notes.length > 0 && { notes: [options.notes, ...reading.notes].filter(Boolean).join("\n") }),
    ...(needBy && needBy !== options.needBy && { needBy }),
  };
  if (Object.keys(details).length > 0) changes.push({ op: "set_details", ...details });
  if (changes.length + unclear.length === 0)
    unclear.push({ words: requestLine(text).source, why: CHANGES_NOTHING });
  return { changes: unclear.length > 0 ? [] : changes, unclear };
}
