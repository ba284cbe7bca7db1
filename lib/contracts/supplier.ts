import { z } from "zod";
import { defineTool } from "@/lib/platform/mcp/tool";
import {
  batchOf,
  CatalogVersion,
  Count,
  Days,
  Handle,
  IdempotencyKey,
  Instant,
  Money,
  pageOf,
  PageRequest,
  Quantity,
  Sku,
} from "./values";

export const Currency = z
  .string()
  .regex(/^[A-Z]{3}$/, "Use a currency code such as EUR")
  .optional();

export const Wanted = z.object({ sku: Sku, quantity: Quantity });
export type Wanted = z.infer<typeof Wanted>;

export const Availability = z.object({
  sku: Sku,
  partNumber: z.string(),
  stock: Count,
  packSize: Quantity,
  minimum: Quantity,
  leadDays: Days,
});
export type Availability = z.infer<typeof Availability>;

export const OfferLine = Availability.extend({
  listPrice: Money.describe("The opening price. An order's size is its value at list prices"),
  unitPrice: Money,
  volumePrice: Money.describe("Replaces unitPrice in an order whose size reaches volumeFrom"),
  breaks: z.array(z.object({ from: Quantity, percentOff: z.number() })).describe("Each applies to all units"),
});
export type OfferLine = z.infer<typeof OfferLine>;

export const SupplierOffer = z.object({
  negotiation: Handle,
  round: z.int().nonnegative().describe("0 is the opening offer"),
  status: z.enum(["open", "final", "agreed", "withdrawn"]),
  expiresAt: Instant,
  currency: Currency.describe("Amounts are rounded to its minor unit. Without it, to two places"),
  freight: Money,
  freeFreightFrom: Money.describe("An order size"),
  volumeFrom: Money.nullable().describe("An order size. Null while no price depends on one"),
  lines: z.array(OfferLine),
});
export type SupplierOffer = z.infer<typeof SupplierOffer>;

export const Bid = Wanted.extend({ unitPrice: Money.describe("Before quantity breaks") });
export type Bid = z.infer<typeof Bid>;

export const FirmOffer = z.object({
  offer: Handle,
  expiresAt: Instant,
  lines: z.array(Wanted.extend({ partNumber: z.string(), unitPrice: Money, amount: Money, leadDays: Days })),
  freight: Money,
  total: Money,
});
export type FirmOffer = z.infer<typeof FirmOffer>;

export const SupplierOrder = FirmOffer.omit({ offer: true, expiresAt: true }).extend({
  orderNumber: z.string(),
  reference: z.string(),
  placedAt: Instant,
});
export type SupplierOrder = z.infer<typeof SupplierOrder>;

export const supplierTools = {
  checkAvailability: defineTool({
    name: "check_availability",
    description: "Which of these items the supplier carries, and on what terms. Reports progress.",
    effect: "read",
    input: z.object({ catalog: CatalogVersion, lines: batchOf(Wanted) }),
    output: z.object({ items: z.array(Availability) }),
  }),
  openNegotiation: defineTool({
    name: "open_negotiation",
    description: "Asks for an opening offer. Returns the handle that later calls pass.",
    effect: "idempotent-write",
    additive: true,
    input: z.object({
      key: IdempotencyKey,
      catalog: CatalogVersion,
      currency: Currency.describe("A supplier that rounds to its minor unit names it in the offer"),
      lines: batchOf(Wanted),
    }),
    output: SupplierOffer,
  }),
  counter: defineTool({
    name: "counter",
    description:
      "Bids in the given round, and gets the supplier's answer. A repeated round repeats its answer.",
    effect: "idempotent-write",
    additive: true,
    input: z.object({ negotiation: Handle, round: z.int().positive().max(1000), bids: batchOf(Bid) }),
    output: SupplierOffer,
  }),
  takeFirmOffer: defineTool({
    name: "take_firm_offer",
    description: "Fixes the standing prices for these quantities until the offer expires. Orders nothing.",
    effect: "idempotent-write",
    additive: true,
    input: z.object({
      key: IdempotencyKey,
      negotiation: Handle,
      minutes: z.number().positive().max(1440).default(15),
      lines: batchOf(Wanted),
    }),
    output: FirmOffer,
  }),
  placeOrder: defineTool({
    name: "place_order",
    description: "Orders a firm offer. Refuses with offer_expired once it has lapsed or been withdrawn.",
    effect: "idempotent-write",
    input: z.object({ key: IdempotencyKey, offer: Handle, reference: Handle }),
    output: SupplierOrder,
  }),
  withdraw: defineTool({
    name: "withdraw",
    description: "Leaves a negotiation, and gives up any firm offer from it that was not ordered.",
    effect: "idempotent-write",
    input: z.object({ negotiation: Handle }),
    output: z.object({ withdrawn: z.literal(true) }),
  }),
  listOrders: defineTool({
    name: "list_orders",
    description: "Pages through the orders placed with this supplier, newest first.",
    effect: "read",
    optional: true,
    input: z.object(PageRequest),
    output: pageOf(SupplierOrder),
  }),
};
