import { stringify } from "csv-stringify/sync";
import writeExcelFile, { type Cell } from "write-excel-file/node";
import { type OfferDocument, shipToOf } from "@/lib/contracts/offer";
import { shownPlaces } from "@/lib/domain/format";
import { choicesIn, replacedNumber } from "@/lib/domain/options";
import { taxRows } from "@/lib/domain/tax";
import { remarksOf, titleOf, TO_BE_CONFIRMED } from "@/lib/domain/wording";

/** A number keeps its decimal spelling, which the CSV writes as it is. */
type Value = string | null | { numeral: string; format: string } | { date: string };

const count = (number: number) => ({ numeral: String(number), format: "General" });

const COLUMNS = [
  { key: "number", heading: "Line", width: 7 },
  { key: "customerPartNumber", heading: "Your part number", width: 18 },
  { key: "sku", heading: "SKU", width: 20 },
  { key: "description", heading: "Description", width: 52 },
  { key: "quantity", heading: "Quantity", width: 11 },
  { key: "unit", heading: "Unit", width: 8 },
  { key: "unitPrice", heading: "Unit price", width: 13 },
  { key: "amount", heading: "Amount", width: 15 },
  { key: "currency", heading: "Currency", width: 10 },
  { key: "leadDays", heading: "Lead time (days)", width: 16 },
  { key: "promisedDate", heading: "Promised date", width: 16 },
  { key: "remarks", heading: "Remarks", width: 48 },
] as const;
/** These follow, each only in a quote that has something for it. */
const FURTHER_COLUMNS = [
  { key: "manufacturer", heading: "Brand", width: 16 },
  { key: "mpn", heading: "Maker's number", width: 20 },
  { key: "priceBeforeDiscount", heading: "Price before discount", width: 21 },
  { key: "discountPercent", heading: "Discount (%)", width: 13 },
  { key: "replaces", heading: "Option in place of line", width: 22 },
  { key: "optionAmount", heading: "Option amount", width: 15 },
] as const;
type Row = Partial<Record<(typeof COLUMNS | typeof FURTHER_COLUMNS)[number]["key"], Value>>;

/** The lines, then freight, then the total, which the amounts above it add up to. Any tax follows. */
function tableOf(document: OfferDocument) {
  const { notQuoted, freight, total, seller } = document;
  const { currency } = seller;
  const money = (numeral: string) => ({
    numeral,
    format: `#,##${(0).toFixed(shownPlaces(numeral, currency))}`,
  });
  const replaced = replacedNumber(document);
  const rows: Row[] = [
    ...choicesIn(document)
      .flat()
      .map((line) => ({
        ...line,
        currency,
        quantity: count(line.quantity),
        unitPrice: money(line.unitPrice),
        // An option stays out of the column that adds up.
        ...("optionFor" in line
          ? { amount: null, optionAmount: money(line.amount), replaces: replaced(line) }
          : { amount: money(line.amount) }),
        priceBeforeDiscount: line.discount && money(line.discount.from),
        discountPercent: line.discount && count(line.discount.percent),
        leadDays: line.leadDays === null ? null : count(line.leadDays),
        promisedDate: line.promisedDate === null ? TO_BE_CONFIRMED : { date: line.promisedDate },
        remarks: remarksOf(line).join("\n"),
      })),
    ...notQuoted.map(({ number, source }) => ({ number, description: source, remarks: "Not quoted" })),
    ...(freight === null ? [] : [{ description: "Freight", amount: money(freight), currency }]),
    { description: "Total, excluding tax", amount: money(total), currency },
    ...taxRows(document, seller).map(({ name, amount }) => ({
      description: name,
      amount: money(amount),
      currency,
    })),
  ];
  const columns = [...COLUMNS, ...FURTHER_COLUMNS.filter(({ key }) => rows.some((row) => row[key]))];
  const table: Value[][] = [
    columns.map(({ heading }) => heading),
    ...rows.map((row) => columns.map(({ key }) => row[key] ?? null)),
  ];
  return { columns, table };
}

function detailsOf(document: OfferDocument): Value[][] {
  const { seller, buyer, needBy } = document;
  return [
    ["Document", titleOf(document)],
    ["From", `${seller.companyName}\n${seller.companyAddress}`],
    ["For", buyer && `${buyer.name}\n${buyer.contact}`],
    ["Ship to", shipToOf(document)],
    ["Your reference", document.reference],
    ["Issued", { date: document.issuedOn }],
    ["Valid through", { date: document.validUntil }],
    ["Needed by", needBy && { date: needBy }],
    ["Terms", document.terms],
    ["Notes", document.notes],
  ];
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. The byte-order mark tells Excel that it is UTF-8. */
export function quoteCsv(document: OfferDocument): Uint8Array {
  const spell = (value: Value) =>
    value === null || typeof value === "string" ? value : "date" in value ? value.date : value.numeral;
  const rows = tableOf(document).table.map((row) => row.map(spell));
  // In some countries a spreadsheet splits at semicolons, where an unquoted ";=" would start a formula.
  return Buffer.from(
    stringify(rows, { bom: true, escape_formulas: true, quoted_match: /[;\t]/, record_delimiter: "windows" }),
  );
}

function cellOf(value: Value, style: { fontWeight?: "bold" }): Cell {
  if (!value) return null;
  const shared = { ...style, alignVertical: "top" } as const;
  if (typeof value === "string") return { ...shared, type: String, value, format: "@", wrap: true };
  if ("date" in value)
    return { ...shared, type: Date, value: new Date(value.date), format: "yyyy-mm-dd", align: "left" };
  return { ...shared, type: Number, value: Number(value.numeral), format: value.format };
}

export function quoteWorkbook(document: OfferDocument): Promise<Uint8Array> {
  const { columns, table } = tableOf(document);
  const boldIf = (isBold: boolean) => (isBold ? ({ fontWeight: "bold" } as const) : {});
  return writeExcelFile([
    {
      sheet: document.draft ? "Lines (draft)" : "Lines",
      columns: columns.map(({ width }) => ({ width })),
      stickyRowsCount: 1,
      data: table.map((row, index) =>
        row.map((value) => cellOf(value, boldIf(index === 0 || index === table.length - 1))),
      ),
    },
    {
      sheet: "Details",
      columns: [{ width: 16 }, { width: 70 }],
      data: detailsOf(document).map((row) => row.map((value, column) => cellOf(value, boldIf(column === 0)))),
    },
  ]).toBuffer();
}
