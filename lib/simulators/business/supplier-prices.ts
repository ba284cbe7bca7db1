import { randomUUID } from "node:crypto";
import type { Workspace } from "@/lib/accounts/workspaces";
import { Decimal, toPrice } from "@/lib/domain/money";
import { unitSize } from "@/lib/domain/units";
import { ProblemError } from "@/lib/platform/http/errors";
import type { Upload } from "@/lib/reading/files/upload";
import { columnContent } from "../catalog-import/column-content";
import type { ColumnRole, ImportResult } from "../catalog-import/contract";
import { wordsOf } from "../catalog-import/headings";
import { enforceRoomFor } from "../catalog-import/import-catalog";
import { headingsIn, type Layout } from "../catalog-import/layout";
import { describeReading, onRows } from "../catalog-import/notes";
import { previewOf, SAMPLE_ITEMS } from "../catalog-import/preview-import";
import { splitCurrency } from "../catalog-import/price-text";
import { readCatalog } from "../catalog-import/read-catalog";
import type { ReadRow } from "../catalog-import/row-reader";
import { BATCH_SIZE, findByCodes, resolveCatalog } from "../catalog-store";
import type { StoredItem } from "../stored-item";
import {
  type Business,
  PRICE_COLUMNS,
  type PriceChoices,
  type PricesPreview,
  type SimulatedSupplier,
  type SupplierPrice,
} from "./contract";
import { businessOf, changeBusiness } from "./stored";

// A supplier's price file is read as a catalog is, and its rows are then looked up in the workspace's own.

const SAMPLE_ROWS = 200;
const MAX_CODE_LENGTH = 100;
/** What the distributor pays, where a list also has the price that the public pays. The earlier, the lower. */
const NET_PRICES = [
  /\b(?:net[st]?|netto\w*|neto)\b/,
  /\b(?:your|contract) (?:unit )?(?:price|cost)\b/,
  /\b(?:dealer|distributor|trade|wholesale)\b/,
];
/** All that such a heading may say, so that "Net kgs" and "Your SKU" are none. */
const PRICE_WORDS =
  /^(?:(?:your|contract|dealer|distributor|trade|wholesale|unit|price|cost|each|ea|prix|precio|preis|net[st]?|netto(?:preis)?|neto|per \w+|ex(?:cl?)? \w+)(?: |$))+$/;

/** Looks codes up in the workspace's catalog. */
type FindItems = (codes: string[]) => Promise<(code: string) => StoredItem | undefined>;

/** A supplier heads its own number "Part no" too, so the column of codes is the one that finds the most items. */
async function withOurCodes(layout: Layout, findItems: FindItems): Promise<Layout> {
  const { headings, rows, roles: found } = layout;
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((_, index) => index % step === 0);
  const content = columnContent(headings, rows);
  const priceWords = headings.map((heading, column) => {
    // KGS is a currency too.
    const words = wordsOf(/\bkgs\b/i.test(heading) ? heading : splitCurrency(heading).rest);
    return PRICE_WORDS.test(words) && content.holdsAmounts(column) ? words : "";
  });
  const net = NET_PRICES.map((name) => priceWords.findIndex((words) => name.test(words)));
  const priceColumn = [found.indexOf("cost"), ...net, found.indexOf("price")].find((column) => column >= 0);

  const codes = found.map((_, column) =>
    column === priceColumn
      ? []
      : [...new Set(sample.map(({ cells }) => cells[column]?.slice(0, MAX_CODE_LENGTH) ?? ""))],
  );
  const itemOf = await findItems(codes.flat());
  const hits = codes.map((column) => column.filter(itemOf).length);
  const most = Math.max(0, ...hits);
  const codeColumn = (hits[found.indexOf("sku")] ?? 0) === most ? found.indexOf("sku") : hits.indexOf(most);

  const roles = found.map((role, column): ColumnRole => {
    if (column === codeColumn) return "sku";
    if (column === priceColumn) return "price";
    return role !== "sku" && role !== "price" && PRICE_COLUMNS.includes(role) ? role : "ignore";
  });
  const otherPrices = [found.indexOf("price"), ...layout.otherPrices].filter(
    (column) => roles[column] === "ignore",
  );
  return { ...layout, roles, otherPrices, otherCodes: [] };
}

/** How many of our base units the row's price is for. Null if nothing says. */
function unitsPriced(
  { item: theirs, contents }: ReadRow,
  ours: StoredItem,
  { roles }: Layout,
): number | null {
  if (theirs.unit === ours.unit || (theirs.unit === "each" && !roles.includes("unit"))) return 1;
  if (!contents) return unitSize(ours, theirs.unit);
  const size = unitSize(ours, contents.of);
  return size && size * contents.count;
}

function missingColumn({ roles, headings }: Layout): string | null {
  if (!roles.includes("sku"))
    return `No column has the catalog's SKUs or makers' numbers. Import the catalog first, or choose the column. ${headingsIn(headings)}`;
  if (!roles.some((role) => ["price", "cost", "breaks", "breakPrice"].includes(role)))
    return `No column is headed as the price. ${headingsIn(headings)}`;
  return null;
}

/** The price of each of our items that a file lists, and the reason for each row that gives none. */
export async function readPrices(
  upload: Upload,
  ownCurrency: string,
  findItems: FindItems,
  choices: PriceChoices = {},
) {
  const reading = await readCatalog(upload, ownCurrency, choices, {
    refine: (layout) => withOurCodes(layout, findItems),
  });
  const { layout, sheets, currency, skipped } = reading;
  const itemOf = await findItems(reading.items.map(({ sku }) => sku));
  const kept = new Map<string, ReadRow & { price: SupplierPrice }>();

  function whySkipped(row: ReadRow): string | null {
    const [item, listed] = [itemOf(row.item.sku), row.item.price ?? row.item.cost];
    if (!item) return "The catalog has no item with its SKU or maker's number.";
    if (!listed) return "It has no price.";
    const { sku, name, unit, cost } = item;
    if (kept.has(sku)) return `It prices ${sku} again, after row ${kept.get(sku)?.row}.`;
    const units = unitsPriced(row, item, layout);
    if (!units)
      return `It is priced per ${row.item.unit} and the catalog's item per ${unit}, and nothing says how many that is.`;
    const price = toPrice(new Decimal(listed).div(units));
    if (Number(price) === 0) return "Its price is too small for six places.";
    const adjustments = row.adjustments.filter((made) => made !== "skuAsName");
    if (units !== 1) adjustments.push("divided");
    kept.set(sku, {
      ...row,
      item: { ...row.item, price },
      adjustments,
      price: { sku, name, unit, price, cost },
    });
    return null;
  }
  for (const row of reading.rows) {
    const reason = whySkipped(row);
    if (reason) skipped.push({ row: row.row, reason });
  }
  skipped.sort((first, second) => first.row - second.row);

  const rows = [...kept.values()];
  const atCost = rows.filter(({ price: { price, cost } }) => cost !== null && new Decimal(price).lte(cost));
  const [first] = skipped;
  const problems = [
    missingColumn(layout),
    currency &&
      currency !== ownCurrency &&
      `The file's prices are in ${currency} and the workspace's in ${ownCurrency}, and nothing is converted.`,
    rows.length === 0 &&
      (first ? `No row could be imported. Row ${first.row}: ${first.reason}` : reading.problem),
  ];
  return {
    ...reading,
    prices: rows.map(({ price }) => price),
    notes: [
      ...describeReading(rows, layout, sheets, currency),
      ...onRows(
        "Where a price is not above your cost, the supplier opens at a simulated price that is",
        atCost,
      ),
    ],
    problem: problems.find((problem) => typeof problem === "string") ?? null,
  };
}

async function readFor({ id, settings }: Workspace, upload: Upload, choices: PriceChoices) {
  const catalog = await resolveCatalog(id);
  return readPrices(upload, settings.currency, (codes) => findByCodes(catalog, codes), choices);
}

function requireSupplier({ suppliers }: Business, slug: string): void {
  if (!suppliers.some((supplier) => supplier.slug === slug))
    throw new ProblemError("not_found", `There is no supplier "${slug}". PATCH /api/business names them.`);
}

function withPrices(business: Business, slug: string, prices: SimulatedSupplier["prices"]) {
  requireSupplier(business, slug);
  return { suppliers: business.suppliers.map((one) => (one.slug === slug ? { ...one, prices } : one)) };
}

export async function previewPrices(
  workspace: Workspace,
  slug: string,
  upload: Upload,
  choices: PriceChoices,
): Promise<PricesPreview> {
  requireSupplier(businessOf(workspace), slug);
  const { prices, ambiguousNumber, ...reading } = await readFor(workspace, upload, choices);
  return {
    ...previewOf(reading),
    ambiguousNumber,
    priceCount: prices.length,
    sample: prices.slice(0, SAMPLE_ITEMS),
  };
}

export async function importPrices(
  workspace: Workspace,
  slug: string,
  upload: Upload,
  choices: PriceChoices,
): Promise<ImportResult> {
  requireSupplier(businessOf(workspace), slug);
  const { prices, skipped, notes, problem } = await readFor(workspace, upload, choices);
  if (problem) throw new ProblemError("unprocessable", problem);
  await enforceRoomFor(workspace.id, prices.length);

  const list = { id: randomUUID(), fileName: upload.name || "Price file", count: prices.length };
  await changeBusiness(workspace.id, async (business, tx) => {
    for (let start = 0; start < prices.length; start += BATCH_SIZE) {
      await tx.$executeRaw`
        INSERT INTO demo_supplier_price ("workspaceId", list, sku, price)
        SELECT ${workspace.id}, ${list.id}, sku, price
        FROM jsonb_to_recordset(${JSON.stringify(prices.slice(start, start + BATCH_SIZE))}::jsonb) AS line(sku text, price text)`;
    }
    return withPrices(business, slug, list);
  });
  return { imported: prices.length, skipped, notes };
}

export const removePrices = (workspaceId: string, slug: string) =>
  changeBusiness(workspaceId, (business) => withPrices(business, slug, null));
