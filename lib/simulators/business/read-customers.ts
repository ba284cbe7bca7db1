import { enforceLimit } from "@/lib/config/limits";
import { emailsIn } from "@/lib/contracts/customer";
import { toAmount, writtenPlaces } from "@/lib/domain/money";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { shorten } from "@/lib/platform/process/text";
import { readTables } from "@/lib/reading/files/read-tables";
import type { Upload } from "@/lib/reading/files/upload";
import type { SkippedRow } from "../catalog-import/contract";
import { MAX_TITLE_ROWS } from "../catalog-import/find-layout";
import { headingsIn } from "../catalog-import/layout";
import { onRows } from "../catalog-import/notes";
import { refuseIfCutShort } from "../catalog-import/read-catalog";
import { RowProblem } from "../catalog-import/row-reader";
import { BASE_LEVEL, PRICE_LEVELS } from "../data/price-levels";
import { type CustomerChoices, type CustomersPreview, nameKey, type StoredCustomer } from "./contract";
import { type CustomerLayout, findCustomerLayouts, namesCustomers } from "./customer-columns";
import { type CustomerRow, customerRowReader } from "./customer-row";

/** Each quote keeps a copy of its customer. */
const MAX_ADDRESSES = 200;
const MAX_EMAILS = 20;
const BASE_NAMES = /^(?:(?:base|list)(?: price)?)?$/i;
/** The percentage in "Cost plus 15%" is not one off the price. */
const MARKUP = /\+\s*\d|\b(?:plus|cost|mark-? ?up|margin|over|above|surcharge)\b/i;

type Note = (what: string, row: number) => void;

/** All the rows of one customer. Of a detail that they give twice, the first counts. */
type Gathered = Omit<CustomerRow, "address" | "isDefault" | "partNumbers"> & {
  addresses: string[];
  partNumbers: Map<string, StoredCustomer["partNumbers"][number]>;
};

const enforceRows = (rows: number) =>
  enforceLimit("MAX_CUSTOMER_ROWS", rows, "The list of customers", "rows");

const gathered = ({ credit, ...customer }: StoredCustomer): Gathered => ({
  ...customer,
  ...credit,
  emails: emailsIn(customer.email),
  level: customer.priceLevel,
  percentOff: customer.percentOff ?? null,
  billingAddress: "",
  addresses: [customer.shipTo, ...customer.otherAddresses].filter(Boolean),
  partNumbers: new Map(customer.partNumbers.map((pair) => [nameKey(pair.partNumber), pair])),
});

function addRow(customer: Gathered, row: CustomerRow, note: (what: string) => void): void {
  for (const field of ["level", "terms"] as const) {
    if (customer[field] && row[field] && nameKey(customer[field]) !== nameKey(row[field]))
      note(`Where a customer's rows differ in its ${field}, the first counts`);
  }
  for (const field of ["number", "contact", "level", "terms", "billingAddress"] as const)
    customer[field] ||= row[field];
  customer.percentOff ??= row.percentOff;
  customer.limit ??= row.limit;
  customer.balance ??= row.balance;
  customer.hold ??= row.hold;
  customer.emails = [...new Set([...customer.emails, ...row.emails])].slice(0, MAX_EMAILS);

  const others = customer.addresses.filter((address) => nameKey(address) !== nameKey(row.address));
  if (others.length >= MAX_ADDRESSES) note(`A customer keeps its first ${MAX_ADDRESSES} addresses`);
  else if (row.address && row.isDefault) customer.addresses = [row.address, ...others];
  else if (row.address && others.length === customer.addresses.length) customer.addresses.push(row.address);

  for (const pair of row.partNumbers) {
    const earlier = customer.partNumbers.get(nameKey(pair.partNumber));
    if (!earlier) customer.partNumbers.set(nameKey(pair.partNumber), pair);
    else if (nameKey(earlier.sku) !== nameKey(pair.sku))
      note("Where a part number has two SKUs, the first counts");
  }
}

/** Knows a customer by its account number, or else by its name. */
function customerList(start: Gathered[]) {
  const all: Gathered[] = [];
  const [byNumber, byName] = [new Map<string, Gathered>(), new Map<string, Gathered>()];
  function add(customer: Gathered): Gathered {
    all.push(customer);
    if (customer.number) byNumber.set(nameKey(customer.number), customer);
    if (!byName.has(nameKey(customer.name))) byName.set(nameKey(customer.name), customer);
    return customer;
  }
  start.forEach(add);

  function find({ number, name }: CustomerRow): Gathered | undefined {
    // QuickBooks lists a job as "Customer:Job".
    const named = byName.get(nameKey(name)) ?? byName.get(nameKey(name.split(":")[0] ?? ""));
    const numbered = byNumber.get(nameKey(number));
    if (!numbered) return number && named?.number ? undefined : named;
    if (name && ![name, name.split(":")[0] ?? ""].some((one) => nameKey(one) === nameKey(numbered.name)))
      throw new RowProblem(`Its number, ${number}, is already that of ${numbered.name}.`);
    return numbered;
  }
  return { all, add, find };
}

async function readSheet(
  layout: CustomerLayout,
  list: ReturnType<typeof customerList>,
  mayAdd: boolean,
  note: Note,
) {
  const readRow = customerRowReader(layout, note);
  const skipped: SkippedRow[] = [];
  let above: Gathered | undefined;

  function customerOf(row: CustomerRow): Gathered {
    if (!row.name && !row.number) {
      // A report names a customer once, above its further addresses and part numbers.
      if (above && (row.address || row.partNumbers.length > 0) && !row.terms && !row.level) return above;
      throw new RowProblem("It has no customer's name.");
    }
    const known = list.find(row);
    if (known) return known;
    if (!row.name || !mayAdd)
      throw new RowProblem(`There is no customer "${row.name || row.number}" in the list.`);
    return list.add({ ...row, addresses: [], partNumbers: new Map() });
  }

  const giveWay = takeTurns();
  for (const written of layout.rows) {
    try {
      const row = readRow(written);
      above = customerOf(row);
      addRow(above, row, (what) => note(what, written.number));
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      skipped.push({ row: written.number, reason: error.message });
      // The rows under a skipped customer are not those of the one before it.
      if (written.cells[0] !== layout.headings[0] || written.cells[1] !== layout.headings[1])
        above = undefined;
    }
    await giveWay();
  }
  return skipped;
}

const BUILT_IN = new Map([...PRICE_LEVELS].map(([name, percentOff]) => [nameKey(name), percentOff]));

/** A level's percentage is the one chosen, or else the file's, or else that of the built-in level of its name. */
function findLevels(customers: Gathered[], chosen: CustomerChoices["levels"] = {}) {
  const choices = new Map(Object.entries(chosen).map(([name, percentOff]) => [nameKey(name), percentOff]));
  const groups = new Map<string, { name: string; members: Gathered[] }>();
  for (const customer of customers) {
    if (BASE_NAMES.test(customer.level))
      customer.level = customer.percentOff ? `${customer.percentOff}% off` : BASE_LEVEL;
    const group = groups.get(nameKey(customer.level)) ?? { name: customer.level, members: [] };
    groups.set(nameKey(customer.level), group);
    group.members.push(customer);
  }

  const levels: CustomersPreview["levels"] = [];
  const unstated: string[] = [];
  for (const [key, { name, members }] of groups) {
    const inName =
      !MARKUP.test(name) && /(?<![\d.,])(\d\d?(?:[.,]\d+)?) ?%/.exec(name)?.[1]?.replace(",", ".");
    const inFile =
      members.find((member) => member.percentOff !== null)?.percentOff ??
      (inName ? Number(inName) : undefined);
    const percentOff = name === BASE_LEVEL ? 0 : (choices.get(key) ?? inFile ?? BUILT_IN.get(key) ?? 0);
    for (const member of members) {
      member.level = name;
      member.percentOff = choices.has(key) ? percentOff : (member.percentOff ?? percentOff);
    }
    if (name === BASE_LEVEL) continue;
    levels.push({ name, percentOff, customerCount: members.length });
    if (!choices.has(key) && inFile === undefined) unstated.push(`${name} ${percentOff}%`);
  }
  const note = `The file gives no discount for these levels, so check them: ${shorten(unstated.join(", "), 300)}.`;
  return { levels, notes: unstated.length > 0 ? [note] : [] };
}

const money = (amount: string) => toAmount(amount, Math.max(2, writtenPlaces(amount)));

function stored({ addresses: [shipTo, ...otherAddresses], ...customer }: Gathered): StoredCustomer {
  const { number, name, contact, terms, hold, limit, balance } = customer;
  return {
    number,
    name,
    contact,
    email: customer.emails.join(", "),
    shipTo: shipTo ?? customer.billingAddress,
    otherAddresses,
    priceLevel: customer.level,
    percentOff: customer.percentOff ?? 0,
    terms,
    partNumbers: [...customer.partNumbers.values()],
    credit: {
      hold: hold ?? "auto",
      limit: limit && money(limit),
      balance: money(balance ?? "0"),
      unbilledOrders: "0.00",
    },
  };
}

/** A list of part numbers alone, or one without names, can only add to customers that are there. */
const isSupplement = ({ roles }: CustomerLayout) =>
  !roles.includes("name") ||
  (roles.includes("partNumber") &&
    roles.every((role) => ["ignore", "number", "name", "partNumber", "sku"].includes(role)));

function whyUnusable({ roles, rows }: CustomerLayout, skipped: SkippedRow[]): string | null {
  const [first] = skipped;
  if (roles.includes("sku") && roles.every((role) => ["ignore", "number", "name", "sku"].includes(role)))
    return "This looks like a list of items, not of customers. If it is not, choose the column of their part numbers.";
  if (rows.length === 0) return "The file has headings, but no customers under them.";
  return first && skipped.length === rows.length
    ? `No row could be imported. Row ${first.row}: ${first.reason}`
    : null;
}

/** A file's customers, and the reason for each row that gives none. `current` are those that it may add to. */
export async function readCustomers(
  upload: Upload,
  choices: CustomerChoices = {},
  current: StoredCustomer[] = [],
) {
  const tables = await readTables(upload, (filledRows) => enforceRows(filledRows - MAX_TITLE_ROWS));
  const { main: layout, further } = findCustomerLayouts(tables, choices);
  enforceRows(layout.rows.length);
  const adds = current.length > 0 && (choices.add ?? (namesCustomers(layout) && isSupplement(layout)));
  const hasNames = layout.roles.includes("name") || (adds && namesCustomers(layout));
  if (hasNames) refuseIfCutShort(upload, layout);

  const list = customerList(adds ? current.map(gathered) : []);
  const noted = new Map<string, { row: number }[]>();
  const note: Note = (what, row) => noted.get(what)?.push({ row }) ?? noted.set(what, [{ row }]);
  const skipped = hasNames ? await readSheet(layout, list, true, note) : [];
  const skippedElsewhere: SkippedRow[] = [];
  for (const sheet of further) {
    const where = `Sheet "${sheet.table.name}": `;
    const rows = await readSheet(sheet, list, false, (what, row) => note(where + what, row));
    skippedElsewhere.push(...rows.map(({ row, reason }) => ({ row, reason: where + reason })));
  }
  const { levels, notes } = findLevels(list.all, choices.levels);
  const customers = list.all.map(stored);
  enforceRows(customers.reduce((rows, { partNumbers }) => rows + Math.max(1, partNumbers.length), 0));

  const sheets = tables.filter(({ rows }) => rows.length > 0).map(({ name }) => name);
  const read = [layout, ...further].map(({ table }) => table.name);
  const unread = sheets.filter((name) => !read.includes(name));
  const unused = layout.headings.filter((heading, column) => heading && layout.roles[column] === "ignore");
  if (further.length > 0) notes.push(`These sheets were read: ${shorten(read.join(", "), 300)}.`);
  if (unread.length > 0) notes.push(`These sheets were not read: ${shorten(unread.join(", "), 300)}.`);
  if (hasNames && unused.length > 0)
    notes.push(`These columns were not used: ${shorten(unused.join(", "), 300)}.`);
  for (const [what, rows] of noted) notes.push(...onRows(what, rows));

  const problem = hasNames
    ? whyUnusable(layout, skipped)
    : `No column is headed as the customer's name. ${headingsIn(layout.headings)}`;
  return {
    layout,
    sheets,
    customers,
    levels,
    adds,
    skipped: [...skipped, ...skippedElsewhere],
    notes,
    problem,
  };
}
