import { expect, test } from "vitest";
import { fileForm, openDesk } from "../support/desk";
import { eml, msg, pdf, workbook } from "../unit/intake/documents";
import { MESSAGES, SPREADSHEETS } from "../unit/intake/saved-as";

const CATALOG = "sku,name,price,on_hand\nHN-M8,Hex nut M8,0.10,5000\nGG-400,Grease gun,18.00,50";
const ROWS = [
  ["Part no", "Qty"],
  ["HN-M8", "40"],
  ["GG-400", "6"],
];

const spreadsheet = await workbook({ Spares: ROWS });
const attachment = { type: "application/octet-stream", name: spreadsheet.name, content: spreadsheet.bytes };
const desk = await openDesk({ catalog: CATALOG });

// Each format has a library that the production bundle loads in its own way.
test.each([
  spreadsheet,
  await pdf(ROWS, [200, 60]),
  eml("Spares", [attachment]),
  msg("See attached.", spreadsheet),
  await SPREADSHEETS.xls(ROWS),
  await SPREADSHEETS.docx(ROWS),
  await MESSAGES["msg with HTML in RTF"](ROWS),
  await MESSAGES["winmail.dat"](ROWS),
])("$name is quoted by the built server", async ({ name, bytes }) => {
  const { id } = await desk.post("/api/quotes", fileForm(name, bytes));
  expect((await desk.settled(id)).lines).toMatchObject([
    { sku: "HN-M8", quantity: 40, amount: "4.00" },
    { sku: "GG-400", quantity: 6, amount: "108.00" },
  ]);
});

test("a damaged file is refused with its cause, and makes no quote", async () => {
  const before = await desk.get("/api/quotes");
  const reply = await desk.send(
    "POST",
    "/api/quotes",
    fileForm("list.xlsx", spreadsheet.bytes.subarray(0, 900)),
  );
  expect(reply).toMatchObject({
    status: 422,
    body: { detail: expect.stringContaining("list.xlsx is cut short") },
  });
  expect(await desk.get("/api/quotes")).toEqual(before);
});
