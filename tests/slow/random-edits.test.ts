import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Quote } from "@/lib/contracts/quote";
import { Decimal, sumAmounts } from "@/lib/domain/money";
import { pdfText, sheetRows } from "../support/documents";
import { link } from "../support/ordering";
import { openShop } from "../support/shop-catalog";

const sku = fc.constantFrom("PULLEY", "SHIM", "HUB", "MOTOR", "MOTOR", "CHAIN");
const quantity = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 400 }));
const price = fc.integer({ min: 1, max: 200_000_000 }).map((millionths) => (millionths / 1e6).toFixed(6));
const percent = fc.integer({ min: 1, max: 400 }).map((tenths) => tenths / 10);
const lineId = fc.constantFrom("L1", "L2", "L3");
const onLine = (fields) => fc.record({ op: fc.constant("set_line"), lineId, ...fields });

const change = fc.oneof(
  onLine({ quantity }),
  onLine({ sku }),
  onLine({ unitPrice: price }),
  onLine({ discountPercent: percent }),
  onLine({ backorder: fc.boolean() }),
  fc.record({ op: fc.constant("set_details"), discountPercent: percent }),
  fc.record({ op: fc.constant("add_item"), sku, quantity }),
  fc.record({ op: fc.constant("set_details"), freight: price, customerId: fc.constantFrom(null, "C-1003") }),
);

/** Above the lines' quantities, so that none repeats its line. */
const options = fc.uniqueArray(
  fc.record({
    op: fc.constant("add_option"),
    lineId,
    sku: fc.constantFrom("PULLEY", "HUB", "CHAIN"),
    quantity: fc.integer({ min: 401, max: 450 }),
  }),
  { maxLength: 3, selector: ({ quantity: count }) => count },
);

const scenario = fc.record({
  lines: fc.array(fc.tuple(quantity, sku), { minLength: 3, maxLength: 4 }),
  changes: fc.array(change, { minLength: 3, maxLength: 8 }),
  options,
  picks: fc.boolean(),
  taxRate: fc.integer({ min: 0, max: 27_000 }).map((thousandths) => thousandths / 1000),
  currency: fc.constantFrom(["USD", 2], ["USD", 2], ["JPY", 0], ["KWD", 3]),
});

const total = (parts) => parts.reduce((sum, part) => sum + part.quantity, 0);
const amountsOf = (lines) => lines.map(({ amount }) => amount);
const grouped = (amount) => amount.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
const figuresIn = (text) => text.match(/\d[\d,]*(?:\.\d+)?/g);

/** Worked out apart from the product's own function. */
function taxed(amount, taxPercent, places) {
  if (taxPercent === null) return { tax: null, totalWithTax: null };
  const tax = new Decimal(amount).times(taxPercent).div(100).toFixed(places);
  return { tax, totalWithTax: new Decimal(amount).plus(tax).toFixed(places) };
}

function columnOf(rows, heading) {
  const column = rows[0].indexOf(heading);
  return rows.map((row) => Number.parseFloat(row[column])).filter((figure) => !Number.isNaN(figure));
}

const pageText = async (desk, { offer }) =>
  (await (await fetch(`${desk.url}/offers/${offer.offerToken}`)).text()).replaceAll(
    /<script.*?<\/script>|<[^>]*>/gs,
    " ",
  );

test("whatever edits arrive while the agent works, the quote settles, and every copy of it agrees to the minor unit", async () => {
  const seen = { taxed: 0, untaxed: 0, discounted: 0, picked: 0 };
  await fc.assert(
    fc.asyncProperty(
      scenario,
      async ({ lines, changes, picks, taxRate, currency: [currency, places], ...drawn }) => {
        const taxPercent = (seen.taxed + seen.untaxed) % 3 === 2 ? null : taxRate;
        const desk = await openShop();
        await desk.patch("/api/workspace", { taxPercent, currency });
        const { id } = await desk.start(lines.map((line) => line.join(" x ")).join("\n"));
        const path = `/api/quotes/${id}`;
        for (const [index, one] of [...drawn.options, ...changes].entries())
          await desk.patch(path, { revision: index + 1, changes: [one] });

        const quote = Quote.parse(await desk.sendToBuyer({ id }));
        const freight = quote.freight === null ? [] : [quote.freight];
        const charges = [...amountsOf(quote.lines), ...freight];
        const taxes = taxed(quote.total, taxPercent, places);
        const sums = [quote.total, taxes.tax, taxes.totalWithTax].filter((amount) => amount !== null);
        expect(sumAmounts(charges)).toBe(quote.total);
        expect(quote).toMatchObject(taxes);
        expect(quote.options).toHaveLength(drawn.options.length);
        const everyLine = [...quote.lines, ...quote.options];
        for (const line of everyLine) {
          const net = new Decimal(line.repPrice ?? line.listPrice.unitPrice)
            .times(new Decimal(100).minus(line.discountPercent))
            .div(100);
          expect(net.toDP(6).eq(line.unitPrice)).toBe(true);
          expect(new Decimal(line.unitPrice).times(line.quantity).toFixed(places)).toBe(line.amount);
          expect(total(line.held) + total(line.fills) + line.backordered).toBe(
            line.optionFor ? 0 : line.quantity,
          );
        }
        expect(total(await desk.backOffice("holds"))).toBe(total(quote.lines.flatMap(({ held }) => held)));

        const discounted = everyLine.filter(({ discountPercent }) => discountPercent > 0);
        for (const text of [await pdfText(desk, path), await pageText(desk, quote)]) {
          expect(figuresIn(text)).toEqual(
            expect.arrayContaining([...charges, ...sums, ...amountsOf(quote.options)].map(grouped)),
          );
          expect(text.match(/[\d.]+(?=% off)/g) ?? []).toSatisfy((percents) =>
            discounted.every(({ discountPercent }) => percents.includes(String(discountPercent))),
          );
          expect(text.includes("Total with tax")).toBe(taxPercent !== null);
        }
        for (const format of ["csv", "xlsx"]) {
          const rows = await sheetRows(desk, path, format);
          expect(columnOf(rows, "Amount")).toEqual([...charges, ...sums].map(Number));
          expect(columnOf(rows, "Option amount")).toEqual(amountsOf(quote.options).map(Number));
          expect(columnOf(rows, "Discount (%)").toSorted((a, b) => a - b)).toEqual(
            discounted.map(({ discountPercent }) => discountPercent).toSorted((a, b) => a - b),
          );
        }

        const chosen = quote.lines.map(
          (line) => (picks && quote.options.find(({ optionFor }) => optionFor === line.id)) || line,
        );
        const ordering = await desk.act({ id }, "record-order", { lineIds: chosen.map((line) => line.id) });
        const isPicked = chosen.some(({ optionFor }) => optionFor);
        // Only a pick can give figures that no manager has seen.
        const ordered = isPicked ? await desk.toReady(ordering) : ordering;
        const orderCharges = [...amountsOf(chosen), ...freight];
        const order = {
          total: sumAmounts(orderCharges),
          ...taxed(sumAmounts(orderCharges), taxPercent, places),
        };
        expect(ordered).toMatchObject({
          status: "ordered",
          orderTotal: order.total,
          orderTax: order.tax,
          orderTotalWithTax: order.totalWithTax,
        });
        expect((await desk.buyer.get(link(quote))).order).toMatchObject(order);

        const inErp = async (list) =>
          (await desk.backOffice(list)).map(({ total: sum, tax = null, totalWithTax = null, ...record }) => ({
            total: sum,
            tax,
            totalWithTax,
            lines: amountsOf(record.lines),
            options: amountsOf(record.options ?? []),
          }));
        expect(await inErp("estimates")).toEqual([
          { total: quote.total, ...taxes, lines: charges, options: amountsOf(quote.options) },
        ]);
        expect(await inErp("sales-orders")).toEqual([{ ...order, lines: orderCharges, options: [] }]);

        seen[taxPercent === null ? "untaxed" : "taxed"]++;
        seen.discounted += discounted.length;
        seen.picked += Number(isPicked);
      },
    ),
    { seed: 7, numRuns: 8, endOnFailure: true },
  );
  expect(Object.values(seen)).not.toContain(0);
});
