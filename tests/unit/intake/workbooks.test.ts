import { utils } from "@e965/xlsx";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readTables } from "@/lib/reading/files/read-tables";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";
import { file, linesOf, read, summary } from "./reading";
import { bookOf, docx, ods, type Rows, saveBook, wordParagraph, wordTable } from "./saved-as";

const LIST = [
  ["Item", "Qty"],
  ["Hex nut M8", 40],
  ["Grease gun", 6],
];
const BOTH = ["40: Hex nut M8", "6: Grease gun"];

const rowsOf = async (upload: ReturnType<typeof file>) => (await readTables(upload))[0].rows;

function edited({ name, bytes }: ReturnType<typeof file>, path: string, edit: (xml: string) => string) {
  const parts = unzipSync(bytes);
  return file(name, zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]))) }));
}

const odsTable = (attributes: string, rows: Rows, rowAttributes = "") =>
  `<table:table ${attributes}>${rows
    .map(
      (row) =>
        `<table:table-row ${rowAttributes}>${row.map((cell) => `<table:table-cell office:value-type="string"><text:p>${cell}</text:p></table:table-cell>`).join("")}</table:table-row>`,
    )
    .join("")}</table:table>`;

describe("a hidden sheet", () => {
  const OLD = [["Item", "Qty"], ...Array.from({ length: 20 }, (_, index) => [`Shim ${index} mm`, 5])];
  function withHidden(hidden: Rows, visible: Rows) {
    const book = utils.book_new(utils.aoa_to_sheet(hidden), "Old");
    utils.book_append_sheet(book, utils.aoa_to_sheet(visible), "New");
    utils.book_set_sheet_visibility(book, "Old", 1);
    return book;
  }

  test.each(["xlsx", "xls", "xml"] as const)("in .%s loses to a shorter, later one", async (extension) => {
    expect(await linesOf(saveBook(withHidden(OLD, LIST), extension))).toEqual(BOTH);
  });

  test("in .ods loses too, and hidden rows are pointed out", async () => {
    const style =
      '<style:style style:name="ta2" style:family="table"><style:table-properties table:display="false"/></style:style>';
    const tables =
      odsTable('table:name="Old" table:style-name="ta2"', OLD) +
      odsTable('table:name="New"', LIST, 'table:visibility="collapse"');
    const reading = await read(ods(tables, style));
    expect(summary(reading)).toEqual(BOTH);
    expect(reading.notices).toContainEqual(expect.stringContaining("has hidden rows"));
  });

  test("is read if the rep chooses it", async () => {
    expect(await linesOf(saveBook(withHidden(LIST, OLD), "xlsx"), { choice: { sheet: 0 } })).toEqual(BOTH);
  });

  test("loses in a catalog", async () => {
    const heading = ["SKU", "Name", "Price"];
    const book = withHidden([heading, ["A-1", "Nut", 1], ["A-2", "Bolt", 2]], [heading, ["B-1", "Nut", 3]]);
    const { items } = await readCatalog(saveBook(book, "xlsx"), "USD");
    expect(items.map(({ sku }) => sku)).toEqual(["B-1"]);
  });
});

describe("merged cells", () => {
  function merged(rows: Rows, ...ranges: string[]) {
    const book = bookOf(rows);
    book.Sheets.List["!merges"] = ranges.map((range) => utils.decode_range(range));
    return book;
  }

  test.each(["xlsx", "xls", "ods", "xml"] as const)("in .%s give a price to each item", async (extension) => {
    const rows = [
      ["SKU", "Name", "Qty", "Price"],
      ["G-M", "Glove M", 12, 4.5],
      ["G-L", "Glove L"],
    ];
    const filled = await rowsOf(saveBook(merged(rows, "C2:C3", "D2:D3"), extension));
    expect(filled[2]).toEqual(["G-L", "Glove L", "12", "4.5"]);
  });

  test("give a name to each size of a request", async () => {
    const rows = [
      ["Description", "Size", "Qty"],
      ["Work glove", "M", 4],
      [null, "L", 6],
    ];
    expect(await linesOf(saveBook(merged(rows, "A2:A3"), "xlsx"))).toEqual([
      "4: Work glove M",
      "6: Work glove L",
    ]);
  });

  test("never repeat a quantity, or an item that is two rows high", async () => {
    const rows = [
      ["Part no", "Description", "Qty"],
      ["HN-M8", "Hex nut M8", 40],
      [null, "zinc plated"],
      ["GG-400", "Grease gun", 6],
      [],
    ];
    const book = merged(rows, "A2:A3", "C2:C3", "A4:A5", "B4:B5", "C4:C5");
    expect(await linesOf(saveBook(book, "xlsx"))).toEqual(BOTH);
  });

  test("in HTML keep later cells in their columns", async () => {
    const html =
      "<table><tr><th>Description<th>Size<th>Qty<tr><td rowspan=2>Work glove<td>M<td>4<tr><td>L<td>6<tr><td colspan=2>Grease gun<td>2</table>";
    for (const name of ["list.xls", "list.html"])
      expect(await linesOf(file(name, html))).toEqual([
        "4: Work glove M",
        "6: Work glove L",
        "2: Grease gun",
      ]);
  });

  test("that are empty keep their width in XML 2003, which may also be UTF-16 and use CDATA", async () => {
    const xml =
      '\ufeff<?xml version="1.0" encoding="UTF-16"?><Workbook><Worksheet ss:Name="A"><Table><Row><Cell ss:MergeAcross="1"/><Cell><Data ss:Type="String"><![CDATA[Ø 8 & up]]></Data></Cell></Row></Table></Worksheet></Workbook>';
    expect(await rowsOf(file("a.xml", Buffer.from(xml, "utf16le")))).toEqual([["", "", "Ø 8 & up"]]);
  });
});

test("cells and rows without references follow one another", async () => {
  const book = edited(saveBook(bookOf(LIST), "xlsx"), "xl/worksheets/sheet1.xml", (xml) =>
    xml.replace(/ r="\w+"/g, ""),
  );
  expect(await linesOf(book)).toEqual(BOTH);
});

test("a stray value far from the list widens no row", async () => {
  const book = edited(saveBook(bookOf(LIST), "xlsx"), "xl/worksheets/sheet1.xml", (xml) =>
    xml.replace(
      "</sheetData>",
      '<row r="1000"><c r="ZZ1000"><v>1</v></c><c r="XFD1000"><v>1</v></c></row>$&',
    ),
  );
  expect((await rowsOf(book)).flat().filter((cell) => cell !== "")).toHaveLength(6);
  expect(Math.max(...(await rowsOf(book)).map(({ length }) => length))).toBe(2);
  expect(await linesOf(book)).toEqual(BOTH);
});

test("a number format gives a cell its currency, its zeros or its date, and never rounds it", async () => {
  const cases: [number, string, string][] = [
    [6.4, "#,##0.00\\ [$€-407]", "6.4 €"],
    [6.4, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-', "6.4 £"],
    [6.4, "[$CHF-807] 0.00", "6.4 CHF"],
    [6.4, '0.00 "PLN"', "6.4 PLN"],
    [6.4, '"R$" 0.00', "6.4 R$"],
    [6.4, "[$$-1009]0.00", "6.4 CAD"],
    [6.4, "#,##0.00\\ _€", "6.4"],
    [6.4, "[$-409]0.00", "6.4"],
    [0.0052, '0.00 "kg"', "0.0052"],
    [0.1 + 0.2, "General", "0.3"],
    [4006381333931, "0.00E+00", "4006381333931"],
    [1000042, "000\\-0000", "100-0042"],
    [46101, "dd/mm/yyyy", "2026-03-20"],
  ];
  const sheet = utils.aoa_to_sheet(cases.map(([v, z]) => [{ t: "n", v, z }]));
  expect((await rowsOf(saveBook(utils.book_new(sheet), "xlsx"))).flat()).toEqual(
    cases.map(([, , text]) => text),
  );
});

test("an .ods cell has the currency and the zeros that it shows", async () => {
  const cell = (value: number, shown: string) =>
    `<table:table-cell office:value-type="float" office:value="${value}"><text:p>${shown}</text:p></table:table-cell>`;
  const table = `<table:table table:name="A"><table:table-row>${cell(7412, "007412")}${cell(1234.5, "1.234,50 €")}</table:table-row></table:table>`;
  expect(await rowsOf(ods(table))).toEqual([["007412", "1234.5 €"]]);
});

test.each(["xlsx", "xls", "xml"] as const)(
  "a catalog in .%s takes its currency from the number format",
  async (extension) => {
    const sheet = utils.aoa_to_sheet([
      ["SKU", "Name", "Price"],
      ["A-1", "Nut", { t: "n", v: 1.125, z: "0.00\\ [$€-407]" }],
    ]);
    const { currency, items } = await readCatalog(saveBook(utils.book_new(sheet), extension), "USD");
    expect([currency, Number(items[0].price)]).toEqual(["EUR", 1.125]);
  },
);

test("a quantity may have an exponent, and a part number that looks like one stays", async () => {
  const csv = "Part no;Qty\nHN-M8;1.500E+03\n6E2;6,25E+01\n1E-10;4e+00\n";
  expect(await linesOf(file("list.csv", csv))).toEqual(["1500: HN-M8", "62.5: 6E2", "4: 1E-10"]);
});

test("a Word letter gives its table and its reference", async () => {
  const reading = await read(docx(wordParagraph("RFQ no: 2291") + wordTable(LIST) + wordParagraph("Thanks")));
  expect([summary(reading), reading.reference]).toEqual([BOTH, "2291"]);
});
