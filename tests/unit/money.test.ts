import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { approvalReasons, isCoveredBy, marginPercent } from "@/lib/domain/approval";
import { dateIn, endOfDay } from "@/lib/domain/calendar";
import { formatMoney } from "@/lib/domain/format";
import { lineAmount, sumAmounts, toPrice } from "@/lib/domain/money";
import { orderQuantity } from "@/lib/domain/units";

const seeded = { seed: 20_260_728, numRuns: 300 };
const decimal = (units: bigint, places: number) =>
  String(units)
    .padStart(places + 1, "0")
    .replace(new RegExp(`(\\d{${places}})$`), ".$1");
const item = (fields = {}) => ({ unit: "each", packs: [], orderMultiple: null, ...fields });

describe("money", () => {
  test.each([
    ["47.833", 3000, "143499.00"],
    ["0.0154", 75, "1.16"],
    ["1.005", 1, "1.01"],
    ["0.1", 3, "0.30"],
  ])("%s × %d is %s", (price, quantity, amount) => expect(lineAmount(price, quantity)).toBe(amount));

  test("an amount is the exact product, rounded once and half up", () => {
    fc.assert(
      fc.property(fc.bigInt(0n, 10n ** 18n), fc.integer({ min: 1, max: 1e9 }), (millionths, quantity) => {
        const cents = (millionths * BigInt(quantity) + 5000n) / 10_000n;
        expect(lineAmount(decimal(millionths, 6), quantity)).toBe(decimal(cents, 2));
      }),
      seeded,
    );
  });

  test("a total is the exact sum of its amounts", () => {
    fc.assert(
      fc.property(fc.array(fc.bigInt(0n, 10n ** 20n)), (cents) => {
        expect(sumAmounts(cents.map((one) => decimal(one, 2)))).toBe(
          decimal(
            cents.reduce((a, b) => a + b, 0n),
            2,
          ),
        );
      }),
      seeded,
    );
  });

  test("a price keeps two to six places, and is shown with all of them", () => {
    expect(["8", "0.0154", "0.0052101459"].map(toPrice)).toEqual(["8.00", "0.0154", "0.00521"]);
    expect(formatMoney("90071992547409931.01", { locale: "en-US", currency: "USD" })).toBe(
      "$90,071,992,547,409,931.01",
    );
  });
});

describe("units", () => {
  test("need 60, sold in multiples of 25, is 75", () => {
    expect(orderQuantity(item({ orderMultiple: 25 }), 60, null)).toEqual({ converted: 60, quantity: 75 });
  });

  test("a unit is converted only where its size is known", () => {
    const gloves = item({ unit: "pair", packs: [{ unit: "Case", size: 72 }] });
    expect(orderQuantity(gloves, 2, "cs").quantity).toBe(144);
    expect(orderQuantity(item(), 2, "dozen").quantity).toBe(24);
    expect(orderQuantity(gloves, 2, "each")).toBeNull();
    expect(orderQuantity(item({ unit: "ft" }), 2, "m")).toBeNull();
  });

  test("the order is the least multiple that covers the converted quantity", () => {
    const small = fc.integer({ min: 1, max: 5000 });
    fc.assert(
      fc.property(small, small, small, (tenths, size, orderMultiple) => {
        const { quantity } = orderQuantity(
          item({ packs: [{ unit: "box", size }], orderMultiple }),
          tenths / 10,
          "boxes",
        );
        expect(quantity % orderMultiple).toBe(0);
        expect(quantity * 10).toBeGreaterThanOrEqual(tenths * size);
        expect((quantity - orderMultiple) * 10).toBeLessThan(tenths * size);
      }),
      seeded,
    );
  });
});

describe("validity", () => {
  test("a quote that ends on 17 June is still valid at 20:30 that day at UTC−5", () => {
    const end = endOfDay("2026-06-17", "America/Chicago");
    expect(end > new Date("2026-06-17T20:30:00-05:00")).toBe(true);
    expect(end).toEqual(new Date("2026-06-18T00:00:00-05:00"));
  });

  test("it ends exactly when the date changes, in any time zone", () => {
    const day = fc.date({ min: new Date("2025-01-01"), max: new Date("2035-01-01"), noInvalidDate: true });
    fc.assert(
      fc.property(day, fc.constantFrom(...Intl.supportedValuesOf("timeZone")), (instant, timeZone) => {
        const date = dateIn(timeZone, instant);
        const end = endOfDay(date, timeZone);
        expect(dateIn(timeZone, new Date(end.getTime() - 1))).toBe(date);
        expect(dateIn(timeZone, end) > date).toBe(true);
      }),
      { ...seeded, numRuns: 100 },
    );
  });
});

describe("approval", () => {
  const line = (fields = {}) => ({
    number: "1",
    amount: "100.00",
    listAmount: "100.00",
    cost: "80.00",
    ...fields,
  });
  const credit = { hold: "auto", limit: "1000.00", balance: "800.00", unbilledOrders: "100.00" };

  test("cost 80 at price 100 is a margin of 20%", () =>
    expect(marginPercent([line()]).toString()).toBe("20"));

  test.each([
    ["a margin at the floor", { lines: [line()] }, []],
    ["a margin a cent under it", { lines: [line({ cost: "80.01" })] }, ["margin"]],
    ["an unknown cost", { lines: [line({ cost: null })] }, ["margin"]],
    ["one line at a loss", { lines: [line({ cost: "1.00" }), line({ cost: "101.00" })] }, ["margin"]],
    ["goods given away", { lines: [line({ amount: "0.00", listAmount: null })] }, ["margin"]],
    ["a discount at the ceiling", { lines: [line({ amount: "90.00", cost: "1.00" })] }, []],
    ["a discount over it", { lines: [line({ amount: "89.00", cost: "1.00" })] }, ["discount"]],
    ["a large total", { total: "50000.01" }, ["total"]],
    ["an order that reaches the credit limit", { credit }, ["credit"]],
    ["an order a cent short of it", { credit, total: "99.99" }, []],
  ])("%s", (_name, facts, rules) => {
    const reasons = approvalReasons({
      lines: [line()],
      total: "100.00",
      currency: "USD",
      credit: null,
      ...facts,
    });
    expect(reasons.map(({ rule }) => rule)).toEqual(rules);
  });

  test("the ceiling is named in the quote's currency", () => {
    const [{ message }] = approvalReasons({ lines: [line()], total: "60000", currency: "EUR", credit: null });
    expect(message).toBe("The total is over 50,000 EUR.");
  });

  test.each([
    ["70.00", "80.00", true],
    ["80.00", "80.01", false],
    ["81.00", "82.00", true],
    ["81.00", "82.01", false],
  ])("approved at a cost of %s and ordered at %s, the margin stands: %s", (approved, now, stands) =>
    expect(isCoveredBy([line({ cost: approved })], [line({ cost: now })])).toBe(stands),
  );

  test.each([
    [["102.00", "40.00"], true],
    [["108.00", "10.00"], false],
  ])(
    "approved with one line at a loss of 5 and ordered at costs of %s, the margin stands: %s",
    (now, stands) => {
      const lines = (costs) => costs.map((cost, index) => line({ number: String(index), cost }));
      expect(isCoveredBy(lines(["105.00", "10.00"]), lines(now))).toBe(stands);
    },
  );

  test.each([
    ["the better line", ["85.00", "95.00"], [0], true],
    ["the worse line", ["85.00", "95.00"], [1], false],
    ["a line half a point worse than the whole", ["85.00", "86.00"], [1], false],
    ["a thin line beside one of unknown cost", [null, "50.00", "99.00"], [0, 2], false],
    ["the line of unknown cost", [null, "50.00"], [0], true],
    ["a line at a loss with one that carries it", ["101.00", "10.00", "70.00"], [0, 1], true],
  ])("an approval of the whole, and an order of %s", (_, costs, accepted, isCovered) => {
    const approved = costs.map((cost, index) => line({ number: String(index), cost }));
    expect(
      isCoveredBy(
        approved,
        accepted.map((index) => approved[index]),
      ),
    ).toBe(isCovered);
  });
});
