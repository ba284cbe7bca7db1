import type { DecimalMark } from "@/lib/domain/format";
import { shorten } from "@/lib/platform/process/text";
import { figuresIn } from "./column-content";
import type { Entry, LedgerRow } from "./ledger";
import { isChargeLabel, isTotalLabel } from "./skip-reason";

const COUNTS =
  /\b(?:qty|quantity|pieces|pcs|count|lines|number of|no of|positions|(?:items|parts|components)$)/i;
const TAX = /\b(?:tax(?:es)?|vat|[ghp]st|mwst|ust|tva|iva|btw|gross|brutto|ttc)\b/i;
const HIGHEST_TAX = 0.28;
const MOST_CHARGES = 5;
const MOST_STOPS = 200;

/** A row that is no item, as its words and its figures. Rates are neither. */
function statementOf({ cells, quantityCell = "" }: LedgerRow, mark: DecimalMark) {
  const text = shorten(cells.filter(Boolean).join("\t"), 200);
  const bare = text.replace(/[\d.,]+ ?%/g, "");
  const labels = bare.split("\t").map((cell) => cell.replace(/[^\p{L}&]+/gu, " ").trim());
  const label = labels.find((one) => isTotalLabel(one)) ?? labels.join(" ").trim();
  const isCharge = isChargeLabel(label);
  const isTotal = !isCharge && isTotalLabel(label);
  const figures = figuresIn(bare, mark);
  const [inQuantityColumn] = /^[\d.,' ]+\p{L}*$/u.test(quantityCell) ? figuresIn(quantityCell, mark) : [];
  const count = inQuantityColumn ?? (COUNTS.test(label) ? figures[0] : undefined);
  const money = count === undefined ? figures : figures.toSpliced(figures.indexOf(count), 1);
  return { text: text.replaceAll("\t", " "), isTotal, isCharge, count, money };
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

/** Says which totals of amounts, quantities or lines the items do not add up to. */
export function checkTotals(ledger: LedgerRow[]): string[] {
  const items = ledger.flatMap(({ item }) => item ?? []);
  const mark = ledger.find(({ item }) => item)?.mark ?? ".";
  /** The other rows, by the number of items above them. */
  const stops = new Map<number, ReturnType<typeof statementOf>[]>();
  let above = 0;
  for (const row of ledger) {
    if (row.item) above++;
    else
      stops
        .set(above, stops.get(above) ?? [])
        .get(above)
        ?.push(statementOf(row, mark));
  }
  if (items.length === 0) return [];

  const statements = [...stops.values()].flat();
  const charges = statements.flatMap(({ isCharge, money }) => (isCharge ? money.slice(-1) : []));
  const extras = charges
    .slice(-MOST_CHARGES)
    .reduce((sums, charge) => sums.flatMap((one) => [one, one + charge, one - charge]), [0]);
  const mentionsTax = statements.filter(({ text }) => TAX.test(text));
  const hasUnstatedTax =
    mentionsTax.length > 0 && !mentionsTax.some((one) => one.isCharge && one.money.length > 0);

  const doubts: string[] = [];
  let [lastStop, lastTotal] = [0, 0];
  for (const [end, rows] of [...stops].slice(0, MOST_STOPS)) {
    const totals = rows.filter(({ isTotal }) => isTotal);
    // A total may be of the whole list, of all that is above it, or of its own section.
    const spans = (
      totals.length > 0 ? [items, ...[0, lastTotal, lastStop].map((start) => items.slice(start, end))] : []
    )
      .flatMap((span) => [span, span.filter(({ isFitted }) => isFitted)])
      .filter(({ length }) => length > 0);
    const sums = spans.flatMap(moneySums);
    const isMoneySum = (figure: number) =>
      sums.some(
        (one) =>
          extras.some(
            (extra) =>
              Math.abs(one + extra - figure) <=
              (Number.isInteger(figure) ? 0.5 : 0.011) + items.length * 0.005,
          ) ||
          (hasUnstatedTax && figure > one && figure <= one * (1 + HIGHEST_TAX)),
      );
    const isCount = (figure: number) =>
      spans.some(
        (span) => figure === span.length || figure === sum(span.map(({ quantity }) => quantity ?? 0)),
      );
    const section = items.slice(end === 0 ? 0 : lastTotal, end || undefined);
    // A line without a quantity is asked about anyway.
    const hasQuantities = section.every(({ quantity }) => quantity !== null);

    const miscounted = totals.find(({ count }) => count && !isCount(count) && !isMoneySum(count));
    if (miscounted && hasQuantities) {
      const quantity = sum(section.map((item) => item.quantity ?? 0));
      doubts.push(
        `The request says “${miscounted.text}”, but the lines read number ${section.length}, and their quantities add up to ${quantity}.`,
      );
    }
    const priced = totals.filter(({ money }) => money.some(Boolean));
    const isBorneOut = priced.some(({ money }) =>
      money.some((figure) => isMoneySum(figure) || isCount(figure)),
    );
    if (priced[0] && sums.some(Boolean) && !isBorneOut)
      doubts.push(
        `The request says “${priced[0].text}”, which the lines read do not add up to. A line may be missing or misread.`,
      );
    lastStop = end;
    if (totals.length > 0) lastTotal = end;
  }
  return doubts.slice(0, 3);
}
