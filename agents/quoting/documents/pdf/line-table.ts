import type { OfferDocument } from "@/lib/contracts/offer";
import { formatDate, formatMoney, formatQuantity } from "@/lib/domain/format";
import { replacedNumber } from "@/lib/domain/options";
import { taxRows } from "@/lib/domain/tax";
import {
  ABOUT_OPTIONS,
  discountOf,
  leadTime,
  makeOf,
  type OfferLine,
  TO_BE_CONFIRMED,
} from "@/lib/domain/wording";
import { takeTurns } from "@/lib/platform/process/take-turns";
import type { Cell, PageFlow, Text } from "./page-flow";
import { HAIRLINE, INK, STYLES } from "./styles";

const { total: totalStyle, strong, body, quiet, label, flag } = STYLES;

/** The totals share a page with the last line. */
const TOTALS_HEIGHT = 70;
const TAX_ROW_HEIGHT = 17;

type Column = Omit<Cell, "texts"> & { heading: string; texts: (line: OfferLine) => Text[] };

function columnsOf(flow: PageFlow, { seller, ...document }: OfferDocument): Column[] {
  const lines = [...document.lines, ...document.options];
  /** As wide as its longest entry, so that no figure wraps. */
  const fitted = (heading: string, figure: (line: OfferLine) => string, maxWidth = 110) => {
    const longest = lines.map(figure).reduce((most, text) => (text.length > most.length ? text : most), "");
    const width = Math.min(maxWidth, 4 + Math.max(flow.measure(longest, body), flow.measure(heading, label)));
    return { heading, width, texts: (line: OfferLine): Text[] => [[figure(line), body]] };
  };
  const quantity = fitted("Quantity", (line) => formatQuantity(line.quantity, seller));
  return [
    fitted("Line", (line) => line.number, 48),
    {
      heading: "Item",
      texts: (line) => [
        [line.description, body],
        [
          [
            line.sku && `SKU ${line.sku}`,
            makeOf(line),
            line.customerPartNumber && `Your part ${line.customerPartNumber}`,
          ]
            .filter(Boolean)
            .join("  ·  "),
          quiet,
        ],
        [line.substituteFor && `Substitute for: ${line.substituteFor}`, flag],
        [discountOf(line, seller), quiet],
        ...line.remarks.map((remark): Text => [remark, quiet]),
      ],
    },
    {
      heading: "Ships",
      width: 68,
      texts: ({ promisedDate, leadDays }) => [
        promisedDate === null ? [TO_BE_CONFIRMED, quiet] : [formatDate(promisedDate, seller), body],
        [leadDays === null ? null : leadTime(leadDays), quiet],
      ],
    },
    { ...quantity, align: "right", texts: (line) => [...quantity.texts(line), [line.unit, quiet]] },
    { ...fitted("Unit price", (line) => formatMoney(line.unitPrice, seller)), align: "right" },
    { ...fitted("Amount", (line) => formatMoney(line.amount, seller)), align: "right" },
  ];
}

/** `keep` is the room that the last line needs below it. */
async function drawRows(flow: PageFlow, columns: Column[], lines: OfferLine[], keep: number): Promise<void> {
  const drawHeadings = () =>
    flow.row(
      columns.map((column) => ({ ...column, texts: [[column.heading, label]] })),
      { padding: 4, rule: INK, keep: 40 },
    );
  drawHeadings();
  flow.repeat(drawHeadings);
  const giveWay = takeTurns();
  for (const line of lines) {
    flow.row(
      columns.map((column) => ({ ...column, texts: column.texts(line) })),
      { padding: 5, rule: HAIRLINE, keep: line === lines.at(-1) ? keep : 0 },
    );
    await giveWay();
  }
  flow.repeat(undefined);
}

export async function drawLineTable(flow: PageFlow, document: OfferDocument): Promise<void> {
  const { lines, options, seller, freight } = document;
  const columns = columnsOf(flow, document);
  const taxes = taxRows(document, seller);
  await drawRows(flow, columns, lines, TOTALS_HEIGHT + taxes.length * TAX_ROW_HEIGHT);

  const drawSum = (name: string, amount: string, style: Text[1]) =>
    flow.row(
      [
        { texts: [[name, style]], align: "right" },
        {
          texts: [[formatMoney(amount, seller), style]],
          align: "right",
          width: 24 + flow.measure(formatMoney(document.totalWithTax ?? document.total, seller), totalStyle),
        },
      ],
      { leading: style.size + 8 },
    );
  flow.space(8);
  if (freight !== null) {
    drawSum("Subtotal", document.subtotal, body);
    drawSum("Freight", freight, body);
  }
  const sums = [{ name: "Total, excluding tax", amount: document.total }, ...taxes];
  for (const sum of sums) drawSum(sum.name, sum.amount, sum === sums.at(-1) ? totalStyle : body);

  if (options.length === 0) return;
  flow.space(14);
  flow.row(
    [
      {
        texts: [
          ["Options", strong],
          [ABOUT_OPTIONS, quiet],
        ],
      },
    ],
    { padding: 3, keep: 80 },
  );
  const replaced = replacedNumber(document);
  const labelled = options.map((option) => ({
    ...option,
    remarks: [`In place of line ${replaced(option)}`, ...option.remarks],
  }));
  await drawRows(flow, columns, labelled, 0);
}
