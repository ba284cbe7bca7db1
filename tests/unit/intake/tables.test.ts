import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { workbook } from "./documents";
import { file, linesOf, read, summary } from "./reading";

const csv = (text: string, context = {}) => linesOf(file("list.csv", text), context);
const BOTH = ["40: Hex nut M8", "6: Grease gun"];

describe("the quantity column is found", () => {
  test.each([
    [
      "beside an index, a price and the stock",
      "#,Description,Stock qty,Qty,Price\n1,Hex nut M8,900,40,2\n2,Grease gun,3,6,18",
    ],
    ["when misspelt", "Descripton,Qauntity\nHex nut M8,40\nGrease gun,6"],
    ["and is not the quality", "Item,Quality,Count\nHex nut M8,8,40\nGrease gun,1,6"],
    ["in German", "Pos.;Bezeichnung;Menge;Einzelpreis\n1;Hex nut M8;40;0,12\n2;Grease gun;6;18,00"],
    ["in French", "Désignation;Qté;Prix\nHex nut M8;40;0,12\nGrease gun;6;18"],
    ["in Russian", "№,Наименование,Кол-во\n1,Hex nut M8,40\n2,Grease gun,6"],
    ["in Chinese", "序号,名称,数量\n1,Hex nut M8,40\n2,Grease gun,6"],
    ["in a language that we do not know", "Bidhaa,Idadi\nHex nut M8,40\nGrease gun,6"],
    ["when Amount is money", "Item,Units,Rate,Amount\nHex nut M8,40,0.12,4.80\nGrease gun,6,18.50,111.00"],
    ["when Amount is a count", "Item,Amount,Cost\nHex nut M8,40,0.12\nGrease gun,6,18"],
    ["beside a pack size", "Item,Pack qty,Qty per box,Qty\nHex nut M8,100,100,40\nGrease gun,1,1,6"],
    ["beside how it is sold", "Item,Units sold,Units needed\nHex nut M8,100,40\nGrease gun,1,6"],
    ["beside a count per assembly", "Item,Qty per unit,Order qty\nHex nut M8,20,40\nGrease gun,3,6"],
    ["beside an empty one", "Item,Qty,Order qty\nHex nut M8,40,\nGrease gun,6,"],
    ["under No.", "Item,No.\nHex nut M8,40\nGrease gun,6"],
    ["without a header", "Hex nut M8,40,$0.12\nGrease gun,6,$18.00"],
    ["without a header, after an index", "1,Hex nut M8,40\n2,Grease gun,6"],
    ["without a header, by its amounts", "Hex nut M8,40,0.12,4.80\nGrease gun,6,18,108"],
    ["under titles", "Spares list\nBuild quantity:,5\n\nItem,Qty\nHex nut M8,40\nGrease gun,6"],
    ["when a later header moves it", "Item,Qty,Price\nHex nut M8,40,2\n\nItem,Price,Qty\nGrease gun,18,6"],
    ["when it carries a unit or a remark", "Item,Qty\nHex nut M8,40 pcs\nGrease gun,6 (optional)"],
    ["in a single column of typed lines", "40 x Hex nut M8\nGrease gun x6"],
    ["after a line that names the separator", "sep=|\nItem|Qty\nHex nut M8|40\nGrease gun|6"],
  ])("%s", async (_, text) => expect(await csv(text)).toEqual(BOTH));

  test.each([
    ["two unnamed columns of counts", "Hex nut M8,40,12\nGrease gun,6,3"],
    ["two columns of equal standing", "Item,Qty A,Qty B\nHex nut M8,40,12\nGrease gun,6,3"],
    ["only an index", "No,Item\n1,Hex nut M8\n2,Grease gun"],
    ["only the stock", "Item,In stock\nHex nut M8,40\nGrease gun,6"],
    ["only a length", "Item,Weight\nHex nut M8,40\nGrease gun,6"],
    ["a status that reads like a header", "Item,Status,Cost\nHex nut M8,Have,1\nGrease gun,Need to buy,"],
  ])("but not guessed from %s", async (_, text) => {
    expect(await csv(text)).toEqual(["?: Hex nut M8", "?: Grease gun"]);
  });
});

test("part numbers keep their zeros, and an unknown unit passes through", async () => {
  const { lines } = await read(file("list.csv", "Line,Part no,Qty,UOM\n10,004417,2,BX\n20,91191,3,Tote"));
  expect(lines).toMatchObject([
    { customerLine: "10", partNumbers: ["004417"], requestedQuantity: 2, requestedUnit: "box" },
    { customerLine: "20", partNumbers: ["91191"], requestedQuantity: 3, requestedUnit: "tote" },
  ]);
});

test("a blank, zero, negative or vague quantity is a question", async () => {
  const { lines } = await read(
    file("a.csv", "Item,Qty\nNut M8,\nNut M6,0\nNut M5,-2\nNut M4,some\nNut M3,5-10\nNut M2,4"),
  );
  expect(lines.map((line) => line.requestedQuantity)).toEqual([null, null, null, null, null, 4]);
  expect(lines.map((line) => line.quantityText)).toEqual([null, "0", "-2", "some", "5-10", "4"]);
});

test("every row that is not a line is listed with its reason", async () => {
  const reading = await read(
    file(
      "list.csv",
      "Spares\nItem,Qty,Cost\nFasteners,,\nHex nut M8,40,4.80\nItem,Qty,Cost\nGrease gun,6,108\nTotal,46,112.80\n,46,\n\nBudget left,,87.20",
    ),
  );
  expect(summary(reading)).toEqual(BOTH);
  expect(reading.skipped.map(({ reason }) => reason)).toEqual([
    "Above the header",
    "A heading or a note",
    "A repeated header",
    "A total or a charge",
    "A number with no item beside it, such as a total",
    "Below the list",
  ]);
});

test.each([
  ['Item,Qty\nNut,"1,500"', "1500: Nut"],
  ["Item,Qty\nNut,1.500", "?: Nut"],
  ["Item,Qty,Price\nNut,1.500,0.25", "1.5: Nut"],
  ["Item;Qty;Price\nNut;1.500;0,25 €", "1500: Nut"],
  ["Item;Qty;Price\nNut;1,500;0,25", "1.5: Nut"],
  ["Item;Qty\nNut;1,500", "?: Nut"],
  ["Item;Qty\nNut;1 500", "1500: Nut"],
])("the file settles a thousands mark, or the rep does: %j", async (text, line) => {
  expect(await csv(text)).toEqual([line]);
});

describe("however the list is saved", () => {
  const commas = 'Item,Qty,Unit,Price\n"Käfigmutter M6, verzinkt",40,ea,0.12\n"Hose 1/2"" ID",2.5,m,3.10\n';
  const semicolons = 'Item;Qty;Unit;Price\nKäfigmutter M6, verzinkt;40;ea;0,12\nHose 1/2" ID;2,5;m;3,10\n';
  const tabs = semicolons.replaceAll(";", "\t");
  test.each([
    ["plainly", commas],
    ["with semicolons and decimal commas", semicolons],
    ["with a byte-order mark", `\ufeff${commas}`],
    ["as UTF-16", encode(tabs, "utf16le", { addBOM: true })],
    ["as Windows-1252", encode(semicolons, "win1252")],
    ["with full-width digits", commas.replace("40", "４０")],
    ["with CRLF", commas.replaceAll("\n", "\r\n")],
    ["with a title and blank rows", `Spares, March\n\n${semicolons.replaceAll("\n", "\n;;;\n")}`],
  ])("%s, it reads the same", async (_, content) => {
    expect(await linesOf(file("list.csv", content))).toEqual([
      "40: Käfigmutter M6, verzinkt",
      '2.5 m: Hose 1/2" ID',
    ]);
  });
});

test.each([
  ["tabs", "Please quote:\nItem\tQty\nHex nut M8\t40\nGrease gun\t6\nDelivery to our dock is fine."],
  ["tabs and no header", "40\tHex nut M8\n6\tGrease gun"],
  ["commas", "Hi Sam,\n\nItem,Qty\nHex nut M8,40\nGrease gun,6\n\nThanks, Jo"],
  ["bars", "| Item | Qty |\n|---|---|\n| Hex nut M8 | 40 |\n| Grease gun | 6 |"],
  ["spaces", "Line  Item        Bin  Qty\n1     Hex nut M8  7    40\n2     Grease gun        6"],
  ["a cell to a line", "Item\n\nQty\n\nHex nut M8\n\n40\n\nGrease gun\n\n6\n\nThanks"],
  ["a word processor's list", "1.\t40 x Hex nut M8\n2.\t6 x Grease gun"],
])("cells pasted with %s", async (_, text) => expect(await linesOf(text)).toEqual(BOTH));

describe("a workbook", () => {
  const sheets = {
    Cover: [
      ["Customer:", "Marsh Pumps Ltd"],
      ["Revision", 3],
    ],
    Spares: [
      ["RFQ no.", "R-2291"],
      [],
      ["Item", "Qty", "Spare", "Need by"],
      ["Hex nut M8", 40, 4, "2026-04-10"],
      ["Grease gun", 6, 1],
    ],
    Later: [
      ["Item", "Qty"],
      ["Chain", 1.125],
    ],
  };

  test("is read from its main sheet, and says what it left out", async () => {
    const reading = await read(await workbook(sheets));
    expect(summary(reading)).toEqual(BOTH);
    expect(reading).toMatchObject({
      reference: "R-2291",
      needBy: "2026-04-10",
      table: { sheets: ["Cover", "Spares", "Later"], sheet: 1 },
    });
    expect(reading.notices).toContain("“Later” has 1 line that this quote leaves out.");
  });

  test("is read from the sheet and the columns that the rep chooses", async () => {
    const upload = await workbook(sheets);
    expect(await linesOf(upload, { choice: { sheet: 2 }, locale: "de-DE" })).toEqual(["1.125: Chain"]);
    const roles = ["description", "ignored", "quantity", "ignored"] as const;
    expect(await linesOf(upload, { choice: { roles: [...roles] } })).toEqual([
      "4: Hex nut M8",
      "1: Grease gun",
    ]);
    await expect(read(upload, { choice: { sheet: 9 } })).rejects.toThrow("no sheet number 10");
  });
});
