import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { workbook } from "./documents";
import { file, linesOf, read, summary } from "./reading";

test("zeros that only a number format shows are kept", async () => {
  const rows = [
    ["Part no", "Qty"],
    [
      { value: 7412, format: "000000" },
      { value: 4, format: "00" },
    ],
    [7413, { value: 120, format: "000" }],
    [7414, { value: 5, format: "000" }],
  ];
  const bytes = await writeExcelFile(rows).toBuffer();
  expect(await linesOf(file("list.xlsx", bytes))).toEqual(["4: 007412", "120: 7413", "5: 7414"]);
});

test("hidden rows are pointed out", async () => {
  const shown = await workbook({
    List: [
      ["Item", "Qty"],
      ["Nut M8", 4],
      ["Nut M6", 5],
    ],
  });
  const parts = unzipSync(shown.bytes);
  const path = "xl/worksheets/sheet1.xml";
  parts[path] = strToU8(strFromU8(parts[path]).replace('<row r="3"', '<row r="3" hidden="1"'));
  expect((await read(shown)).notices).toEqual([]);
  expect((await read(file("list.xlsx", zipSync(parts)))).notices).toEqual([
    expect.stringContaining("has hidden rows"),
  ]);
});

test("a value that is filled down past the list does not count towards the limit", async () => {
  const below = Array.from({ length: 6500 }, () => [null, null, 0]);
  const list = await workbook({ List: [["Item", "Qty", "Total"], ["Nut M8", 4, 2], ...below] });
  expect(await linesOf(list)).toEqual(["4: Nut M8"]);
});

test.each([
  ["a row saved as one quoted cell", 'Item,Qty\nNut M8,4\n"""Bolt, M8"",6"\n', ["4: Nut M8", "6: Bolt, M8"]],
  ["zeros kept by a formula", 'Part no,Qty\n="007412",4\n', ["4: 007412"]],
  ["a count of parts", "Name,Number Parts,Needed for\nNut M8,4,lid\n", ["4: Nut M8"]],
  ["a quantity with spares", "Item,Qty (incl. spares)\nNut M8,4\n", ["4: Nut M8"]],
  ["a label and a note", "Item,Qty,Price\nNut M8,4,1\nCost:,,4\nNote 1: made here,,x\n", ["4: Nut M8"]],
  [
    "a summary beside an item",
    "Item,Qty,Price,Maker,Bin,\nNut M8,4,1,Norwick,A,\nSpring,,1,Norwick,B,Shipping:\n",
    ["4: Nut M8", "?: Spring"],
  ],
])("a CSV with %s is read", async (_, text, lines) => {
  expect(await linesOf(file("list.csv", text))).toEqual(lines);
});

test.each([
  ["AH-120 100'", ["100 ft: AH-120"]],
  ["4' x 8' plywood", ["?: 4' x 8' plywood"]],
  ["6205 ZZ 10", ["10: 6205 ZZ"]],
  ["hex bolt grade 5 x 50", ["50: hex bolt grade 5"]],
  ["12 PB-2210 6 PB-2211", ["12: PB-2210", "6: PB-2211"]],
  ["Do you have PB-2210 in stock? We need 16.", ["16: PB-2210"]],
  ["Do you stock AH-120? Need 200 ft.", ["200 ft: AH-120"]],
  ["Account 10442\n4 x PB-2210\nQuote valid 30 days required.", ["4: PB-2210"]],
  ["4 x PB-2210\n\nThis e-mail is confidential.\nRegistered No. 01234567", ["4: PB-2210"]],
])("%j is read", async (text, lines) => {
  expect(await linesOf(text)).toEqual(lines);
});

test("a signature needs no sign-off, and its extension is no quantity", async () => {
  const reading = await read("4 x PB-2210\n\nIda Marsh\nMaintenance Supervisor\nPlant 2\n555-0100 x214");
  expect(summary(reading)).toEqual(["4: PB-2210"]);
  expect(reading.sender.contact).toBe("Ida Marsh");
});
