import { expect, test } from "vitest";
import { file, read } from "./reading";

const rungsOf = ({ lines }) =>
  lines.map(({ requestedQuantity, otherQuantities = [] }) => [requestedQuantity, ...otherQuantities]);

test.each([
  "Quote 100, 250 and 500 pcs of PB-2210",
  "Please price 100, 250 and 500 of the PB-2210",
  "Can you price 100, 250 and 500 hex nuts M8?",
  "PB-2210 qty 100/250/500",
  "PB-2210 - qty 100 / 250 / 500",
  "100/250/500 x PB-2210",
  "PB-2210: price 100, 250 and 500",
  "PB-2210, please price 100, 250 and 500.",
  "We need hex nuts M8. Please price 100, 250 and 500.",
  "Price PB-2210 at 100, 250 and 500",
  "Please quote PB-2210 at 100, 250 and 500 pcs",
  "Need pricing on hex nut M8 for 100, 250 or 500 pcs",
  "Please quote PB-2210 in quantities of 100, 250, and 500",
  "Price breaks for PB-2210 at 100/250/500 please",
])("“%s” is one line with two more quantities", async (text) => {
  const reading = await read(text);
  expect(rungsOf(reading)).toEqual([[100, 250, 500]]);
  expect(reading.lines[0]).toMatchObject({
    doubt: null,
    description: expect.stringMatching(/^(PB-2210|hex nuts? M8)$/),
  });
});

test("a cell may hold a ladder, in packs or with thousands", async () => {
  const csv = 'Part,Qty\nPB-2210,"500, 1,000, 2,500"\nHN-M8,2 / 5 / 10 boxes\nGG-400,4\n';
  const reading = await read(file("rfq.csv", csv));
  expect(rungsOf(reading)).toEqual([[500, 1000, 2500], [2, 5, 10], [4]]);
  expect(reading.lines[1].requestedUnit).toBe("box");
});

test.each([
  "10-20 pcs PB-2210",
  "10 or 20 pcs PB-2210",
  "PB-2210 qty 10, 11 and 12",
  "PB-2210 qty 500, 250 and 100",
  "PB-2210 qty 1/2",
])("“%s” stays a question", async (text) => expect(rungsOf(await read(text))).toEqual([[null]]));

test("a later correction replaces the ladder", async () => {
  expect(rungsOf(await read("Quote 100, 250 and 500 pcs of PB-2210. Actually make it 300."))).toEqual([
    [300],
  ]);
});
