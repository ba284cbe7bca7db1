import { expect, test } from "vitest";
import { baseQuantity } from "@/lib/matching/base-units";
import { read } from "./read";

const one = async (headings: string, cells: string) => {
  const { items, notes } = await read([`sku;name;${headings}`, `A;Washer;${cells}`]);
  return { item: items[0], notes };
};

test.each([
  ["ST", "each"],
  ["Einheiten", "each"],
  ["Unit(s)", "each"],
  ["uom.product_uom_unit", "each"],
  ["foot (ft)", "ft"],
  ["Roll 50 m", "roll"],
  ["12 pairs", "12 pairs"],
  ["100 ft", "100 ft"],
])("the unit %s is %s", async (written, unit) => {
  expect((await one("unit;price", `${written};3.00`)).item).toMatchObject({ unit, price: "3.00" });
});

test.each([
  ["unit;price", "BX/100;3.00", "box"],
  ["unit;price", "100/BX;3.00", "box"],
  ["unit;price", "100 per box;3.00", "box"],
  ["unit;price", "Box (100 pcs);3.00", "box"],
  ["unit;price", "Pack of 100;3.00", "pack"],
  ["unit;price", "PK100;3.00", "pack"],
  ["unit;price", "100 pack;3.00", "pack"],
  ["unit;price", "Case(100);3.00", "case"],
  ["unit;pack qty;price", "BX;100;3.00", "box"],
  ["case qty;case price", "100;3.00", "case"],
  ["unit;price per unit", "BX/100;3.00", "box"],
  ["unit;price per piece", "BX/100;0.03", "box"],
  ["unit;price;per", "BX/100;30.00;1000", "box"],
  ["unit;price;description", `BX/100;3.00;${"Bright and flat. ".repeat(9)}`, "box"],
])("under %s, %s is a %s of 100 at 3.00", async (headings, cells, unit) => {
  const { item } = await one(headings, cells);
  expect(item).toMatchObject({ unit, price: "3.00" });
  expect(baseQuantity(item, { requestedQuantity: 500, requestedUnit: "each" })).toBe(5);
});

test("a pack quantity beside a unit of one piece is a pack that can be asked for", async () => {
  expect(await one("unit;box qty;price", "EA;50;0.10")).toMatchObject({
    item: { unit: "each", price: "0.10", packs: [{ unit: "box", size: 50 }] },
    notes: [],
  });
  expect((await one("unit;case qty;case price", "EA;50;5.00")).item).toMatchObject({ price: "0.10" });
});

test("with a pack quantity and no unit, a note says what the price was taken to be for", async () => {
  expect((await one("pack qty;price", "50;5.00")).notes).toEqual([expect.stringContaining("for one piece")]);
});
