import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { readTables } from "@/lib/reading/files/read-tables";
import { eml, msg, pdf, workbook } from "./documents";
import { file, read } from "./reading";

vi.hoisted(() => vi.stubEnv("MAX_UNPACKED_MB", "2"));

const list = await workbook({
  Spares: [
    ["Item", "Qty"],
    ["Hex nut M8", 40],
  ],
});
const letter = await pdf(["40 x Hex nut M8"]);
const cut = ({ name, bytes }: typeof list) => file(name, bytes.subarray(0, bytes.length * 0.9));
const withSheet = (xml: string) =>
  file("list.xlsx", zipSync({ ...unzipSync(list.bytes), "xl/worksheets/sheet1.xml": strToU8(xml) }));
const hex = (digits: string) => Buffer.from(digits.padEnd(1200, "0"), "hex");

test.each([
  ["no text", " \n ", 422, "The request is empty"],
  ["no item", "Hello,\n\nHow are you?\n\nThanks", 422, "Nothing in the request names an item"],
  ["no bytes", file("list.csv", ""), 422, "list.csv is empty"],
  ["only separators", file("list.csv", ",,\n,,\n"), 422, "is empty"],
  ["only a header", file("list.csv", "Item,Qty\n"), 422, "Nothing in the request names an item"],
  ["a cut CSV", file("list.csv", 'Item,Qty\nNut,4\n"Bolt, M8'), 422, "row 3 is never closed"],
  ["a cut workbook", cut(list), 422, "list.xlsx is cut short"],
  ["a cut PDF", cut(letter), 422, "request.pdf is cut short"],
  [
    "a cut e-mail",
    cut(eml("Spares", [{ type: "text/plain", content: "40 x Hex nut M8" }])),
    422,
    "is cut short",
  ],
  [
    "a cut Outlook message",
    file("a.msg", msg("40 x Hex nut M8", list).bytes.subarray(0, 1500)),
    422,
    "a.msg is cut short",
  ],
  [
    "text named as a workbook",
    file("list.xlsx", "Item,Qty\nNut,4"),
    415,
    "is named .xlsx, but it is plain text",
  ],
  ["a workbook named as text", file("list.csv", list.bytes), 415, "but it is an Excel workbook"],
  ["a PDF named as a workbook", file("list.xlsx", letter.bytes), 415, "but it is a PDF"],
  ["an old Word file", file("list.doc", hex("d0cf11e0a1b11ae1")), 415, "Save it as .docx or .xlsx"],
  ["a damaged old workbook", file("list.xls", hex("d0cf11e0a1b11ae1")), 422, "list.xls is cut short"],
  ["a photograph", file("list.csv", hex("ffd8ffe0")), 415, "is a picture"],
  ["a program", file("list.csv", hex("7f454c46")), 415, "holds binary data"],
  ["a scan", await pdf([]), 415, "is a scan"],
  ["too many bytes", file("list.csv", Buffer.alloc(11 * 2 ** 20, "a")), 413, "MAX_REQUEST_MB"],
  ["too many lines", "4 x PB-2210\n".repeat(2001), 413, "MAX_REQUEST_LINES"],
  ["too many items in one line", "4 x PB-2210; ".repeat(2001), 413, "MAX_REQUEST_LINES"],
  ["too many rows", file("list.csv", "Nut,4\n".repeat(500_000)), 413, "MAX_REQUEST_LINES"],
  ["a workbook that unpacks too far", withSheet(" ".repeat(3 * 2 ** 20)), 413, "MAX_UNPACKED_MB"],
  [
    "only a stray cell far away",
    withSheet(
      '<worksheet><sheetData><row r="900000"><c r="XFD900000"><v>1</v></c></row></sheetData></worksheet>',
    ),
    422,
    "none of its cells holds anything",
  ],
])("%s gets a message that names the cause", async (_, source, status, cause) => {
  await expect(read(source)).rejects.toMatchObject({ status, message: expect.stringContaining(cause) });
});

test("a CSV that ends in the middle of a row is refused, unless that row is a total or a note", async () => {
  const ending = (row: string) => read(file("list.csv", `Item,Qty,Price\nNut M8,4,1\nNut M6,5,1\n${row}`));
  await expect(ending("Nut M5,1")).rejects.toThrow("list.csv is cut short: it ends in the middle of row 4.");
  expect((await ending("Total,9")).notices).toEqual([
    "list.csv may be cut short: it ends in the middle of row 4.",
  ]);
  expect((await ending("Nut M5,1\n")).lines).toHaveLength(3);
});

test("a table's rows keep the file's numbers", async () => {
  const [delimited] = await readTables(file("a.csv", 'Title\n\nsku,name\n007,"two\nlines"\n'));
  expect(delimited.rows).toEqual([["Title"], [], ["sku", "name"], ["007", "two\nlines"]]);
  const [sheet] = await readTables(await workbook({ Items: [["Title"], [], ["007", 0.0000001]] }));
  expect(sheet.rows).toEqual([["Title", ""], [], ["007", "0.0000001"]]);
});
