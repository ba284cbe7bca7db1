import { z } from "zod";
import { CatalogItem, MatchMethod } from "@/lib/contracts/catalog";
import { Allocation, PricedLine } from "@/lib/contracts/erp";
import { RequestLine } from "@/lib/contracts/reading";
import { Fill, Option } from "@/lib/contracts/stored";
import { Days, Money, Quantity } from "@/lib/contracts/values";
import { nextNumber, numberLines, optionNumber } from "./numbers";

// This is stored. A new field needs a default, so that quotes saved before it still open.

const Match = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("item"),
    item: CatalogItem,
    method: MatchMethod,
    customerPartNumber: z.string().nullable(),
    /** Base units in one of the customer's units, where the item does not list that unit. */
    unitSize: z.number().positive().nullable().default(null),
  }),
  z.object({
    kind: z.literal("unclear"),
    prompt: z.string(),
    options: z.array(Option),
    awaitsModel: z.boolean().default(false),
  }),
  z.object({
    kind: z.literal("non_stock"),
    description: z.string(),
    unit: z.string(),
    unitCost: Money.nullable(),
    leadDays: Days,
    /** False keeps a stored line at the whole units that it may have been sent with. */
    allowsFractions: z.boolean().default(false),
  }),
  z.object({ kind: z.literal("no_bid") }),
]);

export const Line = RequestLine.extend({
  id: z.string(),
  /** Unique in its quote, and kept when other lines come and go. Empty until the line is numbered. */
  number: z.string().default(""),
  /** Makes it an option for the line with this id. It is priced like any line, but held and sourced only once it is picked. */
  optionFor: z.string().nullable().default(null),
  /** Rises with each change by a person, so that an answer meets only the question it was given to. */
  edition: z.int().default(0),
  readByModel: z.boolean().default(false),
  recommendedSku: z.string().nullable().default(null),

  // What the rep decided.
  repQuantity: z.object({ quantity: Quantity, unit: z.string().nullable() }).nullable().default(null),
  repPrice: Money.nullable().default(null),
  discountPercent: z.number().default(0),
  substitute: z.boolean().default(false),
  /** Whether an item that the rep chooses may be remembered as what the customer's words mean. */
  remember: z.boolean().default(true),
  backorder: z.boolean().default(false),
  note: z.string().default(""),

  // What the agent found. Null is work to do.
  match: Match.nullable().default(null),
  pricing: PricedLine.omit({ id: true }).extend({ storePrice: Money.nullable() }).nullable().default(null),
  held: z.array(Allocation).nullable().default(null),
  sourcing: z
    .object({ negotiationId: z.string().nullable(), quantity: Quantity, fills: z.array(Fill).nullable() })
    .nullable()
    .default(null),
  /** Ordered from suppliers under an earlier award, when the rest had to be sourced again. */
  bought: z.array(Fill).default([]),
});
export type Line = z.infer<typeof Line>;

export const Lines = z.array(Line).transform(numberLines);

type Listing = { lines: Line[]; lineCounter: number };
export type NewLine = Omit<z.input<typeof Line>, "id" | "number"> & { options?: NewLine[] };

const newLine = (quote: Listing, line: NewLine, number: string) =>
  Line.parse({ ...line, id: `L${++quote.lineCounter}`, number });

/** The lines that make up the total. */
export const mainLines = ({ lines }: Pick<Listing, "lines">) =>
  lines.filter(({ optionFor }) => optionFor === null);
export const optionLines = ({ lines }: Pick<Listing, "lines">) =>
  lines.filter(({ optionFor }) => optionFor !== null);

export function addOption(quote: Listing, main: Line, option: NewLine): Line {
  const line = {
    ...option,
    optionFor: main.id,
    customerLine: null,
    otherQuantities: undefined,
    remember: false,
  };
  const added = newLine(
    quote,
    { ...line, pricing: null, held: null, sourcing: null },
    optionNumber(quote.lines, main),
  );
  quote.lines.splice(quote.lines.findLastIndex((one) => (one.optionFor ?? one.id) === main.id) + 1, 0, added);
  return added;
}

export function addLine(quote: Listing, line: NewLine, position = quote.lines.length): Line {
  const added = newLine(quote, line, nextNumber(quote.lines, quote.lineCounter, line.customerLine));
  quote.lines.splice(position, 0, added);
  return added;
}

/** Puts a request's lines first, numbered from 1 where the customer did not number them. */
export function addRequestLines(quote: Listing, lines: NewLine[]): void {
  const added = lines.map((line) => newLine(quote, line, ""));
  quote.lines = numberLines([...added, ...quote.lines]);
  for (const [index, line] of added.entries())
    for (const option of lines[index]?.options ?? []) addOption(quote, line, option);
}
