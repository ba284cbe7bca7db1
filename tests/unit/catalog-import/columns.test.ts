import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";
import { itemsOf, read } from "./read";

const NUTS = Array.from({ length: 9 }, (_, index) => `${801 + index},N-${index},Nut M${index},0.10`);

test.each([
  "Internal ID,WebSku,Display Name,Base Price",
  "Product ID,Reference #,Name *,Price tax excluded",
  "System ID,Custom SKU,Item,Price",
  "Aisle,Cikkszám,Name,Price",
])("the SKU is the second of %s", async (headings) => {
  expect((await itemsOf([headings, ...NUTS]))[0]).toBe("N-0 | Nut M0 | 0.10 | ?");
});

test("where an id serves as the SKU, a note names the other columns of codes", async () => {
  const { notes } = await read(["ID,Cikkszám,Name,Price", ...NUTS]);
  expect(notes).toEqual(['SKUs were read from "ID", and not: Cikkszám.']);
});

test("items that share a barcode, and have no SKU, are both kept", async () => {
  const lines = ["Name,Barcode,Price", "Glue,4001,2", "Tape,4001,3", "Glue,4001,2"];
  expect(await itemsOf(lines)).toEqual(["4001 | Glue | 2.00 | ?", "Tape | Tape | 3.00 | ?"]);
});

test("a sheet with prices beats a longer one without", async () => {
  const sheet = (name: string, lines: string[]) => ({
    sheet: name,
    data: lines.map((line) => line.split(",")),
  });
  const bytes = await writeExcelFile([
    sheet("Accounts", ["No.,Name", "1000,Cash", "2000,Debts", "3000,Sales"]),
    sheet("Stock", ["No.,Description,Unit Price", "N-8,Nut M8,0.10"]),
  ]).toBuffer();
  expect((await readCatalog({ name: "all.xlsx", bytes }, "USD")).items).toMatchObject([{ sku: "N-8" }]);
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

test("variants that share their product's SKU are all items", async () => {
  const { items, notes, skipped } = await read([
    "Handle,Title,Option1 Value,Variant SKU,Variant Price",
    "apron,Work apron,Small,AP,20.00",
    "apron,,Large,AP,22.00",
    "apron,,Large,AP,22.00",
  ]);
  expect(items).toMatchObject([
    { sku: "AP", price: "20.00" },
    { sku: "AP Large", name: "Work apron, Large", price: "22.00" },
  ]);
  expect(notes).toEqual([expect.stringContaining("variants share a SKU")]);
  expect(skipped).toMatchObject([{ row: 4 }]);
});

test.each([
  ["Price tax excluded or included;Tax rules ID;Wholesale price", { price: "9.00", cost: "5.00" }],
  ["Price tax included;Tax rules ID;Wholesale price", { price: "9.00", cost: "5.00" }],
  ["Price incl. VAT;Aisle;Wholesale price", { price: "5.00", cost: null }],
  ["Цена оптовая;Ряд;Цена розничная", { price: "5.00" }],
])("the price and cost under %s", async (headings, expected) => {
  expect((await read([`SKU;Name;${headings}`, "N-8;Nut;9;1;5"])).items).toMatchObject([expected]);
});

test.each([
  ["Название товара;Стоимость, руб.", "RUB"],
  ["Nom de l'article;Prix (€)", "EUR"],
])("a list of names and prices under %s", async (headings, currency) => {
  expect(await read([headings, "M8;2.50"])).toMatchObject({
    currency,
    items: [{ name: "M8", price: "2.50" }],
  });
});

test.each([
  "SKU;NAME-EN_US;DESCRIPTION-EN_US",
  "Sku;Name En Us;Description En Us Print",
  "sku;name_en_us;description",
])("Akeneo's headings are known as %s", async (headings) => {
  expect(await itemsOf([headings, "N-8;Nut;Zinc"])).toEqual(["N-8 | Nut | ? | ?"]);
});
