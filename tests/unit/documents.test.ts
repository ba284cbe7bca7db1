import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { read, utils } from "@e965/xlsx";
import { strFromU8, unzipSync } from "fflate";
import PostalMime from "postal-mime";
import { describe, expect, test } from "vitest";
import { coveringEmail, emailFileResponse } from "@/agents/quoting/documents/covering-email";
import { downloadResponse } from "@/agents/quoting/documents/download";
import { fontFor, openFont, type Weight } from "@/agents/quoting/documents/pdf/fonts";
import { formatMoney } from "@/lib/domain/format";
import { Decimal, sumAmounts, toPrice } from "@/lib/domain/money";
import { offerDocument } from "../support/offer-document";
import { pdfPages } from "../support/pdf-pages";

const bytesOf = async (document, format) =>
  Buffer.from(await (await downloadResponse(document, format)).arrayBuffer());
const pagesOf = async (document) => (await pdfPages(await bytesOf(document, "pdf"))).map(({ text }) => text);
const csvOf = async (document) =>
  parse<Record<string, string>>(await bytesOf(document, "csv"), { bom: true, columns: true });
async function sheetOf(document) {
  const [sheet] = Object.values(read(await bytesOf(document, "xlsx"), { cellDates: true }).Sheets);
  return utils.sheet_to_json(sheet, { defval: null, UTC: true });
}
const squeezed = (text: string) => text.replaceAll(/\s/g, "");

test("the PDF, the CSV and the workbook have the document's amounts and total", async () => {
  const line = fc.record({
    quantity: fc.integer({ min: 1, max: 500_000 }).map((tenths) => tenths / 10),
    unitPrice: fc
      .integer({ min: 1, max: 2e9 })
      .map((millionths) => toPrice(new Decimal(millionths).div(1e6))),
  });
  const details = fc.record({
    freight: fc.constantFrom(null, "0.00", "45.50"),
    seller: fc.constantFrom({}, { locale: "de-DE", currency: "EUR" }, { locale: "fr-CH", currency: "CHF" }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 6 }), details, async (lines, chosen) => {
      const document = offerDocument(lines, chosen);
      const amounts = [
        ...document.lines.map(({ amount }) => amount),
        ...(chosen.freight ? [chosen.freight] : []),
      ];
      expect(sumAmounts(amounts)).toBe(document.total);
      expect((await csvOf(document)).map((row) => row.Amount)).toEqual([...amounts, document.total]);
      expect((await sheetOf(document)).map((row) => row.Amount)).toEqual(
        [...amounts, document.total].map(Number),
      );

      const text = squeezed((await pagesOf(document)).join(""));
      const money = (value: string) => formatMoney(value, document.seller);
      for (const { unitPrice, amount } of document.lines)
        expect(text).toContain(squeezed(money(unitPrice) + money(amount)));
      expect(text).toContain(squeezed(`Total, excluding tax ${money(document.total)} Terms`));
    }),
    { seed: 3, numRuns: 12 },
  );
});

test("what people typed stays text", async () => {
  const typed = ["=1+1", "<b>x</b>", "@SUM(A1)", "a;=1+1", "A->B"];
  const document = offerDocument(typed.map((description) => ({ description, sku: "007412" })));
  const [page] = await pagesOf(document);
  for (const text of typed) expect(page).toContain(text);

  const rows = (await csvOf(document)).slice(0, -1);
  expect(rows.map((row) => row.Description)).toEqual(["'=1+1", "<b>x</b>", "'@SUM(A1)", "a;=1+1", "A->B"]);
  expect((await bytesOf(document, "csv")).toString()).toContain('"a;=1+1"');

  expect((await sheetOf(document)).slice(0, -1)).toMatchObject(
    typed.map((Description) => ({ Description, SKU: "007412", Quantity: 10 })),
  );
  expect(strFromU8(unzipSync(await bytesOf(document, "xlsx"))["xl/worksheets/sheet1.xml"])).not.toContain(
    "<f>",
  );
});

describe("the PDF", () => {
  test("says all that the buyer needs", async () => {
    const document = offerDocument(
      [
        {
          number: "20",
          customerPartNumber: "AP-778",
          substituteFor: "6204-ZZ",
          remarks: ["Rounded up to 75."],
        },
        { promisedDate: null, leadDays: null },
      ],
      {
        draft: true,
        freight: "45.00",
        notes: "Dock 4 only.",
        notQuoted: [{ number: "30", source: "flux valve" }],
      },
    );
    const text = (await pagesOf(document)).join(" ").replaceAll(/\s+/g, " ");
    for (const expected of [
      "Harlow Industrial Supply",
      "Draft quote Q-1042, revision 2",
      "Ship to 18 Mill Lane",
      "Your reference RFQ-2291",
      "20 Hex bolt",
      "Your part AP-778",
      "Substitute for: 6204-ZZ",
      "Rounded up to 75.",
      "Jan 7, 2027 3 days",
      "To be confirmed",
      "Freight $45.00",
      "Not quoted 30 flux valve",
      "Dock 4 only.",
      "Net 30",
      "valid through Feb 3, 2027",
    ]) {
      expect(text).toContain(expected);
    }
    expect((await pagesOf({ ...document, draft: false })).join("")).not.toMatch(/draft/i);
  });

  test.each([
    "Müller 轴承 Ø20",
    "Подшипник Ρουλεμάν ⌀12",
    "六角ボルト 육각 볼트",
    "X9".repeat(90),
    "深沟球轴承".repeat(30),
  ])("sets %s with every character, and adds none", async (description) => {
    expect(squeezed((await pagesOf(offerDocument([{ description }]))).join(""))).toContain(
      squeezed(description),
    );
  });

  test.each(["A", "Ж", "Ω", "轴", "ボ", "볼", "น", "न"])("has %s in two weights", (letter) => {
    const outline = (weight: Weight) => {
      const [glyph] = openFont(fontFor(letter, weight), weight).layout(letter).glyphs;
      expect(glyph.id).not.toBe(0);
      return glyph.path.toSVG();
    };
    expect(outline("bold")).not.toBe(outline("regular"));
  });

  test("repeats the table's headings, numbers its pages and splits no line", async () => {
    const pages = await pagesOf(
      offerDocument(Array.from({ length: 90 }, (_, line) => ({ remarks: [`Remark ${line + 1}.`] }))),
    );
    expect(pages.length).toBeGreaterThan(4);
    for (const [index, page] of pages.entries()) {
      expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
      const numbers = (pattern: RegExp) => Array.from(page.matchAll(pattern), ([, number]) => number);
      expect(numbers(/Remark (\d+)\./g)).toEqual(numbers(/(\d+) Hex bolt/g));
      expect(page.includes("Unit price")).toBe(page.includes("Hex bolt"));
    }
    expect(pages.join("").match(/Hex bolt/g)).toHaveLength(90);
  });

  test("carries text that is longer than a page on to the next", async () => {
    const notes = Array.from({ length: 150 }, (_, line) => `Note ${line}`).join("\n");
    expect((await pagesOf(offerDocument([{}], { notes }))).join("\n").match(/Note \d+/g)).toEqual(
      notes.split("\n"),
    );
  });

  test.each([
    ["LETTER", 612],
    ["A4", 595],
  ])("is on %s paper", async (paperSize, width) => {
    const [page] = await pdfPages(await bytesOf(offerDocument([], { seller: { paperSize } }), "pdf"));
    expect(Math.round(page.width)).toBe(width);
  });
});

test("a quote's number cannot break out of the file name", async () => {
  const response = await downloadResponse(offerDocument([{}], { number: 'Q"\r\n/../1' }), "csv");
  expect(response.headers.get("content-disposition")).toMatch(/^attachment; filename="?Q-1-r2\.csv"?$/);
});

test("the covering e-mail is an unsent draft with the link and the PDF", async () => {
  const document = offerDocument([{}], { reference: "Müller\r\nBcc: other@elsewhere.example" });
  const url = "https://quotes.example/offers/abc";
  const email = await PostalMime.parse(await (await emailFileResponse(document, url)).arrayBuffer());
  expect(email).toMatchObject({
    to: [{ address: "dana@ardent.example" }],
    subject: coveringEmail(document, url).subject,
    attachments: [{ filename: "Q-1042-r2.pdf", mimeType: "application/pdf" }],
  });
  expect(email.bcc).toBeUndefined();
  expect(email.headers).toContainEqual(expect.objectContaining({ key: "x-unsent", value: "1" }));
  expect(email.text).toContain(url);
  expect(email.text).toContain("$25.00 before tax");
  expect((await pdfPages(new Uint8Array(email.attachments[0].content as ArrayBuffer)))[0].text).toContain(
    "Q-1042",
  );
});
