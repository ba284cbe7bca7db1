import { describe, expect, test } from "vitest";
import { readInstruction } from "@/lib/reading/read-instruction";
import { SUPPLY_HOUSE as catalog } from "./supply-house";

const LINES = Object.entries({ "TE-12": 10, "CP-12": 20, "BV-12": 4, "GV-34": 2, "W-black": 500 }).map(
  ([sku, quantity], at) => {
    const item = catalog.find(sku);
    const prices = { unitPrice: "8.00", discountPercent: 0 };
    return { id: sku, number: String(at + 1), item, description: item.name, quantity, ...prices };
  },
);

const interpret = (text: string, locale = "en-US") =>
  readInstruction(text.replaceAll("⏎", "\n"), {
    lines: LINES,
    notes: "",
    needBy: null,
    catalog,
    locale,
    today: "2026-03-02",
  });

const inWords = ({ op, lineId, ...fields }) =>
  [op.split("_")[0], lineId, ...Object.entries(fields).map((field) => field.join("="))]
    .filter(Boolean)
    .join(" ");

describe("an instruction becomes changes", () => {
  test.each(
    `
    tees to 16, drop the couplings, 10% off the valves, freight 40 => drop CP-12; set TE-12 quantity=16; set BV-12 discountPercent=10; set GV-34 discountPercent=10; set freight=40.00
    another spool of wire => set W-black quantity=1000
    take 50 ft off the wire => set W-black quantity=450
    double the tees and the couplings => set TE-12 quantity=20; set CP-12 quantity=40
    they only have room for half, so halve every line => set TE-12 quantity=5; set CP-12 quantity=10; set BV-12 quantity=2; set GV-34 quantity=1; set W-black quantity=250
    as many couplings as tees => set CP-12 quantity=10
    remove lines 1 and 2 => drop TE-12; drop CP-12
    last line 750 => set W-black quantity=750
    make the wire white => set W-black sku=W-white quantity=500
    replace BV-12 with BV-34 => set BV-12 sku=BV-34 quantity=4
    anything 1/2 goes up to 3/4 => set TE-12 sku=TE-34 quantity=10; set CP-12 sku=CP-34 quantity=20; set BV-12 sku=BV-34 quantity=4
    add two condensate pumps at $55 => add sku=PUMP quantity=2 unitPrice=55.00
    also needs a spool of the wire in green => add sku=W-green quantity=500 pack=spool
    gate valves at 21.50 each => set GV-34 unitPrice=21.50
    Line 1 to 30. Price line 1 at 4.125 => set TE-12 quantity=30 unitPrice=4.125
    tees to 30 at 4.125 => set TE-12 quantity=30 unitPrice=4.125
    wire is $90 a spool => set W-black unitPrice=0.18
    no room on the wire, but nine percent off the rest => set TE-12 discountPercent=9; set CP-12 discountPercent=9; set BV-12 discountPercent=9; set GV-34 discountPercent=9
    add a note that the dock closes at noon => set notes=The dock closes at noon
    Hi Pat,⏎⏎We found some couplings in the van, so leave those off. Could we go to 6 on the ball valves?⏎⏎Thanks,⏎Lou => drop CP-12; set BV-12 quantity=6
    `
      .trim()
      .split("\n")
      .map((row) => row.trim().split(" => ")),
  )("%s", async (text, expected) => {
    const { changes, unclear } = await interpret(text);
    expect(unclear).toEqual([]);
    expect(changes.map(inWords).join("; ")).toBe(expected);
  });
});

test.each([
  ["en-US", "tees at $1,250", "1250.00"],
  ["en-US", "tees at $1.250", "1.25"],
  ["de-DE", "tees at 1.250 €", "1250.00"],
  ["de-DE", "tees at 1,250 €", "1.25"],
  ["de-DE", "tees at 1,250", "1.25"],
  ["de-DE", "tees at €12.50", "12.50"],
])("in %s, “%s” is a price of %s", async (locale, text, unitPrice) => {
  expect((await interpret(text, locale)).changes).toEqual([{ op: "set_line", lineId: "TE-12", unitPrice }]);
});

describe("an instruction that leaves a doubt changes nothing", () => {
  test.each([
    ["make the valve 6", "It fits 2 lines."],
    ["tees to 16, drop the widgets", "No line fits it."],
    ["Tees to 30. Tees 6204", "It has a figure that was not understood."],
    ["add $25 freight and make it valid for 10 days", "Set how long the quote is valid in its details."],
    ["tees to 12 or 15", "It gives several quantities."],
    ["drop the couplings if they have some", "It depends on something."],
    ["drop the price on the tees", "It does not say to drop the line itself."],
    ["tees to 16, and delete the other valve", "It does not say which."],
    ["no substitutes on the valves", "Nothing in it changes this quote."],
    ["call Lou about the tees", "That is not a change to this quote’s lines, prices or freight."],
  ])("%s", async (text, why) => {
    const { changes, unclear } = await interpret(text);
    expect(changes).toEqual([]);
    expect(unclear.map((one) => one.why)).toContain(why);
  });

  test("only the words in doubt are quoted back", async () => {
    const { unclear } = await interpret("tees to 5, add 2 sky hooks");
    expect(unclear).toEqual([{ words: "2 sky hooks", why: "No single item fits it." }]);
  });
});
