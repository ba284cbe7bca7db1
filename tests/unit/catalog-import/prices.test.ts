import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Decimal, toPrice } from "@/lib/domain/money";
import { simulateMissing } from "@/lib/simulators/catalog-import/simulate-missing";
import { StoredItem } from "@/lib/simulators/stored-item";
import { read } from "./read";

const one = (headings: string, cells: string) => read([`sku;name;${headings}`, `A;Nut;${cells}`]);

test.each([
  ["price", "1.234,50 €", { price: "1234.50" }, "EUR"],
  ["price", "$1,234.50", { price: "1234.50" }, "USD"],
  ["price", "CHF 1'234.50", { price: "1234.50" }, "CHF"],
  ["price", "12,- EUR", { price: "12.00" }, "EUR"],
  ["price", "Rs. 799/- each", { price: "799.00" }, "INR"],
  ["Price (£)", "4.20", { price: "4.20" }, "GBP"],
  ["price;currency", "$4.20;CAD", { price: "4.20" }, "CAD"],
  ["price", "4.9E+01", { price: "49.00" }, null],
  ["price", "１２.５０", { price: "12.50" }, null],
  ["price;stock", "0.25;67.586", { stock: [{ onHand: 67_586 }] }, null],
  ["price;stock;unit", "0.25;67.586;kg", { stock: [{ onHand: 67.586 }] }, null],
  ["price", "POA", { price: null }, null],
  ["price", "auf Anfrage", { price: null }, null],
  ["price;cost", "0.00;0", { price: null, cost: null }, null],
  ["Price per 100;cost", "12.50;0.08", { price: "0.125", cost: "0.08" }, null],
  ["Price/1,000", "12.50", { price: "0.0125" }, null],
  ["Preis je 100 Stk. (EUR)", "12,50", { price: "0.125" }, "EUR"],
  ["price", "12.50/C", { price: "0.125" }, null],
  ["price", "$12.50 per 1000", { price: "0.0125" }, "USD"],
  ["price", "1.38/ft", { price: "1.38", unit: "ft" }, null],
  ["price;cost;per", "12.50;5.00;100", { price: "0.125", cost: "0.05" }, null],
  ["price;per", "12.50;M", { price: "0.0125" }, null],
  ["price;unit", "12.50;per 100", { price: "0.125", unit: "each" }, null],
  ["price;unit", "12.50;100 pcs", { price: "0.125", unit: "each" }, null],
  ["price;unit", "12.50;M", { price: "12.50", unit: "m" }, null],
  ["price;unit;per", "12.50;m;100", { price: "0.125", unit: "m" }, null],
  ["price;packs", "85.00/box;box:10", { price: "8.50", unit: "each" }, null],
])("%s of %s", async (headings, cells, item, currency) => {
  expect(await one(headings, cells)).toMatchObject({ items: [item], currency });
});

test.each([
  ["price", "1-199:0.0052,200-:0.0018"],
  ["price", "1-199:0,0052,200-:0,0018"],
  ["price", "1+: $0.0052, 200+: $0.0018"],
  ["price;price breaks", "0.0052;200:0.0018"],
  ["1-199;200+", "0.0052;0.0018"],
  ["Price per 1000;Price 200+;5,000+", "5.20;1.80;"],
  ["price;Qty 1;Price 1", "0.0052;200;0.0018"],
])("breaks under %s as %s", async (headings, cells) => {
  expect((await one(headings, cells)).items).toMatchObject([
    { price: "0.0052", breaks: [{ from: 200, price: "0.0018" }] },
  ]);
});

test("a price on application does not become the price of a large order", async () => {
  expect((await one("price;1.000+", "POA;2.00")).items).toMatchObject([
    { price: null, breaks: [{ from: 1000, price: "2.00" }] },
  ]);
});

test("rounding to six places is said", async () => {
  const { items, notes } = await one("Price per 1000", "5.2105");
  expect(items[0]?.price).toBe("0.005211");
  expect(notes).toContain("Prices were rounded to six decimal places (row 2).");
});

describe("the decimal mark", () => {
  const prices = async (...args: Parameters<typeof read>) =>
    (await read(...args)).items.map(({ price }) => price);

  test("comes from the column, then from its neighbours, then from a comma as separator", async () => {
    expect(await prices(["sku;name;price;cost", "A;Nut;1.234;1.5", "B;Bolt;0,50;2.5"])).toEqual([
      "1234.00",
      "0.50",
    ]);
    expect(await prices(["sku;name;price;cost", "A;Nut;1,234;0,5"])).toEqual(["1.234"]);
    expect(await prices(["sku,name,price", "A,Nut,47.833"])).toEqual(["47.833"]);
  });

  test.each([
    [["sku;name;price", "A;Nut;1.234"]],
    [["sku\tname\tprice", "A\tNut\t1.234"]],
    [["sku,name,price", "A,Nut,1.234 €"]],
    [["sku;name;price", "A;Nut;1.234", "B;Bolt;0,5", "C;Pin;0.5"]],
  ])("is asked for where nothing tells: %j", async (lines) => {
    expect(await read(lines)).toMatchObject({
      ambiguousNumber: "1.234",
      skipped: [{ row: 2, reason: expect.stringContaining("could mean 1.234 or 1234") }],
    });
    expect((await prices(lines, { decimalMark: "," }))[0]).toBe("1234.00");
  });

  test("never turns a price into another number", async () => {
    const price = fc.tuple(fc.integer({ min: 1, max: 99_999_999 }), fc.integer({ min: 0, max: 4 }));
    const locale = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN");
    await fc.assert(
      fc.asyncProperty(fc.array(price, { minLength: 1, maxLength: 5 }), locale, async (drawn, chosen) => {
        const values = drawn.map(([digits, places]) => new Decimal(digits).div(10 ** places));
        const format = new Intl.NumberFormat(chosen, {
          style: "currency",
          currency: "EUR",
          minimumFractionDigits: 0,
          maximumFractionDigits: 6,
        });
        const { items, skipped } = await read([
          "sku;name;price",
          ...values.map((value, row) => `${row};Nut;${format.format(value.toNumber())}`),
        ]);
        for (const item of items) expect(item.price).toBe(toPrice(values[Number(item.sku)]));
        for (const { reason } of skipped) expect(reason).toContain("could mean");
        expect(items.length + skipped.length).toBe(values.length);
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});

test("a row in another currency is skipped, and a dollar sign is the workspace's own dollar", async () => {
  const { currency, skipped } = await read([
    "sku;name;price",
    "A;Nut;1,50 €",
    "B;Bolt;2,50 €",
    "C;Pin;$3.00",
  ]);
  expect({ currency, skipped }).toEqual({
    currency: "EUR",
    skipped: [{ row: 4, reason: expect.stringContaining("USD") }],
  });
  expect((await read(["sku;name;price", "A;Nut;$3.00"], {}, "AUD")).currency).toBe("AUD");
});

test("simulated figures fill only gaps, are recorded, and stay under the price", async () => {
  const { items } = await read([
    "sku,name,price,cost,on_hand",
    "A,Nut,12.50,,",
    "B,Bolt,1.00,0.40,0",
    "C,Pin,POA,,",
  ]);
  const filled = items.map((item) => simulateMissing(item, ["stock", "cost", "breaks"]));
  expect(filled.map(({ simulated }) => simulated)).toEqual([
    ["stock", "cost", "breaks"],
    ["breaks"],
    ["stock"],
  ]);
  expect(filled[1]).toMatchObject({ cost: "0.40", stock: [{ onHand: 0 }] });
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), fc.integer({ min: 100, max: 1e9 }), (sku, millionths) => {
      const price = toPrice(new Decimal(millionths).div(1e6));
      const { cost, breaks, stock } = StoredItem.parse(
        simulateMissing({ ...items[0], sku: `S${sku}`, price }, ["stock", "cost", "breaks"]),
      );
      const ladder = [price, ...breaks.map((tier) => tier.price), cost, "0"].map(Number);
      expect(ladder).toEqual([...new Set(ladder)].toSorted((first, second) => second - first));
      expect(stock[0].onHand).toSatisfy((onHand) => onHand > 0 && onHand < 10);
    }),
    { seed: 7 },
  );
});
