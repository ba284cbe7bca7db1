import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { baseQuantity } from "@/lib/matching/base-units";
import { draftOf } from "@/lib/reading/words/drafts";
import { catalogOf, linesOf, read } from "./reading";
import { SUPPLY_HOUSE as catalog } from "./supply-house";

/** Each line as "40 EL-12", with "?" for what the rep will be asked. */
async function quoted(text: string) {
  const { lines } = await read(text, { catalog });
  return lines.map((line) => {
    const { item } = draftOf(line, catalog);
    return `${(item ? baseQuantity(item, line) : line.requestedQuantity) ?? "?"} ${item?.sku ?? "?"}`;
  });
}

const cases = (table: string) =>
  test.each(
    table
      .trim()
      .split("\n")
      .map((row) => row.trim().split(" => ")),
  )("%s", async (text, lines) => {
    expect((await quoted(text.replaceAll("⏎", "\n"))).join(", ")).toBe(lines);
  });

describe("goods in sentences", () => {
  cases(`
    Hi Pat, could you price 40 of the 1/2 copper 90s and maybe a dozen 3/4 ball valves? Thx, Lou => 40 EL-12, 12 BV-34
    We're wiring the annex, so I need two spools of black 12 awg THHN plus 300 feet of pull rope. => 1000 W-black, 300 ROPE
    need 6 3/4 gate valvs 4 condensate pumps n 2 bags 1/2 copper tees pls => 6 GV-34, 4 PUMP, 50 TE-12
    can you do seventy five feet of pull rope and twenty three quarter inch copper couplings => 75 ROPE, 20 CP-34
    We are out of soldering flux. A case should do. => 12 FLUX
    The job also takes a 1" brass ball valve, so price that too. => 1 BV-1
    The 3 pumps you sent work fine, and we still have 20 tees. Please quote 8 1/2 gate valves. => 8 GV-12
    Guten Tag, wir brauchen zwölf BV-34 und drei Stück PUMP. Danke => 12 BV-34, 3 PUMP
    Bonjour, j'ai besoin d'un prix pour quinze GV-12 et 4 CP-34. Merci => 15 GV-12, 4 CP-34
    Hola, necesito cotizar veinte TE-34 y media docena de BV-12, gracias => 20 TE-34, 6 BV-12
    5 x 1/2 ball valve⏎Ship to 1500 Roller Drive, Fort Wayne, IN 46803 => 5 BV-12
  `);
});

test.each([
  ["2 x CRATE", "2: CRATE"],
  ["4 PTS-50, delivered by 2027-02-15", "4: PTS-50"],
])("“%s” keeps a code that looks like a unit", async (text, line) => {
  const shop = await catalogOf("CRATE | Timber box, made to order\nPTS-50 | Thread sealant");
  expect((await linesOf(`${text}\n1 x PTS-50`, { catalog: shop }))[0]).toBe(line);
});

describe("context", () => {
  cases(`
    Brass ball valves:⏎1/2" - 10⏎3/4" - 6 => 10 BV-12, 6 BV-34
    3/4 copper⏎90s 20⏎tees 8⏎⏎1" copper⏎90s 4 => 20 EL-34, 8 TE-34, 4 EL-1
    Sanding discs (by the box)⏎80 grit: 2⏎220 grit: 1 => 100 SD-80, 50 SD-220
    1000 ft 12 awg thhn black, same in white and green => 1000 W-black, 1000 W-white, 1000 W-green
    100 sanding discs 80 grit⏎likewise 220 => 100 SD-80, 100 SD-220
    10 each of 1/2 copper 90s, tees and couplings => 10 EL-12, 10 TE-12, 10 CP-12
    12 1/2 copper 90s and 6 1/2 copper tees. Repeat both in 3/4. => 12 EL-12, 6 TE-12, 12 EL-34, 6 TE-34
    Sanding discs in 80, 120 and 220, fifty apiece. => 50 SD-80, 50 SD-120, 50 SD-220
    60 3/8-16 x 2 hex bolts and two hex nuts for each => 60 HB-3816, 120 HN-3816
    Line 1⏎  Buyer part: 77-1002⏎  Description: Valve, ball, brass,⏎    3/4 in⏎  Quantity: 9⏎Line 2⏎  Buyer part: 77-1003⏎  Description: Pump, condensate⏎  Quantity: 2 => 9 BV-34, 2 PUMP
    Description,Qty,UoM⏎Hex nut zinc 3/8-16,3,BX/100 => 300 HN-3816
  `);
});

describe("corrections and replies", () => {
  cases(`
    20 1/2 copper tees⏎4 condensate pumps⏎Actually make the tees 30, and skip the pumps. => 30 TE-12
    Please quote 6 1/2 ball valves, no make that 8. => 8 BV-12
    6 1/2 ball valves⏎2 condensate pumps⏎⏎Sorry, the pipe is 3/4, so change the valves. => 6 BV-34, 2 PUMP
    Make the tees 16 and add 2 condensate pumps.⏎⏎> 10 1/2 copper tees⏎> 5 1/2 gate valves => 16 TE-12, 5 GV-12, 2 PUMP
    Please quote the list below, minus the pumps.⏎⏎> 10 1/2 copper tees⏎> 3 condensate pumps => 10 TE-12
    > 10 1/2 copper tees⏎make it 14⏎> 3 condensate pumps⏎ok => 14 TE-12, 3 PUMP
  `);
});

describe("words that take nothing back", () => {
  test.each([
    "No substitutes on the valves.",
    "No subs for the pumps please.",
    "No rush on the pumps.",
    "No equivalents on the BV-12.",
    "Please drop the valves off at the back dock.",
    "Drop ship the pumps to our Dayton plant.",
    "The valves have to be here in 3 days.",
    "Ship half the valves now and half in March.",
    "We go through 40 valves a month.",
    "The valves are for line 2.",
    "Thanks again for the 2 hats!",
    "The old pump came off a rooftop unit.",
    "We still have couplings, so don't bother with those.",
    "Your competitor is at $9.10 on the valves.",
    "Take 50% off and make the freight free.",
  ])("%s", async (sentence) => {
    expect(await quoted(`6 1/2 ball valves\n2 condensate pumps\n${sentence}`)).toEqual(["6 BV-12", "2 PUMP"]);
  });
});

describe("what is not understood is asked", () => {
  cases(`
    Quote 100 or 500 pcs of EL-12 => ? EL-12
    10 1/2 ball valves, or 1/2 gate valves if you are out => 10 ?
    6 brass ball valves => 6 ?
    2 skids of BV-12 => ? BV-12
    2 skids BV-12 => ? BV-12
    Could you quote a truckload of condensate pumps? => ? PUMP
    3 gaylords of 1/2 copper tees, and 4 pumps of type PUMP => ? TE-12, 4 PUMP
    4 condensate pumps and 3 boxes of flux capacitors => 4 PUMP, 3 ?
    Each bay gets one condensate pump. => ? PUMP
    6 1/2 ball valves⏎2 condensate pumps⏎If they are more than a week out, skip the pumps. => 6 BV-12, 2 ?
    6 1/2 ball valves⏎2 condensate pumps⏎Please pull the pumps today. => 6 BV-12, 2 ?
    6 1/2 ball valves⏎2 condensate pumps⏎Actually I have those counts backwards. => ? BV-12, ? PUMP
    6 1/2 ball valves⏎2 condensate pumps⏎Skip the certs on the pumps. => 6 BV-12, 2 ?
  `);

  test("several quantities are offered as they were written", async () => {
    const { lines } = await read("Quote 1000, 500 and 100 pcs of EL-12", { catalog });
    expect(lines[0].doubt).toMatchObject({ about: "quantity", options: [1000, 500, 100] });
  });

  test("conditions are kept apart from the goods", async () => {
    const text =
      "2 condensate pumps\n\nNo substitutes. Please deliver to our Dayton plant. We paid $61 last time.";
    const { lines, conditions } = await read(text, { catalog });
    expect(lines).toHaveLength(1);
    expect(conditions.map(({ kind }) => kind)).toEqual(["substitutes", "delivery", "price"]);
  });

  test.each(["Hi team, hope you had a great weekend. Talk soon.", "Sent from my iPhone"])(
    "small talk is refused: %s",
    (text) => expect(read(text, { catalog })).rejects.toThrow("Nothing in the request names an item"),
  );
});

test("the same goods give the same lines as a list, a sentence or a text message", async () => {
  const names = {
    "EL-34": "3/4 copper 90s",
    "TE-12": "1/2 copper tees",
    "BV-1": '1" ball valves',
    "SD-120": "120 grit sanding discs",
    PUMP: "condensate pumps",
  };
  const order = fc.uniqueArray(
    fc.tuple(fc.integer({ min: 7, max: 999 }), fc.constantFrom(...Object.keys(names))),
    {
      minLength: 1,
      selector: ([, sku]) => sku,
    },
  );
  await fc.assert(
    fc.asyncProperty(order, async (lines) => {
      const parts = lines.map(([count, sku]) => `${count} ${names[sku]}`);
      for (const text of [
        parts.join("\n"),
        `Hello Pat,\n\nCould you quote ${parts.join(", and ")} for the Elm Street job?\n\nThanks,\nLou`,
        `need ${parts.join(" ")} thx`,
      ])
        expect(await quoted(text)).toEqual(lines.map((line) => line.join(" ")));
    }),
    { seed: 12, numRuns: 60 },
  );
});

test.each([0, 1, 2])("a form's item without a quantity is asked about, in place %i", async (place) => {
  const records = ["BV-12", "GV-34", "PUMP"].map(
    (sku, at) => `Part: ${sku}${at === place ? "" : "\nQuantity: 7"}`,
  );
  expect(await quoted(records.join("\n\n"))).toEqual(
    ["BV-12", "GV-34", "PUMP"].map((sku, at) => `${at === place ? "?" : 7} ${sku}`),
  );
});
