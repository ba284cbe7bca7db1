import { expect, test } from "vitest";
import { itemsOf, read } from "./read";

test("any heading that says SKU beats a database's id, and a note says so", async () => {
  const { items, notes } = await read(["Internal ID,WebSku,Display Name,Base Price", "801,N-8,Nut M8,0.10"]);
  expect(items).toMatchObject([{ sku: "N-8" }]);
  expect(notes).toEqual(['SKUs were read from "WebSku", and not: Internal ID.']);
});

test("a column of codes is still one when a row is repeated", async () => {
  const rows = Array.from({ length: 12 }, (_, index) => `${7000 + index},Oil grade ${index},5`);
  const items = await itemsOf(["Depot Code,Description,Price", ...rows, ...rows.slice(-1)]);
  expect([items.length, items[0]]).toEqual([12, "7000 | Oil grade 0 | 5.00 | ?"]);
});

test.each([
  ["Price,Qty 1,Qty 2", []],
  ["Qty 1,Qty 10,Qty 100", [10, 100]],
])("the breaks under %s", async (headings, breaks) => {
  const { items } = await read([`SKU,Name,${headings}`, "N-8,Nut,9,8,7"]);
  expect(items).toMatchObject([{ price: "9.00", breaks: breaks.map((from) => ({ from })) }]);
});
