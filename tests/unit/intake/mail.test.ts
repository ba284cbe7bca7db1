import { describe, expect, test } from "vitest";
import { eml, msg, pdf, workbook } from "./documents";
import { file, linesOf, read, summary } from "./reading";

const BOTH = ["40: Hex nut M8", "6: Grease gun"];
const LIST = "40 x Hex nut M8\n6 x Grease gun";
const CSV = "Item,Qty\nHex nut M8,40\nGrease gun,6";
const JO = { company: "Marsh Pumps Ltd", contact: "Jo Marsh", email: "jo@marsh.example" };
const SIGNATURE =
  "Kind regards,\nJo Marsh\nSenior Buyer | Marsh Pumps Ltd\n12 Quay Road\n24 hour line: 555 0142\njo@marsh.example";

describe("a pasted e-mail", () => {
  test("gives its lines, sender, reference and date", async () => {
    const reading = await read(
      `Hi Sam,\n\nOur ref: MP-2291. We need these by 20 March.\n\n${LIST}\n\n${SIGNATURE}`,
    );
    expect(summary(reading)).toEqual(BOTH);
    expect(reading).toMatchObject({ sender: JO, reference: "MP-2291", needBy: "2026-03-20" });
  });

  test.each([
    ["a quoted reply", `${LIST}\n\nOn Mon, 2 Feb 2026, Sam <sam@desk.example> wrote:\n> 9 x PB-2210`],
    [
      "an Outlook reply",
      `${LIST}\n\n-----Original Message-----\nFrom: Sam\nSent: Monday\nSubject: Spares\n\n9 x PB-2210`,
    ],
    ["a reply under the quote", `On Mon, 2 Feb 2026, Sam wrote:\n> 9 x PB-2210\n\n${LIST}`],
  ])("keeps the history in %s out of the quote, but within reach", async (_, text) => {
    const reading = await read(text);
    expect(summary(reading)).toEqual(BOTH);
    expect(reading.skipped).toContainEqual({
      reason: "In a quoted earlier message",
      line: expect.objectContaining({ requestedQuantity: 9 }),
    });
  });

  test.each([
    [
      "a forward",
      `Sam, can you price this?\n\nThanks,\nAl\n\n---------- Forwarded message ---------\nFrom: Jo Marsh <jo@marsh.example>\nDate: Mon, 2 Mar 2026\nSubject: Spares\n\n${LIST}\n\n${SIGNATURE}`,
    ],
    ["a quotation", `See below.\n\n${`${LIST}\n\n${SIGNATURE}`.replace(/^/gm, "> ")}`],
  ])("takes the request and its sender from %s", async (_, text) => {
    const reading = await read(text);
    expect(summary(reading)).toEqual(BOTH);
    expect(reading.sender).toEqual(JO);
  });

  test.each([
    ["a postscript", "40 x Hex nut M8\n\nThanks,\nJo\n\nPS: also 6 x Grease gun"],
    ["thanks that come first", "Thanks!\n\nHex nut M8 - 40\nGrease gun - 6"],
    [
      "a wrapped sentence",
      "For the shutdown at the end of the month we would need 40 x Hex nut M8 and\n6 x Grease gun.",
    ],
  ])("loses nothing to %s", async (_, text) => expect(await linesOf(text)).toEqual(BOTH));
});

describe("the need-by date", () => {
  const dated = (words: string, locale = "en-US") => read(`${LIST}\n${words}`, { locale });

  test.each([
    ["Need by: 2026-04-03", "2026-04-03"],
    ["Needed by April 3rd.", "2026-04-03"],
    ["Required on site 3 Apr 2026", "2026-04-03"],
    ["Delivery date: 03-Apr-26", "2026-04-03"],
    ["We need them by Friday.", "2026-03-06"],
    ["Deliver within 2 weeks please.", "2026-03-16"],
    ["Need by 15 January", "2027-01-15"],
    ["Need by 25/3/26", "2026-03-25"],
    ["Needed by end of April", "2026-04-30"],
    ["Need by 3/25", "2026-03-25"],
    ["Liefertermin: 25.03.2026", "2026-03-25"],
    ["Please quote by 5 March, for delivery by 3 April.", "2026-04-03"],
    ["Please reply by Friday.", null],
    ["They are made by Sun Tools.", null],
  ])("%s", async (words, needBy) => {
    expect(await dated(words)).toMatchObject({ needBy, notices: [], lines: { length: 2 } });
  });

  test.each([
    ["Need by 04/05/2026", "en-US", "2026-04-05", "was read as 5 April 2026"],
    ["Need by 04/05/2026", "en-GB", "2026-05-04", "was read as 4 May 2026"],
    ["Need by 04/05/2026", "en-CA", null, "may be 5 April 2026 or 4 May 2026"],
    ["Need by 04.05.2026", "en-US", null, "may be 5 April 2026 or 4 May 2026"],
    ["Need by 31/02/2026", "en-GB", null, "is not a date"],
    ["Need by 2026-01-05", "en-US", null, "has passed"],
    ["Needed by next month", "en-US", null, "does not name a day"],
  ])("%s in %s comes with a notice", async (words, locale, needBy, notice) => {
    expect(await dated(words, locale)).toMatchObject({ needBy, notices: [expect.stringContaining(notice)] });
  });
});

describe("a saved message", () => {
  const note = { type: "text/plain", content: `Please quote the attached.\n\n${SIGNATURE}` };

  test("with an HTML table inside a layout table", async () => {
    const table =
      "<table><tr><th>Item<th>Bin<th>Qty<tr><td><p>Hex&nbsp;nut<br>M8</p><td><td>40<tr><td colspan=2>Grease gun<td>6</table>";
    const content = `<style>p{margin:0}</style><table><tr><td><p>Hello,</p>${table}<p>Thanks</p></td></tr></table><blockquote>9 x PB-2210</blockquote>`;
    expect(await linesOf(eml("Spares", [{ type: "text/html", content }]))).toEqual(BOTH);
  });

  test("with a workbook, and a scan that it cannot read", async () => {
    const { bytes } = await workbook({
      Spares: [
        ["Item", "Qty"],
        ["Hex nut M8", 40],
        ["Grease gun", 6],
      ],
    });
    const scan = { type: "application/pdf", name: "drawing.pdf", content: (await pdf([])).bytes };
    const reading = await read(
      eml("RFQ 2291", [
        note,
        { type: "application/octet-stream", name: "spares.xlsx", content: bytes },
        scan,
      ]),
    );
    expect(summary(reading)).toEqual(BOTH);
    expect(reading).toMatchObject({
      sender: JO,
      reference: "2291",
      notices: [expect.stringContaining("drawing.pdf is a scan")],
    });
  });

  test("adds what the body asks for, but not a copy of the attachment", async () => {
    const withBody = (content: string) =>
      linesOf(
        eml("Spares", [
          { type: "text/plain", content },
          { type: "text/csv", name: "a.csv", content: CSV },
        ]),
      );
    expect(await withBody("Please add 2 x PB-2210.")).toEqual(["2: PB-2210", ...BOTH]);
    expect(await withBody(LIST)).toEqual(BOTH);
  });

  test("with another message attached", async () => {
    const inner = eml("Spares", [{ type: "text/plain", content: LIST }]);
    expect(
      await linesOf(
        eml("FW: Spares", [note, { type: "application/octet-stream", name: "a.eml", content: inner.bytes }]),
      ),
    ).toEqual(BOTH);
  });

  test("from Outlook", async () => {
    const reading = await read(msg(note.content, file("spares.csv", CSV)));
    expect(summary(reading)).toEqual(BOTH);
    expect(reading).toMatchObject({ sender: JO, reference: "2291" });
  });
});

describe("a PDF", () => {
  test("has its table rebuilt, with wrapped and empty cells", async () => {
    const rows = [
      "Marsh Pumps Ltd",
      "12 Quay Road",
      ["", "RFQ no: 2291", "Need by: 20 March 2026", "", ""],
      ["Line", "Part no", "Description", "Price", "Qty"],
      ["1", "004417", "Hex bolt with a serrated flange, zinc plated, M8 x 30", "0.25", "1,200"],
      ["2", "", "Grease gun", "", "6"],
      ["", "", "Total", "300.00", ""],
      "Prices must be held for 30 days. 2 copies of each certificate are to be sent with the goods.",
    ];
    const reading = await read(await pdf(rows, [40, 90, 150, 60, 60]));
    expect(summary(reading)).toEqual([
      "1200: Hex bolt with a serrated flange, zinc plated, M8 x 30",
      "6: Grease gun",
    ]);
    expect(reading).toMatchObject({
      reference: "2291",
      needBy: "2026-03-20",
      sender: { company: JO.company },
    });
  });

  test("has its table followed over pages", async () => {
    const items = Array.from({ length: 90 }, (_, index) => [`Shim ${index} mm`, String(index * 3 + 2)]);
    const lines = await linesOf(await pdf([["Item", "Qty"], ...items], [200, 60]));
    expect(lines).toEqual(items.map(([name, quantity]) => `${quantity}: ${name}`));
  });

  test("of a letter is read as typed", async () => {
    expect(await linesOf(await pdf(["Please quote:", ...LIST.split("\n")]))).toEqual(BOTH);
  });
});
