import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { fileForm } from "../support/desk";
import { openShop } from "../support/shop-catalog";

const quantities = ({ lines }) => lines.map(({ quantity }) => quantity);
const rolesOf = ({ request }) => request.table.columns.map(({ role }) => role);
const answer = (desk, quote, optionId) =>
  desk.act(quote, "answers", { questionId: quote.questions[0].id, optionId });

const MISREAD = "Part,Qty,Wanted,Price,Amount\nPULLEY,1,3,8.00,24.00\nCLAMP,2,10,0.95,9.50\n";

test("a reading in doubt stops the quote until the rep has checked the lines", async () => {
  const desk = await openShop();
  const quote = await desk.quote(fileForm("list.csv", "Line,Part,Qty\n1,PULLEY,3\n2,CLAMP,10\n4,FUSE,1\n"));
  expect(quote).toMatchObject({
    status: "needs_input",
    questions: [{ kind: "reading", lineId: null, prompt: expect.stringContaining("skip 3") }],
  });
  await expect(desk.act(quote, "send")).rejects.toThrow();

  // An answer to the earlier question does not dismiss what a new reading doubts.
  const reread = await desk.act(quote, "reread", { roles: rolesOf(quote) });
  await expect(answer(desk, quote, "checked")).rejects.toThrow();
  expect(await answer(desk, reread, "checked")).toMatchObject({
    status: "ready",
    request: { doubts: [], notices: [expect.stringContaining("skip 3")] },
  });
});

test("a newly chosen quantity column takes over, which settles the doubt, and can be changed back", async () => {
  const desk = await openShop();
  const quote = await desk.quote(fileForm("list.csv", MISREAD));
  expect(quote.status).toBe("needs_input");

  const corrected = await desk.act(quote, "reread", { roles: rolesOf(quote).with(2, "quantity") });
  expect(corrected.status).toBe("ready");
  expect(quantities(corrected)).toEqual([3, 10]);
  expect(rolesOf(corrected)).toEqual(rolesOf(quote).with(1, "ignored").with(2, "quantity"));

  const restored = await desk.act(corrected, "reread", { roles: rolesOf(corrected).with(1, "quantity") });
  expect(quantities(restored)).toEqual([1, 2]);
});

test("another sheet brings its reference and date, unless the rep has set them", async () => {
  const sheet = (name, date, quantity) => ({
    sheet: name,
    data: [
      ["RFQ no.", `R-${name}`],
      ["Need by", date],
      [],
      ["Part", "Qty", "Spare"],
      ["PULLEY", quantity, quantity + 1],
    ],
  });
  const sheets = [
    sheet("100", "2099-03-01", 3),
    sheet("200", "2099-04-01", 5),
    { sheet: "Blank", data: [["Part", "Qty"]] },
  ];
  const desk = await openShop();
  const quote = await desk.quote(fileForm("list.xlsx", await writeExcelFile(sheets).toBuffer()));
  expect(quote).toMatchObject({ status: "needs_input", reference: "R-100", needBy: "2099-03-01" });

  const second = await desk.act(quote, "reread", { sheet: 1 });
  expect(second).toMatchObject({ status: "ready", reference: "R-200", needBy: "2099-04-01" });
  const spares = await desk.act(second, "reread", { roles: rolesOf(second).with(2, "quantity") });
  expect(quantities(spares)).toEqual([6]);
  await expect(desk.act(spares, "reread", { sheet: 2 })).rejects.toThrow("names no item");

  const edited = await desk.edit(spares, { op: "set_details", reference: "PO 77" });
  expect(await desk.act(edited, "reread", { sheet: 0 })).toMatchObject({
    reference: "PO 77",
    needBy: "2099-03-01",
  });
});

test("an assembly and its parts are not both quoted unasked", async () => {
  const desk = await openShop();
  const quote = await desk.quote(fileForm("bom.csv", "BOM level,Part,Qty\n1,PUMP,4\n2,CLAMP,3\n1,FUSE,2\n"));
  expect(quote.questions).toMatchObject([{ kind: "item", prompt: expect.stringContaining("assembly") }]);
  const parts = await answer(desk, quote, "no_bid");
  expect(parts.status).toBe("ready");
  expect(quantities(parts).slice(1)).toEqual([12, 2]);
});
