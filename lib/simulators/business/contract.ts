import { z } from "zod";
import { Credit } from "@/lib/contracts/customer";
import { Handle, Money, Sku, text } from "@/lib/contracts/values";
import { OwnSupplier } from "@/lib/contracts/workspace";
import { objectIn } from "@/lib/platform/process/text";
import {
  type ColumnRole,
  FilePreview,
  ImportChoices,
  ImportPreview,
  listOf,
  previewColumns,
} from "../catalog-import/contract";
import { MAX_WAREHOUSES } from "../warehouses";

export const MAX_SUPPLIERS = 5;
export const MAX_NAME_LENGTH = 60;

export const PercentOff = z.number().min(0).max(99);
export const PriceLevel = z.object({ name: z.string(), percentOff: PercentOff });
export type PriceLevel = z.infer<typeof PriceLevel>;

/** It sells what its price file lists, or else its vendor's items, or else most of the catalog. */
export const SimulatedSupplier = OwnSupplier.extend({
  vendor: z.string().nullable().describe("What the catalog's vendor column calls it"),
  prices: z.object({ id: z.string(), fileName: z.string(), count: z.int() }).nullable(),
});
export type SimulatedSupplier = z.infer<typeof SimulatedSupplier>;

/** Stored, in the workspace's row. Where a part is empty, the demo's stands in. */
export const Business = z.object({
  warehouses: z.array(z.string()).default([]),
  suppliers: z.array(SimulatedSupplier).default([]),
  formerSuppliers: z.array(SimulatedSupplier).default([]),
  customers: z
    .object({ fileName: z.string(), count: z.int(), levels: z.array(PriceLevel), terms: z.array(z.string()) })
    .nullable()
    .default(null),
});
export type Business = z.infer<typeof Business>;

export const BusinessReply = Business.omit({ formerSuppliers: true }).extend({
  vendors: z
    .array(z.object({ name: z.string(), itemCount: z.int() }))
    .describe("The names in the catalog's vendor column, the most used first"),
});
export type BusinessReply = z.infer<typeof BusinessReply>;

export const nameKey = (name: string) => name.normalize("NFKC").replaceAll(/\s+/g, " ").trim().toUpperCase();

/** The vendor of this name, or the only one whose name goes on from it, as with "Ltd". */
export function vendorNamed(name: string, vendors: readonly { name: string }[]): string | null {
  const same = vendors.filter((vendor) => nameKey(vendor.name) === nameKey(name));
  const longer = vendors.filter((vendor) =>
    nameKey(vendor.name)
      .replaceAll(",", "")
      .startsWith(`${nameKey(name)} `),
  );
  return (same[0] ?? (longer.length === 1 ? longer[0] : null))?.name ?? null;
}

const Name = text(MAX_NAME_LENGTH)
  .min(1, "Enter a name")
  .transform((name) => name.replaceAll(/\s+/g, " "));
const areDistinct = (names: string[]) => new Set(names.map(nameKey)).size === names.length;

export const BusinessBody = z
  .strictObject({
    warehouses: z
      .array(Name)
      .max(MAX_WAREHOUSES)
      .refine(areDistinct, "Two warehouses have the same name")
      .describe("The first is the nearest. An empty list brings back the demo's"),
    suppliers: z
      .array(
        z.strictObject({
          name: Name,
          slug: Handle.optional().describe("The supplier that this one renames, whose price file it keeps"),
          vendor: text(200)
            .min(1)
            .nullish()
            .describe("Null for none. Default: the one that it has, or else the vendor of its name"),
        }),
      )
      .max(MAX_SUPPLIERS)
      .refine((all) => areDistinct(all.map(({ name }) => name)), "Two suppliers have the same name")
      .describe("An empty list brings back the demo's"),
  })
  .partial();
export type BusinessBody = z.infer<typeof BusinessBody>;

export const CustomerColumn = z.enum([
  "ignore",
  "number",
  "name",
  "contact",
  "email",
  "level",
  "discount",
  "terms",
  "address",
  "billingAddress",
  "isDefault",
  "partNumber",
  "sku",
  "creditLimit",
  "balance",
  "creditHold",
]);
export type CustomerColumn = z.infer<typeof CustomerColumn>;

export const REPEATABLE_CUSTOMER_COLUMNS: CustomerColumn[] = [
  "ignore",
  "contact",
  "email",
  "address",
  "billingAddress",
];

/** The optional multipart fields beside `file`. Each replaces what the reader would work out. */
export const CustomerChoices = ImportChoices.pick({ sheet: true, headerRow: true }).extend({
  columns: listOf(CustomerColumn).optional(),
  levels: z
    .string()
    .transform(objectIn)
    .pipe(z.record(z.string(), PercentOff, 'Send a JSON object, such as {"Gold": 12}'))
    .optional()
    .describe('Percent off by level, as JSON: {"Gold": 12}'),
  add: z.stringbool().optional().describe("Adds to the imported customers, in place of replacing them"),
});
export type CustomerChoices = z.infer<typeof CustomerChoices>;

/** Stored. A customer that was imported, or added by hand. */
export const StoredCustomer = z.object({
  /** The account number in the file. */
  number: z.string().default(""),
  name: z.string(),
  contact: z.string(),
  email: z.string(),
  shipTo: z.string(),
  /** Those beside `shipTo`. */
  otherAddresses: z.array(z.string()).default([]),
  priceLevel: z.string(),
  /** Without it, that of the built-in level of this name. */
  percentOff: PercentOff.optional(),
  terms: z.string(),
  partNumbers: z.array(z.object({ partNumber: z.string(), sku: Sku })).default([]),
  credit: Credit.default({ hold: "auto", limit: null, balance: "0.00", unbilledOrders: "0.00" }),
});
export type StoredCustomer = z.infer<typeof StoredCustomer>;

export const CustomersPreview = FilePreview.extend({
  columns: previewColumns(CustomerColumn),
  adds: z.boolean().describe("The file adds to the imported customers. The counts are then of them all"),
  customerCount: z.int(),
  addressCount: z.int(),
  partNumberCount: z.int(),
  levels: z.array(PriceLevel.extend({ customerCount: z.int() })),
  sample: z.array(StoredCustomer),
});
export type CustomersPreview = z.infer<typeof CustomersPreview>;

/** The roles that matter in a supplier's price file. */
export const PRICE_COLUMNS: ColumnRole[] = [
  "ignore",
  "sku",
  "price",
  "unit",
  "packQuantity",
  "pricePer",
  "currency",
  "breaks",
  "breakQuantity",
  "breakPrice",
];

export const PriceChoices = ImportChoices.omit({ currency: true, simulate: true });
export type PriceChoices = z.infer<typeof PriceChoices>;

export const SupplierPrice = z.object({
  sku: Sku,
  name: z.string(),
  unit: z.string(),
  price: Money.describe("The file's, per base unit of the catalog's item"),
  cost: Money.nullable(),
});
export type SupplierPrice = z.infer<typeof SupplierPrice>;

export const PricesPreview = FilePreview.extend({
  ...ImportPreview.pick({ columns: true, ambiguousNumber: true }).shape,
  priceCount: z.int(),
  sample: z.array(SupplierPrice),
});
export type PricesPreview = z.infer<typeof PricesPreview>;
