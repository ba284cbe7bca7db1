import { z } from "zod";
import { Currency, FirmOffer, Wanted } from "./supplier";
import { CatalogVersion, Count, Handle, IsoDate, Money, SignedDecimal, Sku } from "./values";

/** The data part of the message that starts a task. Lines with one SKU are added together. */
export const Basket = z.object({
  lines: z.array(Wanted).min(1).max(10_000),
  needBy: IsoDate.optional().describe("The last day on which goods may arrive"),
  rounds: z.int().min(0).max(12).default(5).describe("The most rounds of bids to make"),
  catalog: CatalogVersion,
  currency: Currency.describe("Suppliers are asked to round amounts to its minor unit. Default: two places"),
  suppliers: z.array(Handle).optional().describe("Whom to invite. Default: all of the workspace's suppliers"),
  firmForMinutes: z
    .number()
    .positive()
    .max(1440)
    .default(15)
    .describe("How long the winners' offers must hold"),
});
export type Basket = z.infer<typeof Basket>;

/** The data part of the status message at INPUT_REQUIRED. The recommended option is first. */
export const PricingQuestion = z.object({
  prompt: z.string(),
  options: z.array(
    z.object({ id: z.string(), label: z.string(), landedCost: Money, needBy: IsoDate.optional() }),
  ),
});
export type PricingQuestion = z.infer<typeof PricingQuestion>;

/** The data part of the message that resumes the task. */
export const PricingAnswer = z.object({ optionId: z.string() });

// Every artifact has one data part: a round, the award, or the `CallsArtifact` that any agent here sends.

const SupplierName = { supplier: z.string(), name: z.string() };

/** A round is stated again when the date or the offers change between bids. The later artifact replaces the earlier. */
export const RoundArtifact = z.object({
  kind: z.literal("round"),
  round: z.int().nonnegative(),
  suppliers: z.array(
    z.object({
      ...SupplierName,
      status: z.enum(["open", "final", "agreed", "withdrawn", "missing"]),
      lineCount: z.int(),
      /** These three value the same goods: all that this supplier could deliver of the basket. */
      openingTotal: Money.nullable(),
      bidTotal: Money.nullable(),
      offerTotal: Money.nullable(),
      /** Why this round's bid was made, in one line. The supplier is never told. */
      bidReason: z.string().nullable().default(null),
    }),
  ),
  /** The landed cost of the best award found from the offers standing after this round. */
  bestLandedCost: Money,
});
export type RoundArtifact = z.infer<typeof RoundArtifact>;

/** Packs and minimums can make a line's quantity exceed the need. */
export const Purchase = z.object({ ...SupplierName, negotiation: Handle, ...FirmOffer.shape });
export type Purchase = z.infer<typeof Purchase>;

export const AwardArtifact = z.object({
  kind: z.literal("award"),
  purchases: z.array(Purchase),
  unsupplied: z.array(z.object({ sku: Sku, quantity: Count })),
  missing: z.array(z.object({ ...SupplierName, reason: z.string() })),
  landedCost: Money,
  /** The best award at opening prices, less this one. Null from another agent that does not say. */
  bargainingSaving: SignedDecimal.nullable(),
  /** At opening prices: the best single supplier, less the best award. Null when none covers the basket. */
  splittingSaving: SignedDecimal.nullable(),
  /** At the closing prices. */
  bestSingle: z.object({ ...SupplierName, landedCost: Money }).nullable(),
  /** How far above the optimum the award may lie, in percent. Zero unless the solver stopped early. */
  gapPercent: z.number(),
  explanation: z.string(),
});
export type AwardArtifact = z.infer<typeof AwardArtifact>;

/** The least that another agent must send. The desk works out the rest, or does without it. */
export const ReportedAward = AwardArtifact.partial().extend({
  kind: AwardArtifact.shape.kind,
  purchases: z.array(Purchase.partial({ name: true })),
});
