import { z } from "zod";
import { SimulatedField } from "@/lib/contracts/catalog";
import { Handle } from "@/lib/contracts/values";
import { WorkspaceBody } from "@/lib/contracts/workspace";
import { StoredItem } from "../stored-item";

export const ColumnRole = z.enum([
  "ignore",
  "sku",
  "name",
  "description",
  "manufacturer",
  "mpn",
  "unit",
  "price",
  "cost",
  "pricePer",
  "currency",
  "stock",
  "breaks",
  "breakQuantity",
  "breakPrice",
  "packs",
  "orderMultiple",
  "rowType",
  "options",
  "spareSku",
  "packQuantity",
  "vendor",
  "stock2",
  "stock3",
  "stock4",
  "stock5",
]);
export type ColumnRole = z.infer<typeof ColumnRole>;

/** By warehouse. */
export const STOCK_ROLES: ColumnRole[] = ["stock", "stock2", "stock3", "stock4", "stock5"];

/** Several columns may share one of these roles. */
export const REPEATABLE_ROLES: ColumnRole[] = ["ignore", "breakQuantity", "breakPrice", "options"];

export const listOf = <Entry extends z.ZodType<string, string>>(entry: Entry) =>
  z
    .string()
    .transform((list) => list.split(",").map((word) => word.trim()))
    .pipe(z.array(entry));

/** The optional multipart fields beside `file`. Each replaces what the reader would work out. */
export const ImportChoices = z.object({
  sheet: z.string().optional(),
  /** The file's own row number, or 0 for a list without headings. */
  headerRow: z.coerce.number().int().nonnegative().optional(),
  columns: listOf(ColumnRole).optional(),
  decimalMark: z.enum([".", ","]).optional(),
  currency: WorkspaceBody.shape.currency,
  simulate: listOf(SimulatedField).optional(),
});
export type ImportChoices = z.infer<typeof ImportChoices>;

export const SkippedRow = z.object({ row: z.int(), reason: z.string() });
export type SkippedRow = z.infer<typeof SkippedRow>;

export const previewColumns = <Role extends z.ZodType<string>>(role: Role) =>
  z.array(z.object({ heading: z.string(), role, examples: z.array(z.string()) }));

/** What the preview of any file says. */
export const FilePreview = z.object({
  sheets: z.array(z.string()),
  sheet: z.string(),
  headerRow: z.int(),
  /** Why the file cannot be imported with these choices. */
  problem: z.string().nullable(),
  skippedCount: z.int(),
  firstSkipped: z.array(SkippedRow),
  notes: z.array(z.string()),
});
export type FilePreview = z.infer<typeof FilePreview>;

export const ImportPreview = FilePreview.extend({
  columns: previewColumns(ColumnRole),
  itemCount: z.int(),
  sample: z.array(StoredItem),
  /** Null where the file names none. */
  currency: z.string().nullable(),
  /** A number that only `decimalMark` can settle. */
  ambiguousNumber: z.string().nullable(),
  /** How many items could be given each simulated figure. */
  missing: z.record(SimulatedField, z.int()),
});
export type ImportPreview = z.infer<typeof ImportPreview>;

export const ImportResult = z.object({
  imported: z.int(),
  skipped: z.array(SkippedRow),
  notes: z.array(z.string()),
});
export type ImportResult = z.infer<typeof ImportResult>;

export const ImportProgress = z.object({
  stage: z.enum(["reading", "saving", "indexing"]),
  done: z.int(),
  total: z.int(),
});
export type ImportProgress = z.infer<typeof ImportProgress>;

/** What an import streams to a client that accepts `text/event-stream`. */
export const ImportEvent = z.discriminatedUnion("type", [
  ImportProgress.extend({ type: z.literal("progress") }),
  ImportResult.extend({ type: z.literal("imported") }),
  z.object({ type: z.literal("failed"), detail: z.string() }),
]);
export type ImportEvent = z.infer<typeof ImportEvent>;

export const CurrentCatalog = z.object({
  version: z.string().optional(),
  name: z.string(),
  itemCount: z.int(),
  /** Null for the demo's catalog. */
  importedAt: z.string().nullable(),
  /** The name of the catalog that undo goes back to. */
  undoesTo: z.string().nullable(),
  sample: z.array(StoredItem),
});
export type CurrentCatalog = z.infer<typeof CurrentCatalog>;

export const VersionBody = z.object({
  version: Handle.optional().describe("The version that you mean. If the next is another, the reply is 409"),
});

export const RedoReply = z.object({ redo: z.object({ version: z.string(), name: z.string() }).nullable() });
export type RedoReply = z.infer<typeof RedoReply>;
