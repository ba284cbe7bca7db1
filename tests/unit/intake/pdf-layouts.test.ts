import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readPdf } from "@/lib/reading/files/read-pdf";
import { printedTable } from "./printed";

const NAMES = [
  "Grease gun",
  "Hex nut M8",
  "Shim 20",
  "Ball valve 1/2 in, brass, full port, with a locking lever",
  "Pillow block 25 mm, cast iron housing with 2 bolt holes and a grease nipple, painted Green RAL 6011",
];
const align = fc.constantFrom("left", "center", "right");

const table = fc.record({
  items: fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.integer({ min: 1, max: 2000 })), {
    minLength: 1,
    maxLength: 45,
    size: "max",
  }),
  order: fc.constantFrom(
    ["line", "code", "name", "count", "unit", "price"],
    ["line", "count", "unit", "name", "price"],
    ["count", "code", "name"],
    ["code", "name", "count", "price"],
    ["name", "count"],
  ),
  figureAlign: align,
  headingAlign: fc.option(fc.constantFrom("left", "center"), { nil: undefined }),
  verticalAlign: fc.constantFrom("top", "center", "bottom"),
  rules: fc.constantFrom("none", "rows", "grid"),
  padding: fc.constantFrom(1, 2, 6),
  repeatsHeading: fc.boolean(),
});

test("a table comes back cell for cell, however it is aligned, ruled and spread over pages", async () => {
  const property = fc.asyncProperty(table, async ({ items, order, figureAlign, ...style }) => {
    const kinds = {
      line: { heading: "Item No.", width: 34, align: figureAlign },
      code: { heading: "Part number", width: 80, align: "left" },
      name: { heading: "Description", width: 170, align: "left" },
      count: { heading: "Order Qty", width: 48, align: figureAlign },
      unit: { heading: "Unit", width: 36, align: "left" },
      price: { heading: "Unit price", width: 70, align: "right" },
    } as const;
    const rows = items.map(([name, count], index) => {
      const cells = { line: index + 1, code: `MP-${4400 + index}`, name, count, unit: "ea", price: "3.20" };
      return order.map((kind) => String(cells[kind]));
    });
    const columns = order.map((kind) => kinds[kind]);
    const reading = await readPdf(await printedTable(rows, { ...style, columns }));
    expect(reading.rows).toEqual([columns.map(({ heading }) => heading), ...rows]);
    expect(reading.warnings).toEqual([]);
  });
  await fc.assert(property, { seed: 15, numRuns: 40 });
});
