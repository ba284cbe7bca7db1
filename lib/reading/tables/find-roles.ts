import type { ColumnRole } from "@/lib/contracts/reading";
import { describeContent, numberIn, type Content } from "./column-content";
import { headerKind, moneyKind, quantityRank, saysQuantity, type HeaderKind } from "./header-names";
import { isTotalLabel } from "./skip-reason";

type Column = Content & { index: number; header: string; kind: HeaderKind | null };

/** Whether this column times another gives a third, as a quantity and a unit price give an amount. */
function multipliesOut({ index }: Column, columns: Column[], rows: string[][]): boolean {
  const others = columns.filter((column) => column.index !== index && column.numbers > 0.6).slice(0, 8);
  const sample = rows
    .slice(0, 40)
    .map((row) => row.map((cell) => numberIn(cell) ?? 0))
    .filter((row) => row[index]);
  const fits = (price: Column, amount: Column) =>
    sample.filter((row) => {
      const product = (row[index] ?? 0) * (row[price.index] ?? 0);
      return product > 0 && Math.abs(product - (row[amount.index] ?? 0)) < 0.011;
    }).length >
    sample.length * 0.7;
  return others.some((price) => others.some((amount) => price !== amount && fits(price, amount)));
}

const isAmount = (header: string) => moneyKind(header) === "amount" && !saysQuantity(header);

function namedQuantities(columns: Column[]): { named: Column[]; best: Column[] } {
  // Beside a quantity and a price, "Amount" is money even when it is whole.
  const isPriced =
    columns.some(({ kind }) => kind === "money") &&
    columns.some(({ kind, header, filled }) => filled > 0 && kind === "quantity" && !isAmount(header));
  const named = columns.filter(({ kind, header, money, cents, quantities, filled }) => {
    if (kind !== "quantity" || money > 0.3 || (isPriced && isAmount(header))) return false;
    return saysQuantity(header) || (cents < 0.3 && filled > 0 && quantities > 0.5);
  });
  const fullest = Math.max(...named.map(({ filled, quantities }) => filled * quantities));
  const rank = ({ header, filled, quantities }: Column) =>
    quantityRank(header) + (filled * quantities >= fullest * 0.6 ? 10 : 0);
  const top = Math.max(...named.map(rank));
  return { named, best: named.filter((column) => rank(column) === top) };
}

/** Columns of counts whose headers, if they have any, do not say that they are something else. */
function unnamedQuantities(columns: Column[]): Column[] {
  const firstFilled = columns.find(({ filled }) => filled > 0);
  const fullest = Math.max(...columns.map(({ filled }) => filled));
  return columns.filter((column) => {
    const mayCount =
      column.kind === null ||
      column.kind === "number" ||
      column.kind === "unit" ||
      /^total$/i.test(column.header);
    const isIndex = column.isSequence && (column === firstFilled || column.kind === "number");
    return mayCount && !isIndex && column.counts >= 0.7 && column.filled >= fullest / 2;
  });
}

/** Of columns that could each be the quantity, the one beside the units or the one that the amounts bear out. */
function settleTie(tied: Column[], columns: Column[], rows: string[][]): Column | undefined {
  const agree = rows.every((row) => new Set(tied.map(({ index }) => row[index])).size <= 1);
  if (agree) return tied[0];
  const besideUnits = tied.filter(({ index }) => columns[index + 1]?.units === 1);
  const borneOut = tied.slice(0, 8).filter((column) => multipliesOut(column, columns, rows));
  return [besideUnits, borneOut].find(({ length }) => length === 1)?.[0];
}

function roleOf(column: Column, namesQuantity: boolean): ColumnRole {
  const { kind, filled, isSequence, numbers, codes, units, links, designators } = column;
  if (filled === 0 || links > 0.5) return "ignored";
  switch (kind) {
    case "description":
      return "description";
    case "detail":
      // An ERP's "Material" column holds its item numbers.
      return /^material$/i.test(column.header) && codes > 0.8 ? "part" : "description";
    case "part":
      if (isSequence && codes < 0.5) return "line";
      if (namesQuantity && column.isNumbering && /^item/i.test(column.header)) return "line";
      return codes < 0.2 && column.words > 0.8 && designators > 0.8 ? "ignored" : "part";
    case "line":
      return numbers > 0.5 || column.isNumbering ? "line" : "ignored";
    case "unit":
    case "quantity":
      return units > 0.5 || (kind === "unit" && column.words > 0.5) ? "unit" : "ignored";
    case "name":
    case "number":
    case null:
      if (isSequence && codes < 0.5) return "line";
      if (kind !== null && namesQuantity && column.isNumbering) return "line";
      if (units > 0.7) return "unit";
      if (designators > 0.6) return "ignored";
      if (codes > 0.6 && column.money === 0) return "part";
      if (kind === "name") return numbers > 0.8 ? "part" : "description";
      return column.header === "" && column.words > 0.5 && column.money < 0.5 ? "description" : "ignored";
    default:
      return "ignored";
  }
}

const namesOf = (columns: Column[]) =>
  columns.map(({ header, index }) => (header ? `“${header}”` : `column ${index + 1}`)).join(" or ");

/** The one column of counts that, times a price, gives the amounts. */
function borneOutQuantity(columns: Column[], rows: string[][]): Column | undefined {
  const found = columns
    .filter(
      ({ kind, money, numbers, index }) =>
        [null, "number", "unit", "quantity"].includes(kind) &&
        money === 0 &&
        numbers > 0.6 &&
        rows.some((row) => (numberIn(row[index] ?? "") ?? 1) !== 1),
    )
    .slice(0, 8)
    .filter((column) => multipliesOut(column, columns, rows));
  const counting = found.filter(({ counts }) => counts >= 0.7);
  return [found, counting].find(({ length }) => length === 1)?.[0];
}

type Choice = { quantity?: Column; notice?: string; doubt?: string };

function chooseQuantity(columns: Column[], rows: string[][]): Choice {
  const { named, best } = namedQuantities(columns);
  const unnamed = unnamedQuantities(columns);
  const candidates = named.length > 0 ? best : unnamed;
  const quantity = settleTie(candidates, columns, rows);
  const isUnproven = !quantity || !multipliesOut(quantity, columns, rows);
  const numbersRows = isUnproven && quantity?.isSequence && quantity.isNumbering && rows.length > 2;
  const borneOut = isUnproven || named.length === 0 ? borneOutQuantity(columns, rows) : undefined;
  if (borneOut) {
    const finding = `Quantities were read from ${namesOf([borneOut])}, which fits the prices and amounts.`;
    if (named.every(({ header }) => isAmount(header)) || numbersRows)
      return { quantity: borneOut, notice: borneOut.header && finding };
    // Beside a named quantity, a column of another name may count packs, and one per assembly may be priced too.
    if (borneOut.header === "" || (named.includes(borneOut) && !/\bper\b|\//i.test(borneOut.header)))
      return { quantity: borneOut, doubt: `${finding} They may be in ${namesOf(best)}.` };
  }
  if (candidates.length === 0) return {};
  if (!quantity) return { doubt: `The quantity may be in ${namesOf(candidates)}. Choose the column.` };
  const name = namesOf([quantity]);
  const rivals = unnamed.filter(
    (column) => column !== quantity && !column.isSequence && moneyKind(column.header) === null,
  );
  if (numbersRows && rivals.length > 0)
    return {
      quantity,
      doubt: `Quantities were read from ${name}, but they run like line numbers. They may be in ${namesOf(rivals)}.`,
    };
  const passedOver = named.filter((column) => column !== quantity && column.filled > 0);
  if (passedOver.length > 0)
    return { quantity, notice: `Quantities were read from ${name}, not from ${namesOf(passedOver)}.` };
  const isGuess = named.length === 0 && quantity.header !== "" && columns[quantity.index + 1]?.units !== 1;
  return { quantity, doubt: isGuess ? `No column is headed as a quantity, so ${name} was used.` : undefined };
}

/** Gives each column a role, by its header and by what is in it. */
export function findRoles(
  header: string[],
  rows: string[][],
): { roles: ColumnRole[]; notices: string[]; doubts: string[] } {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), header.length);
  const itemRows = rows.filter(
    (row) => row.filter(Boolean).length > 1 && !isTotalLabel(row.find(Boolean) ?? ""),
  );
  const columns = Array.from({ length: width }, (_, index): Column => {
    const name = header[index] ?? "";
    const cells = (itemRows.length > 0 ? itemRows : rows).map((row) => row[index] ?? "");
    return { ...describeContent(cells), index, header: name, kind: headerKind(name) };
  });

  const roles = columns.map((column) => roleOf(column, header.some(saysQuantity)));
  const hasNamedItem = columns.some(
    ({ kind, index }) => kind !== null && kind !== "detail" && roles[index] === "description",
  );
  for (const { index, header: name, kind, words, links, designators } of columns) {
    // A drawing's "Type" or "Item" beside a description is a mark such as A2.
    const isMark =
      kind === "name" &&
      columns.some((other) => other.kind === "description") &&
      itemRows.every((row) => (row[index] ?? "").length < 4);
    if (isMark && roles[index] === "description") roles[index] = "ignored";
    if (hasNamedItem && name === "" && roles[index] === "description") roles[index] = "ignored";
    const mayName =
      kind === null && roles[index] === "ignored" && words > 0.5 && links < 0.5 && designators < 0.6;
    if (!hasNamedItem && mayName) roles[index] = "description";
  }

  const { quantity, notice, doubt } = chooseQuantity(columns, itemRows);
  if (quantity) roles[quantity.index] = "quantity";
  return { roles, notices: notice ? [notice] : [], doubts: doubt ? [doubt] : [] };
}
