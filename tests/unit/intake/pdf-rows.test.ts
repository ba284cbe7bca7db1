import { describe, expect, test } from "vitest";
import { type Line, pages } from "./printed";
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
        "|Washer M6|0 pcs",
        "|Washer M4||CHF 0.10|CHF 1.00",
      ]),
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

describe("a PDF with no table", () => {
  test("is read without a question if it is a plain list", () =>
    expectLines(BOTH, grid([40], ["Please quote:", "40 x Hex nut M8", "6 x Grease gun"])));

  test("is in doubt if its text is in columns", async () => {
    const { doubts } = await read(await pages(grid([40, 200], ["40 x Hex nut M8", "Grease gun|size 2, 6"])));
    expect(doubts).toContainEqual(expect.stringContaining("not laid out as a table"));
  });
});
