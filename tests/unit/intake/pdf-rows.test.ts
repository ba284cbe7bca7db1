import { describe, expect, test } from "vitest";
import { drawn, type Line, pages, put } from "./printed";
import { read, summary } from "./reading";

const BOTH = ["40: Hex nut M8", "6: Grease gun"];

/** Lines that are 16 points apart, with their cells at `places`. Cells are apart by bars, and a blank line is a gap. */
const grid = (places: number[], rows: string[], top = 100) =>
  rows.map((row, index): Line => [
    top + index * 16,
    ...row.split("|").flatMap((text, at): [number, string][] => (text ? [[places[at], text]] : [])),
  ]);

async function expectLines(expected: string[], ...contents: Line[][]) {
  const reading = await read(await pages(...contents));
  expect(summary(reading)).toEqual(expected);
  expect(reading.doubts).toEqual([]);
}

describe("a PDF's rows", () => {
  const PLACES = [40, 110, 280, 350, 440];
  const HEADING = "Code|Description|Qty|Price|Amount";
  const TABLE = [HEADING, "HN-8|Hex nut M8|40|0.25|10.00", "GG-4|Grease gun|6|20.00|120.00"];

  test("leave out a charge that has an item code, but not goods that are named like one", () =>
    expectLines(
      [...BOTH, "2: Carriage"],
      grid(PLACES, [
        ...TABLE,
        "MGN12H|Carriage|2|9.00|18.00",
        "ZZ-90|Fuel surcharge|1|7.00|7.00",
        "|||Total|155.00",
      ]),
    ));

  test("add up to a total with a tax of any name", () =>
    expectLines(BOTH, grid(PLACES, [...TABLE, "||Cess @ 3%||3.90", "|||Total|133.90"])));

  test("stay apart where the quantity is zero or missing", () =>
    expectLines(
      ["40: Hex nut M8", "?: Washer M6", "?: Washer M4"],
      grid(PLACES, [
        HEADING,
        "HN-8|Hex nut M8|40 pcs|CHF 0.25|CHF 10.00",
        "|Washer M6|0 pcs|CHF 0.10|CHF 0.00",
        "|Washer M4||CHF 0.10|CHF 1.00",
      ]),
    ));

  test("have their quantities in the column that the amounts bear out", () =>
    expectLines(
      BOTH,
      grid(PLACES, [
        "Unit|Description|Price|Amount",
        "40|Hex nut M8|0.25|10.00",
        "6|Grease gun|20.00|120.00",
      ]),
    ));

  test("do not include a count of the rows", () =>
    expectLines(
      BOTH,
      grid(PLACES, [
        ...TABLE.with(0, HEADING.replace("Qty", "Order")),
        "|Total number of rows: 2|46||130.00",
      ]),
    ));

  test("include an order of one row among others, where no heading names the quantity", async () => {
    const [heading, ...rows] = TABLE.with(0, HEADING.replace("Qty", "Order"));
    const footer = grid(PLACES, ["Name|Part|Date"], 600);
    const order = (own: string[]) => [...grid(PLACES, [heading, ...own]), ...footer];
    const orders = await pages(order(rows), order(["WS-6|Washer M6|15|0.10|1.50"]));
    expect(summary(await read(orders))).toEqual([...BOTH, "15: Washer M6"]);
  });

  test("are in doubt if one like them is outside the table", async () => {
    const { doubts } = await read(
      await pages(grid(PLACES, ["WS-6|Washer M6|15|0.10|1.50"]), grid(PLACES, TABLE)),
    );
    expect(doubts).toEqual([expect.stringMatching(/page 1 .* “WS-6 Washer M6 15/)]);
  });

  test("may have a unit with an optional plural", () =>
    expectLines(
      ["40: Hex nut M8", "6 roll: Tape"],
      grid(PLACES, [HEADING, "HN-8|Hex nut M8|40 Unit(s)", "TP-1|Tape|6 Roll(s)"]),
    ));

  test("do not include a letterhead that has a number over the quantities", () => {
    const letterhead = grid(PLACES, ["Marsh Pumps|Enquiry|2291|Sales"], 40);
    const page = (row: string) => [...letterhead, ...grid(PLACES, [HEADING, row])];
    return expectLines(BOTH, page(TABLE[1]), page(TABLE[2]));
  });

  test("keep their names where the figures are at the foot and the names in the middle", () =>
    expectLines(
      [...BOTH, "15: Washer M6"],
      [
        [100, [40, "Description"], [200, "Qty"], [260, "Part number"], [360, "Notes"]],
        ...[
          ["Hex nut M8", "40"],
          ["Grease gun", "6"],
          ["Washer M6", "15"],
        ].flatMap(([name, count], at): Line[] => [
          [116 + at * 46, [360, "Kept in the"]],
          [128 + at * 46, [360, "main store"]],
          [134 + at * 46, [40, name]],
          [140 + at * 46, [360, "and issued"]],
          [152 + at * 46, [200, count], [260, `MP-440${at}`], [360, "on request"]],
        ]),
      ],
    ));

  test("include one with no quantity whose number is centred beside its name", () =>
    expectLines(
      [...BOTH, "?: Acrylic sheet, clear, 300 x 400 mm"],
      [
        ...grid([40, 110, 280], ["Line|Description|Qty", "1|Hex nut M8|40", "2|Grease gun|6"]),
        [160, [110, "Acrylic sheet, clear,"]],
        [166, [40, "3"]],
        [172, [110, "300 x 400 mm"]],
      ],
    ));
});

describe("a ruled table in a PDF", () => {
  const PLACES = [205, 275, 425];
  const TABLE = grid(PLACES, ["Ref|Name|Quantity", "N1|Hex nut M8|40", "G1|Grease gun|6"]);
  const rule = (document: PDFKit.PDFDocument, walls: number[], [top]: Line) =>
    walls.slice(1).forEach((x, at) => document.rect(walls[at], top - 4, x - walls[at], 16).stroke());

  test.each<[string, Line[], number[][]]>([
    ["a balloon that is level with its headings", [[100, [90, "12"]]], []],
    ["a legend", grid(PLACES, ["NF|Not fitted"], 160), []],
    [
      "a title block",
      [...grid([205, 305, 425], ["Drawn by|Approved by|Sheet", "A. Marsh|B. Quay|1"], 148)],
      [
        [200, 300, 390, 500],
        [200, 300, 390, 500],
      ],
    ],
  ])("is read without %s", async (_, others, walls) => {
    const drawing = await drawn((document) => {
      put(document, [...TABLE, ...others]);
      for (const line of TABLE) rule(document, [200, 270, 420, 500], line);
      walls.forEach((own, at) => rule(document, own, others[at]));
    });
    expect(summary(await read(drawing))).toEqual(BOTH);
  });

  test("keeps a last row that has only a name", async () => {
    const rows = [...TABLE, ...grid(PLACES, ["|Tool chest"], 148)];
    const form = await drawn((document) => {
      put(document, rows);
      for (const line of rows) rule(document, [200, 270, 420, 500], line);
    });
    expect(summary(await read(form))).toEqual([...BOTH, "?: Tool chest"]);
  });
});

describe("a PDF with no table", () => {
  test("may give each item as labelled lines", () =>
    expectLines(
      ["5: Brass 20 x 40 mm fine", "12: Nylon 8 x 8 mm"],
      grid(
        [40],
        [
          "Item 1:",
          "Material: Brass",
          "Size: 20 x 40 mm",
          "Flatness: fine",
          "Quantity: 5 pieces",
          "Item 2:",
          "Material: Nylon",
          "Dimensions: 8 x 8 mm",
          "Qty: 12",
        ],
      ),
    ));

  test("is read without a question if it is a plain list", () =>
    expectLines(BOTH, grid([40], ["Please quote:", "40 x Hex nut M8", "6 x Grease gun"])));

  test("may be a form for one item, with its labels down the side", async () => {
    const form = await pages(grid([40, 200], ["Product|Grease gun", "Quantity|6", "Delivery|Two weeks"]));
    expect(summary(await read(form))).toEqual(["6: Grease gun"]);
  });

  test("is in doubt if its text is in columns", async () => {
    const { doubts } = await read(await pages(grid([40, 200], ["40 x Hex nut M8", "Grease gun|size 2, 6"])));
    expect(doubts).toContainEqual(expect.stringContaining("not laid out as a table"));
  });
});
