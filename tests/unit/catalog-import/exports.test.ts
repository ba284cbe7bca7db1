import { expect, test } from "vitest";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";
import { itemsOf, read } from "./read";

test("a store without SKUs goes by its handles, and no variant borrows another's price", async () => {
  expect(
    await itemsOf([
      "Handle,Title,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Image Src",
      "glove,Glove,S,,shopify,0,2.00,a.jpg",
      "glove,,L,,,0,0.00,",
      "glove,,,,,,,b.jpg",
      "glue,Glue,Default Title,'007412,shopify,4,9.00,",
    ]),
  ).toEqual(["glove S | Glove, S | 2.00 | 0", "glove L | Glove, L | ? | ?", "007412 | Glue | 9.00 | 4"]);
});

test("a variation finds its parent wherever that stands", async () => {
  expect(
    await itemsOf([
      "ID,Type,SKU,Name,Regular price,Parent,Attribute 1 value(s)",
      '1,variable,GL,Glove,,,"S, L"',
      '2,"simple, virtual",,Glue,9,,',
      "3,variation,GL-S,,2,GL,S",
      "4,variation,,Glove - L,3,id:1,L",
    ]),
  ).toEqual(["2 | Glue | 9.00 | ?", "GL-S | Glove, S | 2.00 | ?", "4 | Glove - L | 3.00 | ?"]);
});

test.each([
  [
    "an ERP's Name as the SKU",
    "Internal ID,Name,Display Name,Base Price",
    "7,HB-8,Hex bolt,1",
    "HB-8 | Hex bolt | 1.00 | ?",
  ],
  [
    "a model in words as the name",
    "PartNo,Model,Description,RRP",
    "A1,Desk phone black,,1",
    "A1 | Desk phone black | 1.00 | ?",
  ],
  ["the price without tax", "Code,Name,RRP_INCGST,RRP_EXGST", "A1,Basin,11,10", "A1 | Basin | 10.00 | ?"],
  ["a size into the name", "Code,Name,Size,Price", "A1,Hex bolt,M8x30,1", "A1 | Hex bolt, M8x30 | 1.00 | ?"],
  ["uncounted stock", "Code,Name,Price,Stock", "A1,Nut,1,IN_STOCK", "A1 | Nut | 1.00 | ?"],
  ["no stock", "Code,Name,Price,Stock", "A1,Nut,1,Out of stock", "A1 | Nut | 1.00 | 0"],
])("a price list gives %s", async (_, headings, row, item) => {
  expect(await itemsOf([headings, row])).toEqual([item]);
});

test("a long description that stands in for the name is shortened", async () => {
  const { items } = await read(["sku,description", `A1,<p>${"word ".repeat(200)}</p>`]);
  expect(items[0].name).toMatch(/^word .{494}…$/);
});

test("a part number is not taken for the heading of a price break", async () => {
  const { layout } = await read(["1001,Rail,IN,0.32", "1001-145,Long rail,EA,48.44"]);
  expect(layout.headerRow).toBe(0);
});

test("pounds survive in a Windows-1252 file that is too short to show its encoding", async () => {
  const bytes = Buffer.from("sku,name,price\r\nA1,Nut M8,£1.20\r\nA2,Bolt M8,£2.00\r\n", "latin1");
  const { items, currency } = await readCatalog({ name: "list.csv", bytes }, "USD");
  expect([currency, ...items.map(({ price }) => price)]).toEqual(["GBP", "1.20", "2.00"]);
});

test("a description that serves as the name keeps what looks like a tag", async () => {
  const { items } = await read(["sku,description", "A1,<b>x</b>", "A2,Shim <thin> 0.1 mm"]);
  expect(items.map(({ name }) => name)).toEqual(["<b>x</b>", "Shim <thin> 0.1 mm"]);
});
