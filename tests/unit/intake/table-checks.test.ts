import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { eml, pdf, workbook } from "./documents";
import { file, read, summary } from "./reading";
import { readList, rowsOf, tabbed } from "./short-tables";

const doubtsOf = async (table: string) => (await readList(table)).doubts;

const PRICED = "Item|Qty|Price|Amount; Hex nut M8|40|0.12|4.80; Grease gun|6|18.50|111.00";

describe("an ordinary table raises no doubt", () => {
  test.each([
    ["with a total", `${PRICED}; Total|46||115.80`],
    ["with a rounded price", "Item|Qty|Price|Amount; Washer M6|5000|0.02|77.00; Grease gun|6|18.50|111.00"],
    ["with a discount column", "Item|Qty|Price|Disc|Amount; Nut M8|40|2.00|10|72.00; Gun|6|18.50|25%|83.25"],
    ["with a discount as a fraction", "Item|Qty|Price|Discount|Total; Nut M8|40|2.00|0.15|68.00"],
    ["with a discount as money", "Item|Qty|Price|Discount|Total; Nut M8|40|2.00|5.00|75.00"],
    ["with one unstated discount", "Item|Qty|Price|Total; Nut M8|40|2.00|72.00; Gun|6|18.50|99.90"],
    ["with tax on each line", "Item|Qty|Price|VAT|Total; Nut M8|40|2.00|16.00|96.00; Gun|6|10.00|0|60.00"],
    ["with prices per hundred", "Item|Qty|Price|Amount; Nut M8|400|12.00|48.00; Gun|6|18.50|111.00"],
    ["with prices per thousand", "Item|Qty|Price|Amount; Wire|2500|120.00/M|300.00; Gun|6|18.50|111.00"],
    [
      "with a price unit and a discount",
      "Artikel|Menge|Preis|PE|Rabatt|Betrag; Nut M8|2000|12,00|1000|10|21,60",
    ],
    ["with a price per pack", "Item|Qty|Price|Total; Nut M8, pack of 25|40|3.00|6.00; Gun|6|18.50|111.00"],
    ["with a price per length", "Item|Qty|Length|Price|Total; Pipe|4|6.5|2.00|52.00"],
    ["with a discount rate and no figure", `${PRICED}; Less discount 10%|||; Total|||104.22`],
    ["with a credit", `${PRICED}; Returned gun|1|-20.00|-20.00; Total|||95.80`],
    ["with a free line", `${PRICED}; Catalog|1|5.00|0.00`],
    ["with tax in the total", `${PRICED}; Total incl. VAT|||138.96`],
    ["with tax in the total and a tax number", `VAT no. GB 123; ${PRICED}; Total|||138.96`],
    ["with a tax rate and no figure", `${PRICED}; Sales tax|||8.25%; Total|||125.35`],
    ["with charges", `${PRICED}; Discount|||10.00; Freight|1|25.00|25.00; Tax 10%|||13.08; Total|||143.88`],
    ["with a subtotal and a total", `${PRICED}; Subtotal|||115.80; Eco fee|||3.00; Total|||118.80`],
    [
      "with section totals",
      `${PRICED}; Subtotal|||115.80; Nut M6|10|0.10|1.00; Subtotal|||1.00; Total|||116.80`,
    ],
    ["with a total and only prices", "Item|Qty|Price; Nut M8|40|0.12; Gun|6|18.50; Total||115.80"],
    ["with a total and no prices", "Item|Qty; Nut M8|40; Gun|6; Total|$115.80"],
    ["with a count of lines", "Item|Qty; Nut M8|40; Gun|6; Total items|2"],
    ["numbered in tens", "Line|Item|Qty; 10|Nut M8|4; 20|Nut M6|5; 25|Nut M4|2; 30|Gun|6"],
    [
      "numbered in sections",
      "No.|Description|Qty; 1|Fasteners|; 1.1|Nut M8|4; 1.2|Nut M6|5; 2|Tools|; 2.1|Gun|6",
    ],
    ["numbered afresh", "Line|Item|Qty; 1|Nut M8|4; 2|Nut M6|5; 1|Gun|6; 2|Hose|7"],
    ["numbered from 101", "Line|Item|Qty; 101|Nut M8|4; 102|Nut M6|5"],
    ["with scattered find numbers", "Find no|Item|Qty; 3|Nut M8|4; 17|Nut M6|5; 42|Gun|6"],
    ["with a numbered charge", "Line|Item|Qty; 1|Nut M8|4; 2|Freight|1; 3|Gun|6"],
    ["whose quantities are 1, 2, 3", "Item|Qty; Nut M8|1; Nut M6|2; Gun|3"],
  ])("%s", async (_, table) => expect(await doubtsOf(table)).toEqual([]));
});

describe("a table that contradicts its reading is in doubt", () => {
  test.each([
    [
      "an amount",
      `${PRICED}; Nut M6|200200|0.10|20.00`,
      "“Nut M6” was read as 200200 at 0.10, but its amount is 20.00",
    ],
    ["an amount that is a little off", `${PRICED}; Nut M6|12|5.00|50.00`, "“Nut M6” was read as 12"],
    ["an amount that a size would explain", `${PRICED}; Bolt M6 x 10|2|5.00|100.00`, "“Bolt M6 x 10”"],
    [
      "an amount that another count would explain",
      "Item|Qty|Wanted|Price|Amount; Nut M8|1|10|9.50|95.00",
      "read as 1",
    ],
    ["every amount", "Item|Qty|Unit price|Total; Nut M8|1|0.12|4.80; Gun|2|18.50|111.00", "“Nut M8”"],
    ["a total", `${PRICED}; Total|||135.80`, "“Total 135.80”, which the lines read do not add up to"],
    [
      "a subtotal before tax",
      `${PRICED}; Subtotal|||125.80; Tax|||12.58; Total|||138.38`,
      "“Subtotal 125.80”",
    ],
    ["a total beside a tax number", `VAT no. GB 123; ${PRICED}; Total|||135.80`, "“Total 135.80”"],
    ["a total without a label", `${PRICED}; |||135.80`, "“Total 135.80”"],
    ["a total in German", `${PRICED}; Summe netto|||135.80`, "“Summe netto 135.80”"],
    ["a total above the table", `Order total:|135.80; ${PRICED}`, "“Order total: 135.80”"],
    ["a total quantity", `${PRICED}; Total|56||115.80`, "quantities add up to 46"],
    ["a count of lines", "Item|Qty; Nut M8|40; Gun|6; Number of lines: 3", "the lines read number 2"],
    ["a line number", "Item|Description|Qty; 1|Nut M8|4; 2|Nut M6|5; 4|Gun|6", "line numbers skip 3."],
    ["the first line number", "Line|Item|Qty; 2|Nut M8|4; 3|Nut M6|5", "line numbers skip 1."],
    ["a line number in tens", "Pos|Item|Qty; 00010|Nut M8|4; 00020|Nut M6|5; 00040|Gun|6", "skip 30."],
    ["line numbers as quantities", "Qty|Item|; 1|Nut M8|40; 2|Nut M6|15; 3|Gun|6", "run like line numbers"],
    [
      "amounts that fit a lesser column",
      "Item|Order qty|Qty|Price|Total; Nut|3|40|0.12|4.80; Gun|1|6|18.50|111.00",
      "from “Qty”",
    ],
    ["a guessed column", "Bidhaa|Idadi; Nut M8|40; Gun|6", "No column is headed as a quantity"],
  ])("%s", async (_, table, doubt) => {
    const { doubts, notices } = await readList(table);
    expect(doubts[0]).toContain(doubt);
    expect(notices).toEqual(expect.arrayContaining(doubts));
  });

  const short = `${PRICED}; Total|||135.80`;
  test.each([
    ["pasted", async () => `Please quote:\n${tabbed(PRICED)}\nOrder total: $135.80\n\nThanks, Jo`],
    ["in a workbook", () => workbook({ Order: rowsOf(short) })],
    ["attached", async () => eml("Order", [{ type: "text/csv", name: "a.tsv", content: tabbed(short) }])],
    ["printed", () => pdf(rowsOf(short), [200, 80, 80, 80])],
  ])("also when %s", async (_, source) => {
    expect((await read(await source())).doubts).toEqual([expect.stringContaining("135.80")]);
  });
});

test("a table that prose interrupts is checked as a whole", async () => {
  const pages = (second: number) =>
    [
      tabbed("Line|Item|Qty|Price|Amount; 1|Nut M8|40|0.12|4.80; 2|Gun|6|18.50|111.00"),
      "Marsh Pumps Ltd\nPurchase order\nContinued\n",
      tabbed(`Line|Item|Qty|Price|Amount; ${second}|Nut M6|10|0.10|1.00; |Total|||116.80`),
    ].join("\n");
  expect((await read(pages(3))).doubts).toEqual([]);
  expect((await read(pages(4))).doubts).toEqual([expect.stringContaining("skip 3")]);
});

test.each([
  [
    "fractions under an unknown header",
    "Item|Lfm|Price|Total; Hose|2.5|4.10|10.25; Chain|12.5|2.20|27.50",
    [2.5, 12.5],
  ],
  [
    "line numbers under Qty",
    "Qty|Item||Price|Total; 1|Nut|40|0.12|4.80; 2|Gun|6|18.50|111.00; 3|Pin|9|1.10|9.90",
    [40, 6, 9],
  ],
  [
    "quantities that look like line numbers",
    "1|Nut M8|0.12|0.12; 2|Gun|18.50|37.00; 3|Pin|1.10|3.30",
    [1, 2, 3],
  ],
])("the amounts show the quantity column: %s", async (_, table, quantities) => {
  const { lines, doubts } = await readList(table);
  expect(lines.map((line) => line.requestedQuantity)).toEqual(quantities);
  expect(doubts).toEqual([]);
});

test("a whole order is never in doubt, and one that has lost a row always is", async () => {
  const row = fc.record({
    quantity: fc.integer({ min: 1, max: 900 }),
    cents: fc.integer({ min: 100, max: 99_999 }),
  });
  const money = (cents: number) => (cents / 100).toFixed(2);
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 2, maxLength: 8 }), fc.nat(), async (order, lost) => {
      const rows = order.map(
        ({ quantity, cents }, at) => `PB-22${at}0|${quantity}|${money(cents)}|${money(quantity * cents)}`,
      );
      const total = `Total|||${money(order.reduce((sum, { quantity, cents }) => sum + quantity * cents, 0))}`;
      const table = (kept: string[]) => ["Part no|Qty|Price|Amount", ...kept, total].join(";");
      expect(await doubtsOf(table(rows))).toEqual([]);
      expect(await doubtsOf(table(rows.toSpliced(lost % rows.length, 1)))).toHaveLength(1);
    }),
    { seed: 15, numRuns: 40 },
  );
});

test("whole amounts beside a price are no rival for the quantity", async () => {
  expect((await readList("Item|Qty|Price|Amount; Nut M8|4|2|8; Gun|6|18|108")).notices).toEqual([]);
});

test("a maker's code is a part number in Dutch too", async () => {
  const { lines } = await readList("Fabrikantcode|Fabrikant|Omschrijving|Aantal; 4417|Norwick|Moer|4");
  expect(lines).toMatchObject([{ partNumbers: ["4417"], description: "Moer", requestedQuantity: 4 }]);
});

test("a sign that an exporter escaped is read as it was meant", async () => {
  expect(summary(await readList("Item|Qty; '-40 C thermometer|4"))).toEqual(["4: -40 C thermometer"]);
});

test("a quantity in exponent form is read", async () => {
  const reading = await readList("Item|Qty; Nut M8|1.500E+03; Gun|4E+00; Hose|6,25E+01");
  expect(summary(reading)).toEqual(["1500: Nut M8", "4: Gun", "62.5: Hose"]);
});

test.each([
  ["one date shows that the day comes first", "15/03/2027", "02/04/2027"],
  ["it has lost its format", "46461", "46479"],
])("a column of dates is read when %s", async (_, first, second) => {
  const reading = await readList(`Item|Qty|Need by; Nut M8|4|${first}; Gun|6|${second}`);
  expect(reading.needBy).toBe("2027-03-15");
});

test("a file that may be cut short is in doubt, unless it ends in a total", async () => {
  const ending = (row: string) => read(file("list.csv", `Item,Qty,Price\nNut M8,4,1\nNut M6,5,1\n${row}`));
  expect((await ending("Nu")).doubts).toEqual([expect.stringContaining("cut short")]);
  expect((await ending("Total,9")).doubts).toEqual([]);
});

describe("two attachments", () => {
  const attach = (...files: { name: string; bytes: Uint8Array }[]) =>
    read(
      eml("RFQ", [
        { type: "text/plain", content: "Please quote the attached." },
        ...files.map(({ name, bytes }) => ({ type: "application/octet-stream", name, content: bytes })),
      ]),
    );
  const list = (name: string, table: string) => file(name, tabbed(table));
  const SITE = "Part no|Qty; PB-2210|10; BV-112|2";

  test("with equal quantities and different items are two lists", async () => {
    const reading = await attach(list("a.tsv", SITE), list("b.tsv", "Part no|Qty; PB-2211|10; BV-12|2"));
    expect(summary(reading)).toEqual(["10: PB-2210", "2: BV-112", "10: PB-2211", "2: BV-12"]);
    expect(reading.doubts).toEqual([]);
  });

  test("are one list when it is both printed and a workbook", async () => {
    const described = rowsOf("Part no|Description|Qty; PB-2210|Pillow block|10; BV-112|Ball valve|2");
    const reading = await attach(
      await workbook({ List: rowsOf(SITE) }),
      await pdf(described, [100, 200, 60]),
    );
    expect(reading).toMatchObject({ lines: { length: 2 }, doubts: [] });
  });

  test.each([
    ["nearly the same", `${SITE}; HN-M8|5`, 5, "may be the same list"],
    ["the same, in one format", SITE, 2, "counts once"],
  ])("that are %s are in doubt", async (_, second, length, doubt) => {
    const reading = await attach(list("a.tsv", SITE), list("b.tsv", second));
    expect(reading).toMatchObject({ lines: { length }, doubts: [expect.stringContaining(doubt)] });
  });

  test("of which one cannot be read are in doubt", async () => {
    const { doubts } = await attach(list("a.tsv", SITE), file("b.pdf", "%PDF-1.4"));
    expect(doubts).toEqual([expect.stringContaining("An attachment was not read")]);
  });
});

test("a second sheet with a list is in doubt until the rep chooses", async () => {
  const upload = await workbook({ A: rowsOf("Item|Qty; Nut M8|4"), B: rowsOf("Item|Qty; Gun|6") });
  expect((await read(upload)).doubts).toEqual(["“B” has 1 line that this quote leaves out."]);
  expect((await read(upload, { choice: { sheet: 0 } })).doubts).toEqual([]);
});
