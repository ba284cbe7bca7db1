import { z } from "zod";
import { MatchMethod, SimulatedField } from "./catalog";
import { Allocation, ItemPrice } from "./erp";
import { Fill } from "./stored";
import { Count, Days, IsoDate, Money, Quantity, SignedDecimal } from "./values";

const Decider = z.enum(["rule", "model", "person"]);

export const QuoteLine = z.object({
  id: z.string(),
  /** What people call the line: the customer's own number where they gave one. It is unique, and outlasts edits. */
  number: z.string(),
  /** For an option, the id of the line that the buyer may replace with it. Line 2's are numbered 2a, 2b and so on. */
  optionFor: z.string().nullable().default(null),
  source: z.string(),
  /** Other words of the request that the line depends on, such as a heading or a correction. */
  context: z.array(z.string()),
  /** Who found the line in the request. `person` for one that was added by hand. */
  readBy: Decider,
  /** A language model found this line in the request, where the rules had not. */
  readByModel: z.boolean(),
  customerLine: z.string().nullable(),
  customerPartNumber: z.string().nullable(),
  requestedQuantity: Quantity.nullable(),
  requestedUnit: z.string().nullable(),
  progress: z.enum(["matching", "question", "pricing", "holding", "sourcing", "done", "no_bid"]),
  sku: z.string().nullable(),
  name: z.string().nullable(),
  /** The item's brand and its maker's number, where the catalog has them. */
  manufacturer: z.string().nullable().default(null),
  mpn: z.string().nullable().default(null),
  matchedBy: MatchMethod.nullable(),
  /** Who chose the item. `model` for its recommendation, which a person then accepted. Null while there is none. */
  chosenBy: Decider.nullable(),
  nonStock: z.boolean(),
  substitute: z.boolean(),
  /** In `unit`, the item's base unit. */
  quantity: Quantity.nullable(),
  unit: z.string().nullable(),
  /** Says so when a pack was converted or the quantity rounded up. */
  quantityNote: z.string().nullable(),
  unitPrice: Money.nullable(),
  amount: Money.nullable(),
  /** The ERP's price and its reason, before the rep's own price or discount. */
  listPrice: ItemPrice.nullable(),
  repPrice: Money.nullable(),
  discountPercent: z.number(),
  storePrice: Money.nullable(),
  /** What one unit of a non-stock line costs, where the rep gave it. */
  nonStockCost: Money.nullable(),
  /** Landed, for the whole line. Null while unknown. An option's is the ERP's cost until it is picked and sourced. */
  cost: Money.nullable(),
  marginPercent: SignedDecimal.nullable(),
  /** What the negotiated units cost less than the ERP's cost, and the unit price that would pass it on. */
  saving: z.object({ amount: Money, passedOnPrice: Money }).nullable(),
  held: z.array(Allocation),
  /** Units that stock does not cover: the fills, the backorder, and what is still being sourced. */
  short: Count,
  fills: z.array(Fill),
  backordered: Count,
  backorder: z.boolean(),
  leadDays: Days.nullable(),
  promisedDate: IsoDate.nullable(),
  note: z.string(),
  warnings: z.array(z.string()),
  simulated: z.array(SimulatedField),
  /** Null until a buyer has accepted. */
  accepted: z.boolean().nullable(),
});
export type QuoteLine = z.infer<typeof QuoteLine>;
