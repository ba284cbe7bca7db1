import { z } from "zod";
import { defineTool } from "@/lib/platform/mcp/tool";
import {
  batchOf,
  CatalogVersion,
  Count,
  Handle,
  IdempotencyKey,
  IsoDate,
  Money,
  pageOf,
  PageRequest,
  Quantity,
  SignedDecimal,
  Sku,
  text,
} from "./values";

export const STORE_QUOTE_STATUS = {
  new: 0,
  inProcess: 2,
  updatedByCustomer: 3,
  ordered: 4,
  expired: 5,
} as const;

/** Only the store's own staff give a quote one of these. */
export const HIDDEN_QUOTE_STATUS = { archived: 6, draft: 7 } as const;

const StoreQuoteWrite = z.object({
  externalId: IdempotencyKey,
  sequence: z.int32().nonnegative().describe("A write with a lower sequence than the stored one is ignored"),
  catalog: CatalogVersion,
  title: text(200),
  customerId: Handle.nullable().describe("The company, which cannot change. Null for a guest"),
  contact: z.object({ name: text(200).min(1), email: z.email() }).optional(),
  status: z
    .literal(Object.values(STORE_QUOTE_STATUS))
    .describe("Where the offer stands, for a store whose status can be written. BigCommerce's cannot"),
  allowCheckout: z
    .boolean()
    .default(true)
    .describe("False withdraws the quote. One that exists then takes only this and expiredAt"),
  expiredAt: IsoDate.describe("The last day on which it can be bought"),
  currency: text(3),
  notes: text(4000),
  shipping: Money.optional(),
  total: Money.describe("The lines, each rounded to the currency's minor unit, and shipping"),
  lines: batchOf(
    z.object({
      sku: Sku.nullable(),
      name: text(2000),
      quantity: Quantity,
      basePrice: Money,
      discount: SignedDecimal,
      offeredPrice: Money,
    }),
  ),
});
export type StoreQuoteWrite = z.infer<typeof StoreQuoteWrite>;

export const StoreQuote = StoreQuoteWrite.extend({
  quoteNumber: z.string(),
  status: z.literal(Object.values({ ...STORE_QUOTE_STATUS, ...HIDDEN_QUOTE_STATUS })),
  allowCheckout: z.boolean().optional(),
});
export type StoreQuote = z.infer<typeof StoreQuote>;

const StoreProduct = z.object({
  sku: Sku,
  name: z.string(),
  mpn: z.string().nullable(),
  calculated_price: Money,
  inventory_level: Count,
  bulk_pricing_rules: z.array(z.object({ quantity_min: Quantity, type: z.literal("fixed"), amount: Money })),
});

export const storeTools = {
  listProducts: defineTool({
    name: "list_products",
    description: "Pages through the products on sale in the store.",
    effect: "read",
    optional: true,
    input: z.object({ catalog: CatalogVersion, ...PageRequest }),
    output: pageOf(StoreProduct),
  }),
  getBuyerPrices: defineTool({
    name: "get_buyer_prices",
    description: "What this buyer already sees in the store for each line. Null where it is not on sale.",
    effect: "read",
    input: z.object({
      catalog: CatalogVersion,
      customerId: Handle.nullable().default(null),
      lines: batchOf(z.object({ id: Handle, sku: Sku, quantity: Quantity })),
    }),
    output: z.object({ lines: z.array(z.object({ id: Handle, unitPrice: Money.nullable() })) }),
  }),
  upsertQuote: defineTool({
    name: "upsert_quote",
    description:
      "Writes the B2B quote with this externalId. The buyer sees it at once. " +
      "It needs a contact, catalog products, whole quantities and a total that adds up.",
    effect: "idempotent-write",
    input: StoreQuoteWrite,
    output: z.object({ quoteNumber: z.string() }),
  }),
  checkoutQuote: defineTool({
    name: "checkout_quote",
    description: "Gives the checkout address of a quote in status 0, 2 or 3 that has not been withdrawn.",
    effect: "read",
    optional: true,
    input: z.object({ externalId: Handle }),
    output: z.object({ checkoutUrl: z.url() }),
  }),
  listQuotes: defineTool({
    name: "list_quotes",
    description: "Pages through B2B quotes, newest first.",
    effect: "read",
    optional: true,
    input: z.object(PageRequest),
    output: pageOf(StoreQuote),
  }),
};
