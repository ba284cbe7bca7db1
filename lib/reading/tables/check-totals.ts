import type { DecimalMark } from "@/lib/domain/format";
import { shorten } from "@/lib/platform/process/text";
import { figuresIn } from "./column-content";
import type { Entry, LedgerRow } from "./rows";
import { isChargeLabel, isTotalLabel } from "./skip-reason";

const COUNTS =
  /\b(?:qty|quantity|pieces|pcs|count|lines|number of|no of|positions|(?:items|parts|components)$)/i;
const RATE = /[\d.,]+ ?%/g;
const IDENTIFIER = /\b(?:no|nr|id|number|reg|registration|date|address|terms)\b/i;
const TAX = /\b(?:tax(?:es)?|vat|[ghp]st|mwst|ust|tva|iva|btw|gross|brutto|ttc)\b/i;
const DISCOUNT = /\b(?:discount|rabatt|remise)\b/i;
const HIGHEST_TAX = 0.28;
const TAX_STEP = 0.0025;
const MOST_CHARGES = 5;
const MOST_STOPS = 200;
const MOST_TOTALS = 10;

/** A row that is no item, as its words and its figures. */
function statementOf({ cells, quantityCell = "" }: LedgerRow, mark: DecimalMark) {
  const text = shorten(cells.filter(Boolean).join("\t"), 200);
  const bare = text.replace(RATE, "");
  const rates = figuresIn(text.match(RATE)?.join(" ") ?? "", mark).map((percent) => percent / 100);
  const labels = bare.split("\t").map((cell) => cell.replace(/[^\p{L}&]+/gu, " ").trim());
  const label = labels.find((one) => isTotalLabel(one)) ?? labels.join(" ").trim();
  // Taxes go by many names, but a rate beside a figure shows one.
  const isCharge =
    (isChargeLabel(label) || (rates.length > 0 && !isTotalLabel(label) && label.length < 30)) &&
    !IDENTIFIER.test(label);
  const isTotal = !isCharge && isTotalLabel(label);
  const figures = figuresIn(bare, mark);
  const [inQuantityColumn] = /^[\d.,' ]+\p{L}*$/u.test(quantityCell) ? figuresIn(quantityCell, mark) : [];
  const count = inQuantityColumn ?? (COUNTS.test(label) ? figures[0] : undefined);
  const money = count === undefined ? figures : figures.toSpliced(figures.indexOf(count), 1);
  return { text: text.replaceAll("\t", " "), isTotal, isCharge, count, money, rates };
}

const sum = (numbers: number[]) => Number(numbers.reduce((total, number) => total + number, 0).toFixed(6));

/** What a total of these items may be: that of a column, or of a column of prices times the quantities. */
function moneySums(items: Entry[]): number[] {
  const width = Math.max(0, ...items.map(({ money }) => money.length));
  return Array.from({ length: width }, (_, back) => [
    sum(items.map(({ money }) => money.at(-1 - back) ?? 0)),
    sum(items.map(({ money, quantity }) => (money.at(-1 - back) ?? 0) * (quantity ?? 0))),
  ]).flat();
}

type Statement = ReturnType<typeof statementOf>;

/** Tells whether a figure is a sum, with any of the charges that the sheet lists, or with a tax that it only mentions. */
function totalTest(statements: Statement[], rounding: number) {
  const extras = statements
    .flatMap(({ isCharge, money }) => (isCharge ? money.slice(-1) : []))
    .slice(-MOST_CHARGES)
    .reduce((sums, charge) => sums.flatMap((one) => [one, one + charge, one - charge]), [0]);
  const aboutTax = statements.filter(({ text }) => TAX.test(text));
  const statedRates = aboutTax.flatMap(({ rates }) => rates).slice(-MOST_CHARGES);
  const discounts = statements.flatMap(({ text, rates }) => (DISCOUNT.test(text) ? rates : [])).slice(-1);
  const factors = [0, ...discounts].flatMap((off) => [0, ...statedRates].map((tax) => (1 - off) * (1 + tax)));
  const isTaxUnstated =
    aboutTax.length > 0 &&
    statedRates.length === 0 &&
    !aboutTax.some(({ isCharge, money }) => isCharge && money.length > 0);
  return (itemSum: number, figure: number) =>
    extras.some((extra) => {
      const net = itemSum + extra;
      const roundRate = Math.round((figure / net - 1) / TAX_STEP) * TAX_STEP;
      const mayBeTax = isTaxUnstated && roundRate > 0 && roundRate <= HIGHEST_TAX;
      const isNear = (total: number) => Math.abs(total - figure) <= 0.011 + rounding;
      return (
        Math.round(net) === figure ||
        [...factors, ...(mayBeTax ? [1 + roundRate] : [])].some((factor) => isNear(net * factor))
      );
    });
}

/** The rows that are no items, by the number of items above them. */
function statementsOf(ledger: LedgerRow[]): Map<number, Statement[]> {
  const mark = ledger.find(({ item }) => item)?.mark ?? ".";
  const stops = new Map<number, Statement[]>();
  let above = 0;
  for (const row of ledger) {
    if (row.item) above++;
    else if (stops.has(above)) stops.get(above)?.push(statementOf(row, mark));
    else stops.set(above, [statementOf(row, mark)]);
  }
  return stops;
}

const quantityOf = (items: Entry[]) => sum(items.map(({ quantity }) => quantity ?? 0));

/** Says which totals of amounts, quantities or lines the items do not add up to. */
export function checkTotals(ledger: LedgerRow[]): string[] {
  const items = ledger.flatMap(({ item }) => item ?? []);
  if (items.length === 0) return [];
  const stops = statementsOf(ledger);
  const comesTo = totalTest([...stops.values()].flat(), items.length * 0.005);

  const doubts: string[] = [];
  let [lastStop, lastTotal] = [0, 0];
  for (const [end, statements] of [...stops].slice(0, MOST_STOPS)) {
    const totals = statements.filter(({ isTotal }) => isTotal).slice(0, MOST_TOTALS);
    const starts = [0, lastTotal, lastStop];
    lastStop = end;
    if (totals.length === 0) continue;
    const section = items.slice(lastTotal, end || undefined);
    lastTotal = end;

    // A total may be of the whole list, of all that is above it, or of its own section.
    const spans = [items, ...starts.map((start) => items.slice(start, end))]
      .flatMap((span) => [span, span.filter(({ isFitted }) => isFitted)])
      .filter(({ length }) => length > 0);
    const sums = [...new Set(spans.flatMap(moneySums))].filter(Boolean);
    const counts = spans.flatMap((span) => [span.length, quantityOf(span)]);
    const isBorneOut = (figure: number) =>
      counts.includes(figure) || sums.some((one) => comesTo(one, figure));

    const miscounted = totals.find(({ count }) => count && !isBorneOut(count));
    // A line without a quantity is asked about anyway.
    if (miscounted && section.every(({ quantity }) => quantity !== null)) {
      doubts.push(
        `The request says “${miscounted.text}”, but the lines read number ${section.length}, and their quantities add up to ${quantityOf(section)}.`,
      );
    }
    const priced = totals.filter(({ money }) => money.some(Boolean));
    if (priced[0] && sums.length > 0 && !priced.some(({ money }) => money.some(isBorneOut))) {
      doubts.push(
        `The request says “${priced[0].text}”, which the lines read do not add up to. A line may be missing or misread.`,
      );
    }
  }
  return doubts.slice(0, 3);
}
