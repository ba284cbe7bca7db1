import { z } from "zod";
import { defineTool } from "@/lib/platform/mcp/tool";
import { CatalogItem, SimulatedField } from "./catalog";
import { CustomerDetails, CustomerRecord } from "./customer";
import {
  batchOf,
  CatalogVersion,
  Count,
  Days,
  Handle,
  IdempotencyKey,
  Instant,
  IsoDate,
  Money,
  pageOf,
  PageRequest,
  Percent,
  Quantity,
  Sku,
  text,
} from "./values";

export const ItemPrice = z.object({
  unitPrice: Money.describe("Per base unit. On a marginal schedule, the average over the brackets"),
  amount: Money.describe("Worked out from the exact rates and rounded once"),
  basePrice: Money.nullable(),
  rule: z.enum(["customer_item", "customer_group", "price_level", "base", "pack"]),
  priceLevel: z.string().describe("The level's name, or Custom"),
  breakFrom: Quantity.nullable().describe("The quantity break that applies"),
  brackets: z.array(z.object({ quantity: Quantity, unitPrice: Money })).describe("Marginal schedules only"),
  nextBreak: z.object({ quantity: Quantity, unitPrice: Money }).nullable(),
});
export type ItemPrice = z.infer<typeof ItemPrice>;

export const PricedLine = z.object({
  id: Handle,
  price: ItemPrice.nullable().describe("Null for an item without a price"),
  unitCost: Money.nullable().describe("Null when unknown"),
  restockDays: Days.nullable().describe("How long a backorder takes"),
  simulated: z.array(SimulatedField),
});

export const Allocation = z.object({ warehouse: z.string(), quantity: Quantity, leadDays: Days });
export type Allocation = z.infer<typeof Allocation>;

const Sequence = z
  .int32()
  .nonnegative()
  .describe("A write with a lower sequence than the stored one is ignored");

export const TransactionLine = z.object({
  item: Sku.nullable().describe("Null for a non-stock or freight line"),
  description: text(2000),
  quantity: Quantity,
  units: text(100),
  price: text(100).describe("The price level's name, or Custom"),
  rate: Money,
  amount: Money,
  costEstimate: Money.nullable(),
});
export type TransactionLine = z.infer<typeof TransactionLine>;

const Transaction = z.object({
  externalId: IdempotencyKey,
  catalog: CatalogVersion,
  entity: Handle.nullable().describe("The customer. Null for a walk-in"),
  tranDate: IsoDate,
  otherRefNum: text(200).nullable(),
  terms: text(100),
  currency: text(3),
  shipAddress: text(500),
  message: text(4000).describe("Notes to the buyer"),
  lines: batchOf(TransactionLine),
  taxPercent: Percent.optional().describe("These three come only where the desk has a tax rate"),
  tax: Money.optional().describe("On the sum of the lines, as the buyer was told it"),
  totalWithTax: Money.optional(),
});
const Saved = { tranId: z.string(), total: Money.describe("The sum of the lines, without tax") };

const EstimateFields = Transaction.extend({
  sequence: Sequence,
  dueDate: IsoDate,
  status: z.enum(["open", "processed", "closed", "expired", "voided"]),
  options: batchOf(TransactionLine.extend({ replaces: z.int().describe("A position in lines, from 1") }))
    .optional()
    .describe("What the buyer may order in place of a line. They are not in the total"),
});
export const Estimate = EstimateFields.extend(Saved);
export type Estimate = z.infer<typeof Estimate>;

const SalesOrderFields = Transaction.extend({ createdFrom: z.string().describe("The Estimate's tranId") });
export const SalesOrder = SalesOrderFields.extend({
  ...Saved,
  lines: z.array(TransactionLine.extend({ quantityCommitted: Count })),
});
export type SalesOrder = z.infer<typeof SalesOrder>;

export const ItemStock = z.object({
  sku: Sku,
  name: z.string(),
  unit: z.string(),
  basePrice: Money.nullable(),
  unitCost: Money.nullable(),
  simulated: z.array(SimulatedField),
  locations: z.array(
    z.object({
      warehouse: z.string(),
      onHand: Count,
      committed: Count,
      held: Count,
      available: Count,
      onOrder: Count,
    }),
  ),
});

const Hold = z.object({
  externalId: z.string(),
  memo: z.string(),
  sku: Sku,
  warehouse: z.string(),
  quantity: Quantity,
  expiresAt: Instant,
});

export const erpTools = {
  getCatalog: defineTool({
    name: "get_catalog",
    description: "Names the workspace's current catalog version. A version never changes.",
    effect: "read",
    input: z.object({}),
    output: z.object({ catalog: Handle, name: z.string(), itemCount: z.int() }),
  }),
  listItems: defineTool({
    name: "list_items",
    description: "Pages through the items of a catalog version, in SKU order.",
    effect: "read",
    input: z.object({ catalog: CatalogVersion, ...PageRequest }),
    output: pageOf(CatalogItem).extend({
      sameItemsAs: Handle.optional().describe(
        "A version with exactly these items, so that one copy serves both",
      ),
    }),
  }),
  listCustomers: defineTool({
    name: "list_customers",
    description: "Pages through customers, with their credit and their own part numbers in a catalog.",
    effect: "read",
    input: z.object({ catalog: CatalogVersion, ids: z.array(Handle).max(1000).optional(), ...PageRequest }),
    output: pageOf(CustomerRecord).extend({ priceLevels: z.array(z.string()), terms: z.array(z.string()) }),
  }),
  upsertCustomer: defineTool({
    name: "upsert_customer",
    description: "Adds a customer, or updates the one with this externalId.",
    effect: "idempotent-write",
    input: CustomerDetails.extend({ externalId: IdempotencyKey }),
    output: CustomerRecord,
  }),
  priceLines: defineTool({
    name: "price_lines",
    description: "Prices a batch of lines for a customer, and says which rule and break gave each price.",
    effect: "read",
    input: z.object({
      catalog: CatalogVersion,
      customerId: Handle.nullable().default(null),
      amountPlaces: z.int().min(0).max(6).default(2).describe("The decimal places to round each amount to"),
      lines: batchOf(
        z.object({
          id: Handle,
          sku: Sku,
          quantity: Quantity.describe("In the item's base unit"),
          pack: text(100)
            .nullable()
            .default(null)
            .describe("The pack asked for, which may have its own price"),
        }),
      ),
    }),
    output: z.object({ lines: z.array(PricedLine) }),
  }),
  setHolds: defineTool({
    name: "set_holds",
    description:
      "Replaces everything held under externalId, in one step. Lines take what is available, in order. " +
      "No lines releases it all. Only a higher sequence changes a hold, so a renewal needs one.",
    effect: "idempotent-write",
    input: z.object({
      externalId: IdempotencyKey,
      sequence: Sequence,
      memo: text(200).default(""),
      catalog: CatalogVersion,
      minutes: z.number().positive().max(1440).default(15),
      lines: batchOf(z.object({ id: Handle, sku: Sku, quantity: Quantity })),
    }),
    output: z.object({
      expiresAt: Instant,
      lines: z.array(z.object({ id: Handle, allocations: z.array(Allocation) })),
    }),
  }),
  upsertEstimate: defineTool({
    name: "upsert_estimate",
    description:
      "Writes the Estimate with this externalId, which no Sales Order may have. It commits no stock.",
    effect: "idempotent-write",
    input: EstimateFields,
    output: z.object(Saved),
  }),
  upsertSalesOrder: defineTool({
    name: "upsert_sales_order",
    description:
      "Makes the one Sales Order with this externalId, and turns the holds of the same externalId into " +
      "committed stock. Refuses with credit_hold when the customer's credit blocks it.",
    effect: "idempotent-write",
    input: SalesOrderFields,
    output: z.object({
      ...Saved,
      lines: z
        .array(SalesOrder.shape.lines.element.pick({ item: true, quantityCommitted: true }))
        .optional()
        .describe("What was committed. Without it, the desk takes that to be what was held"),
    }),
  }),
  listStock: defineTool({
    name: "list_stock",
    description: "Pages through items with their stock in each warehouse.",
    effect: "read",
    optional: true,
    input: z.object({
      catalog: CatalogVersion,
      skus: z.array(Sku).max(1000).optional(),
      search: text(200).optional(),
      ...PageRequest,
    }),
    output: pageOf(ItemStock),
  }),
  listHolds: defineTool({
    name: "list_holds",
    description: "Pages through the holds that have not lapsed.",
    effect: "read",
    optional: true,
    input: z.object(PageRequest),
    output: pageOf(Hold),
  }),
  listEstimates: defineTool({
    name: "list_estimates",
    description: "Pages through Estimates, newest first.",
    effect: "read",
    optional: true,
    input: z.object(PageRequest),
    output: pageOf(Estimate),
  }),
  listSalesOrders: defineTool({
    name: "list_sales_orders",
    description: "Pages through Sales Orders, newest first, or finds the one with an externalId.",
    effect: "read",
    optional: true,
    input: z.object({ externalId: Handle.optional(), ...PageRequest }),
    output: pageOf(SalesOrder),
  }),
};
