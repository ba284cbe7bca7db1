import * as fc from "fast-check";
import { encode } from "iconv-lite";
import { expect, test } from "vitest";
import { ProblemError } from "@/lib/platform/http/errors";
import { eml, integers, outlookFile, packedRtf, tnef, tnefProperty, unicode } from "./documents";
import { file, linesOf, read } from "./reading";
import { MESSAGES, stacked } from "./saved-as";

const BOTH = ["40: Hex nut M8", "6: Grease gun"];

const winmail = tnef([
  [0x00069007, integers(1252, 0)],
  [0x00069002, Buffer.alloc(14)],
  [0x00018010, Buffer.from("SPARES~1.CSV\0")],
  [0x0006800f, Buffer.from("Item,Qty\nHex nut M8,40\nGrease gun,6\n")],
  [
    0x00069005,
    Buffer.concat([
      integers(3),
      // A time, and a number with a name, come before the one that matters.
      integers(0x30070040, 0, 0),
      integers(0x80000003, 0, 0, 0, 0, 1, 4, 0x41, 7),
      tnefProperty(0x3707001f, unicode("Spares für May.csv\0")),
    ]),
  ],
]);
const carrying = (content: Uint8Array, text = "See attached.") =>
  eml("Spares", [
    { type: "text/plain", content: text },
    { type: "application/ms-tnef", name: "winmail.dat", content },
  ]);

test("a winmail.dat gives up its attachments, with their long names", async () => {
  expect(await linesOf(winmail)).toEqual(BOTH);
  expect((await read(carrying(winmail.bytes))).table.sheets).toContain("Spares für May.csv");
});

test("a table in a winmail.dat takes the place of the message's plain text", async () => {
  const { bytes } = await MESSAGES["winmail.dat"]([
    ["Item", "Qty"],
    ["Hex nut M8", 40],
    ["Grease gun", 6],
  ]);
  expect(await linesOf(carrying(bytes, "Item Qty Hex nut M8 40 Grease gun 6"))).toEqual(BOTH);
});

test("a winmail.dat with any byte changed gives a reading or a message", async () => {
  await expect(read(file("winmail.dat", winmail.bytes.subarray(0, 100)))).rejects.toThrow("is cut short");
  await fc.assert(
    fc.asyncProperty(fc.nat(winmail.bytes.length - 1), fc.nat(255), async (at, byte) => {
      await read(file("winmail.dat", winmail.bytes.with(at, byte))).catch((error) =>
        expect(error).toBeInstanceOf(ProblemError),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

const [CODE_PAGE, LOCALE, INTERNET_CODE_PAGE] = [0x3ffd0003, 0x3ff10003, 0x3fde0003];

test.each([
  ["cp1252", "Kugelhahn Größe ½ “Öko”", [[INTERNET_CODE_PAGE, 20127]]],
  ["cp1251", "Гайка шестигранная", [[CODE_PAGE, 1251]]],
  [
    "cp932",
    "六角ナット",
    [
      [LOCALE, 1041],
      [INTERNET_CODE_PAGE, 65001],
    ],
  ],
])("a message that is not Unicode is read as %s", async (encoding, name, numbers) => {
  const body = encode(`Description\tQty\r\n${name}\t40\r\n`, encoding);
  expect(await linesOf(outlookFile({ "1000001E": body }, undefined, numbers))).toEqual([`40: ${name}`]);
});

test("a damaged winmail.dat leaves the rest of its message readable", async () => {
  const reading = await read(carrying(winmail.bytes.subarray(0, 100), "6 x Grease gun"));
  expect(reading).toMatchObject({
    lines: { length: 1 },
    notices: [expect.stringContaining("winmail.dat is cut short")],
  });
});

test("a Rich Text body without a table is read as typed, in its code page", async () => {
  const rtf = String.raw`{\rtf1\ansi\ansicpg1252{\*\generator 2 x Word;}40 x Hex nut M8\par 6 x Grease gun \'d8{\pict 0102}\par}`;
  expect(await linesOf(outlookFile({ "10090102": packedRtf(rtf) }))).toEqual([
    "40: Hex nut M8",
    "6: Grease gun Ø",
  ]);
});

test("a damaged RTF body is refused, unless there is plain text", async () => {
  const cut = { "10090102": packedRtf(String.raw`{\rtf1 40 x Hex nut M8\par}`).subarray(0, 24) };
  await expect(read(outlookFile(cut))).rejects.toThrow("is cut short");
  expect(await linesOf(outlookFile({ ...cut, "1000001F": unicode("6 x Grease gun") }))).toEqual([BOTH[1]]);
});

test("a quoted HTML table keeps an empty first cell", async () => {
  const content =
    "<p>See below.</p><blockquote><table><tr><td>Part no<td>Description<td>Qty<tr><td>HN-M8<td>Hex nut M8<td>40<tr><td>&nbsp;<td>Grease gun<td>6</table></blockquote>";
  expect(await linesOf(eml("Spares", [{ type: "text/html", content }]))).toEqual(BOTH);
});

test("a table with one cell to a line keeps its columns, whichever cells are empty", async () => {
  const row = fc.tuple(
    fc.constantFrom("007412", "HN-M8", null),
    fc.constantFrom("Hex nut M8", "Grease gun"),
    fc.integer({ min: 1, max: 500 }),
    fc.constantFrom("0.25", "12", null),
    fc.constantFrom("urgent", null),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 5 }),
      fc.constantFrom("\n", "\r\n\r\n"),
      async (rows, between) => {
        const { lines } = await read(
          stacked([["Part no", "Description", "Qty", "Price", "Notes"], ...rows], between),
        );
        expect(
          lines.map((line) => [line.partNumbers[0] ?? null, line.description, line.requestedQuantity]),
        ).toEqual(rows.map((cells) => cells.slice(0, 3)));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("an empty cell that left no blank line shows by what comes next, and an empty quantity is asked for", async () => {
  const header = ["Line", "Part no", "Description", "Qty"];
  expect(
    await linesOf(stacked([header, [1, "Hex nut M8", 40], [2, "GG-400", "Grease gun", 6]], "\n")),
  ).toEqual(BOTH);
  expect(
    await linesOf(
      stacked([header, [1, "HN-M8", "Hex nut M8", null], [2, "GG-400", "Grease gun", 6]], "\n\n"),
    ),
  ).toEqual(["?: Hex nut M8", BOTH[1]]);
});
