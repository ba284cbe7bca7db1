import { describe, expect, test } from "vitest";
import { summary } from "./reading";
import { readList } from "./short-tables";

/** An assembly is starred. */
async function quantities(table: string) {
  const { lines } = await readList(table);
  return lines.map(({ requestedQuantity, doubt }) => `${requestedQuantity}${doubt ? "*" : ""}`).join(" ");
}

describe("levels", () => {
  const tree = (header: string, levels: string[], quantity = "Qty") =>
    [
      `${header}|Description|${quantity}`,
      ...["Drive|4", "Hub|2", "Screw M4|3", "Key|1", "Gun|5"].map((row, at) => `${levels[at]}|${row}`),
    ].join(";");

  test.each([
    ["BOM Level", "1 2 3 2 1"],
    ["Level", "0 1 2 1 0"],
    ["Stufe", ".1 ..2 ...3 ..2 .1"],
    ["Level", "1 1.1 1.1.1 1.2 2"],
    ["ITEM NO.", "1 1.1 1.1.1 1.2 2"],
  ])("under %s, as %s, multiply down the tree, and each assembly is a question", async (header, levels) => {
    expect(await quantities(tree(header, levels.split(" ")))).toBe("4* 8* 24 4 5");
  });

  test("do not multiply a total quantity", async () => {
    expect(await quantities(tree("Level", "1 2 3 2 1".split(" "), "Total qty"))).toBe("4* 2* 3 1 5");
  });

  test("that are all alike change nothing", async () => {
    expect(await readList(tree("Level", "1 1 1 1 1".split(" ")))).toMatchObject({ notices: [] });
  });

  test("are not the numbered sections of an order", async () => {
    const order = "No.|Description|Qty; 1|Fasteners|; 1.1|Nut M8|4; 2|Tools|; 2.1|Gun|6";
    expect(await quantities(order)).toBe("4 6");
  });

  test("that may be floors are a doubt", async () => {
    const floors = tree("Level", "1 1 2 2 3".split(" "));
    expect(await quantities(floors)).toBe("4 2 3 1 5");
    expect((await readList(floors)).doubts).toEqual([expect.stringContaining("floors")]);
  });

  test("under an assembly without a quantity are in doubt", async () => {
    const { doubts } = await readList("Level|Item|Qty; 1|Lamp|; 2|Bulb|3; 1|Gun|5");
    expect(doubts).toEqual(["“Lamp” has no clear quantity, so its parts were counted for one."]);
  });

  test("leave out a product that has no quantity, and the parts of an assembly that is not fitted", async () => {
    const table = "Level|Item|Qty|DNP; 0|Mixer||; 1|Lamp|2|x; 2|Bulb|3|; 1|Gun|5|";
    expect(await quantities(table)).toBe("5");
  });
});

describe("a row that is not to be fitted", () => {
  test.each([
    ["a mark in its own column", "Item|Qty|DNP; Nut M8|4|; Gun|6|DNP"],
    ["a tick in that column", "Item|Qty|Do not populate; Nut M8|4|no; Gun|6|x"],
    ["a no under Fitted", "Item|Qty|Fitted; Nut M8|4|Yes; Gun|6|No"],
    ["a note", "Item|Qty|Notes; Nut M8|4|; Gun|6|Do not fit"],
    ["a mark after its value", "Item|Qty; Nut M8|4; 10k (DNP)|6"],
    ["a mark for its quantity", "Item|Qty; Nut M8|4; Gun|DNF"],
    ["a heading", "Item|Qty|Bin; Nut M8|4|A; ; Do not populate; Gun|6|B"],
  ])("is skipped, with a notice, by %s", async (_, table) => {
    const reading = await readList(table);
    expect(summary(reading)).toEqual(["4: Nut M8"]);
    expect(reading.skipped.at(-1)?.reason).toBe("Marked as not to be fitted");
    expect(reading).toMatchObject({ doubts: [], notices: [expect.stringContaining("left out")] });
  });

  test.each([
    ["only in part", "Item|Qty|Notes; 10k resistor|4|R5 is DNP on rev B"],
    ["or is made by DNP", "Item|Qty|Brand; Ribbon|4|DNP"],
  ])("%s is read, and in doubt", async (_, table) => {
    expect(await readList(table)).toMatchObject({ lines: [{ requestedQuantity: 4 }], doubts: { length: 1 } });
  });
});
