import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { orderQuantity } from "@/lib/domain/units";
import { ProblemError } from "@/lib/platform/http/errors";
import { readQuantity } from "@/lib/reading/read-quantity";
import { linesOf, read } from "./reading";

/** One case a line: what is typed, then "=>", then the lines that it gives, apart by "&&". */
const cases = (table: string) =>
  table
    .trim()
    .split("\n")
    .map((row) => {
      const [typed, expected] = row.split("=>");
      return [typed.trim().replaceAll("⏎", "\n"), expected.split("&&").map((line) => line.trim())] as const;
    });

describe("a quantity before the item", () => {
  test.each(
    cases(`
    10 off M10 nyloc nuts => 10: M10 nyloc nuts
    2no. 22mm gate valves => 2: 22mm gate valves
    4 nr 6205 bearings => 4: 6205 bearings
    20x PB-2210 => 20: PB-2210
    20xPB-2210 => 20: PB-2210
    20 X PB-2210 => 20: PB-2210
    20 × PB-2210 => 20: PB-2210
    x20 PB-2210 => 20: PB-2210
    (3) pillow blocks => 3: pillow blocks
    qty: 4 PB-2210 => 4: PB-2210
    Qty 4 x PB-2210 => 4: PB-2210
    Qty 4 - PB-2210 => 4: PB-2210
    QTY. 12 6205-2RS => 12: 6205-2RS
    qty 5 3/4" ball valves => 5: 3/4" ball valves
    12 - PB-2210 => 12: PB-2210
    12, PB-2210 => 12: PB-2210
    need 1 000 M6 washers => 1000: M6 washers
    1 500 pcs M6 washers => 1500: M6 washers
    2,500 M6 washers => 2500: M6 washers
    1234 PB-2210 => 1234: PB-2210
    5k pcs M6 washers => 5000: M6 washers
    2 dozen safety glasses => 2 dozen: safety glasses
    a dozen safety glasses => 1 dozen: safety glasses
    half a dozen safety glasses => 0.5 dozen: safety glasses
    a box of M6 washers => 1 box: M6 washers
    twenty-five M6 washers => 25: M6 washers
    two hundred and fifty M6 washers => 250: M6 washers
    5 bx M6 washers => 5 box: M6 washers
    5 x boxes of M6 washers => 5 box: M6 washers
    2 x box of 100 M6 washers => 2 box: box of 100 M6 washers
    2.5 m of 10mm chain => 2.5 m: 10mm chain
    100ft 3/8" air hose => 100 ft: 3/8" air hose
    100' of 3/8" air hose => 100 ft: 3/8" air hose
    2 x 50 ft rolls of hose => 2 roll: 50 ft rolls of hose
    approx. 300 M6 washers => 300: M6 washers
    10 x 6205 bearings => 10: 6205 bearings
    10 x 608 bearings => 10: 608 bearings
    4 x 004417 => 4: 004417
    4 004417 => 4: 004417
    10 x 22mm elbows => 10: 22mm elbows
    5 x 1/2" ball valves => 5: 1/2" ball valves
    40 3/8-16 hex nuts => 40: 3/8-16 hex nuts
    100 #10-32 x 1 screws => 100: #10-32 x 1 screws
    100 316 stainless washers => 100: 316 stainless washers
    2 500 ml bottles threadlocker => 2: 500 ml bottles threadlocker
    50 M8 x 30 bolts => 50: M8 x 30 bolts
    50 m8 x 30 bolts => 50: m8 x 30 bolts
    10 set screws M6 x 10 => 10: set screws M6 x 10
    20 roll pins 3 x 20 => 20: roll pins 3 x 20
    6 L nitrile gloves => 6: L nitrile gloves
    10 x cable ties (100 pcs) => 10: cable ties (100 pcs)
    10 x cable ties, 100 pack => 10: cable ties, 100 pack
    3 boxes wood screws 200 pcs => 3 box: wood screws 200 pcs
    4 x isolator, 3 pole => 4: isolator, 3 pole
    2 extension cords 50 ft => 2: extension cords 50 ft
    2 x kit with 4 bolts and 4 nuts => 2: kit with 4 bolts and 4 nuts
    5 x bearing 20 x 47 x 14 => 5: bearing 20 x 47 x 14
    5 x hex bolt M8 x 30 x 1.25 => 5: hex bolt M8 x 30 x 1.25
    12 bearings, 6205 => 12: bearings, 6205
    8 ea PB-2210 @ $4.50 ea => 8: PB-2210
    8 PB-2210 at 4.50 each => 8: PB-2210
    8 x PB-2210 - 4,50 € => 8: PB-2210
  `),
  )("%s", async (typed, expected) => expect(await linesOf(typed)).toEqual(expected));
});

describe("a quantity after the item", () => {
  test.each(
    cases(`
    PB-2210 x20 => 20: PB-2210
    PB-2210 x 20 please => 20: PB-2210
    PB-2210 20x => 20: PB-2210
    PB-2210 (3) => 3: PB-2210
    PB-2210 (x3) => 3: PB-2210
    PB-2210 (qty 3) => 3: PB-2210
    PB-2210 (25 pcs) => 25: PB-2210
    PB-2210 - 4 ea => 4: PB-2210
    PB-2210 – 4 => 4: PB-2210
    PB-2210: 4 => 4: PB-2210
    PB-2210,4 => 4: PB-2210
    PB-2210 = 4 => 4: PB-2210
    PB-2210 4 => 4: PB-2210
    PB-2210 1,200 => 1200: PB-2210
    PB-2210 qty=4 => 4: PB-2210
    PB-2210 qty4 => 4: PB-2210
    PB-2210 4 qty => 4: PB-2210
    PB-2210 10 off => 10: PB-2210
    PB-2210 ..... 12 => 12: PB-2210
    PB-2210 - need 12 => 12: PB-2210
    PB-2210 40 pcs zinc plated => 40: PB-2210 zinc plated
    PB-2210 - 40 pcs - $1.20/ea => 40: PB-2210
    PB-2210 qty 1 000 => 1000: PB-2210
    PB-2210 2 boxes => 2 box: PB-2210
    PB-2210 x 2 boxes of 50 => 2 box: PB-2210 boxes of 50
    004417 x 4 => 4: 004417
    004417 4 => 4: 004417
    91191 x 24 => 24: 91191
    91191 - 24 => 24: 91191
    6205 - 4 ea => 4: 6205
    6205 x 10 => 10: 6205
    6205-2RS x 10 => 10: 6205-2RS
    6205 2RS x 10 => 10: 6205 2RS
    608 bearing 10 pcs => 10: 608 bearing
    6200 bearing x 10 => 10: 6200 bearing
    bolt M8 x 30 x 100 => 100: bolt M8 x 30
    bolt M8x30 x 100 => 100: bolt M8x30
    bolt M8 x 30 100 pcs => 100: bolt M8 x 30
    bolt M8 x 30 - 100 => 100: bolt M8 x 30
    bolt M8 x 30 zinc x 100 => 100: bolt M8 x 30 zinc
    bolt 3/8-16 x 1-1/2 x 40 => 40: bolt 3/8-16 x 1-1/2
    hub size 95 100 pcs => 100: hub size 95
    3 way valve - 4 ea => 4: 3 way valve
    25ft extension cord x 2 => 2: 25ft extension cord
    25 x 3mm flat bar, 6 lengths => 6 length: 25 x 3mm flat bar
    20 x 47 x 14 bearing, qty 6 => 6: 20 x 47 x 14 bearing
    1/2" air hose, 250 ft => 250 ft: 1/2" air hose
    air hose 1/2 in 300 psi - 100 feet => 100 ft: air hose 1/2 in 300 psi
    threadlocker 50 ml x 6 => 6: threadlocker 50 ml
    cable ties 100 pack x 3 => 3: cable ties 100 pack
    cable ties, pack of 100, qty 3 => 3: cable ties, pack of 100
    gloves size 10, 24 pairs => 24 pair: gloves size 10
    NUT,HEX,M10,ZP  BX  4 => 4 box: NUT,HEX,M10,ZP
    NUT,HEX,M10,ZP  400  EA  0.12 => 400: NUT,HEX,M10,ZP 0.12
    Battery: (2 pcs.) => 2: Battery
    Battery (approx. 20 pcs.) => 20: Battery
    Battery [2 pcs.] 12V => 2: Battery 12V
    Battery (2 pcs, 12V) => 2: Battery (12V)
    Battery, 2 pcs., 12V => 2: Battery, 12V
    Part: PB-2210⏎Qty: 4 => 4: PB-2210
    pillow block 25mm⏎qty 4 => 4: pillow block 25mm
  `),
  )("%s", async (typed, expected) => expect(await linesOf(typed)).toEqual(expected));
});

describe("a number that is not surely the quantity becomes a question", () => {
  test.each([
    "PB-2210",
    "004417",
    "hydraulic pump",
    "hex bolt M8 x 30",
    "hex bolt M8 x 1.25 x 30",
    "hex bolt M12 x 1 x 40",
    "bearing 20 x 47 x 14",
    "20 x 47 x 14 bearing",
    "20x47x14 bearing",
    "4 x 8 plywood",
    "8 x 30mm bolt",
    "sheet 1200 x 600",
    "6205 bearing",
    "608 bearings",
    "bearing 6205",
    "bearing, 6205",
    "threadlocker 243",
    "316 stainless washers",
    "hex bolt grade 5",
    "gloves size 10",
    "3 phase motor",
    "12 V relay",
    "50 ml threadlocker",
    "10 mm spanner",
    "1/2 in ball valve",
    "1 1/2 in ball valve",
    "8.8 hex bolts",
    "18-8 washers",
    "10-32 screws",
    "100 pack cable ties",
    "cable ties (100 pack)",
    "cable ties, box of 100",
    "cable ties 100 pcs per bag",
    "12 piece socket set",
    "some M6 washers",
    "a few M6 washers",
    "M6 washers qty TBD",
    "0 x PB-2210",
    "-5 x PB-2210",
    "PB-2210 qty 0",
    "PB-2210 qty -5",
    "PB-2210 x -5",
    "10-20 pcs PB-2210",
    "10 or 20 PB-2210",
    "PB-2210 qty 100/105/110",
    "PB-2210 x 10-20",
    "1.500 pcs PB-2210",
    "2 100 ft hoses",
    "10 x PB-2210 qty 5",
    "5 cable ties 100 pcs",
    "PB-2210 $12",
    "PB-2210 4.50",
    "PB-2210 4.50 each",
    "2 x 50 ft of hose",
    "PB-2210 qty 1e3",
    "10 + 2 PB-2210",
    "10  PB-2210  Pillow block  100  0.32",
    "99999999999 x PB-2210",
    "2 x 100 pcs PB-2210",
    "1,5 x PB-2210 x 3",
  ])("%s", async (typed) => {
    expect((await read(typed)).lines.map((line) => line.requestedQuantity)).toEqual([null]);
  });

  test("and the rep sees what was written", async () => {
    const { lines } = await read("some M6 washers\nPB-2210 qty 0");
    expect(lines.map((line) => line.quantityText)).toEqual(["some", "qty 0"]);
  });
});

describe("lists and sentences", () => {
  test.each(
    cases(`
    1. 50 M6 nuts⏎2) PB-2210 x 3⏎3. 6205-2RS => 50: M6 nuts && 3: PB-2210 && ?: 6205-2RS
    - 50 M6 nuts⏎• 3 PB-2210⏎* 2 x grease gun => 50: M6 nuts && 3: PB-2210 && 2: grease gun
    -50 M6 nuts⏎-3 PB-2210 => 50: M6 nuts && 3: PB-2210
    a) 50 M6 nuts⏎b) 3 PB-2210 => 50: M6 nuts && 3: PB-2210
    1 PB-2210 40⏎2 PB-2211 60 => 40: PB-2210 && 60: PB-2211
    1 PB-2210⏎2 PB-2211 => 1: PB-2210 && 2: PB-2211
    10 PB-2210⏎20 PB-2211⏎30 PB-2212⏎40 PB-2213 => 10: PB-2210 && 20: PB-2211 && 30: PB-2212 && 40: PB-2213
    1 - PB-2210⏎2 - PB-2211⏎3 - PB-2212 => ?: PB-2210 && ?: PB-2211 && ?: PB-2212
    (1) 5 x PB-2210⏎(2) 8 x PB-2211 => 5: PB-2210 && 8: PB-2211
    Item 1: PB-2210, qty 5⏎Item 2: PB-2211, qty 8 => 5: PB-2210 && 8: PB-2211
    hex nut M8 200⏎flat washer M8 400⏎grease gun 2 => 200: hex nut M8 && 400: flat washer M8 && 2: grease gun
    Fasteners:⏎50 M6 nuts⏎⏎Bearings⏎4 x 6205-2RS => 50: M6 nuts && 4: Bearings 6205-2RS
    5 x PB-2210⏎grease gun⏎2 x PB-2211 => 5: PB-2210 && ?: grease gun && 2: PB-2211
    Could you quote 10 PB-2210 and three boxes of M6 nuts? => 10: PB-2210 && 3 box: M6 nuts
    Hi Sam, we need 5 x PB-2210, 8 x PB-2211 and 100 M6 nuts by Friday. Thanks, Jo => 5: PB-2210 && 8: PB-2211 && 100: M6 nuts
    5 x PB-2210; 8 x PB-2211 => 5: PB-2210 && 8: PB-2211
    PB-2210 x 5, PB-2211 x 8 => 5: PB-2210 && 8: PB-2211
    Please quote PB-2210 x 5 and PB-2211 x 8. => 5: PB-2210 && 8: PB-2211
    need 20 hex nuts, 40 flat washers and 2 grease guns => 20: hex nuts && 40: flat washers && 2: grease guns
    I'd like a price on 12 pairs of nitrile gloves, large. => 12 pair: nitrile gloves, large
    We are looking for 6 nuts and bolts kits => 6: nuts and bolts kits
    What's your best price for 500 M6 nuts? Also need 2 x PB-2210. => 500: M6 nuts && 2: PB-2210
    10 each of PB-2210 and PB-2211 => 10: PB-2210 && 10: PB-2211
    Please quote for job 8812: 40 M6 nuts => 40: M6 nuts
    Need: 40 x M6 nuts => 40: M6 nuts
    Do you stock PB-2210? => ?: PB-2210
    Our line 3 conveyor is down and we need 4 x PB-2210 urgently => 4: PB-2210
    The crew wants 4 x PB-2210 => 4: PB-2210
    Last week you sent 10 x PB-2211. Please send 4 x PB-2210. => 4: PB-2210
    We have 3 PB-2211 left but need 12 x PB-2210 => 12: PB-2210
    4 x PB-2210⏎We need them in 2 weeks.⏎Call me on 555 0142 if there is a problem. => 4: PB-2210
    4 x PB-2210⏎⏎Ship to:⏎Dock 4⏎88 Foundry Way⏎Dayton, OH 45402 => 4: PB-2210
    4 x PB-2210⏎⏎Jo Marsh⏎410 Mill Street⏎555-010-0142⏎jo@marsh.example => 4: PB-2210
    RFQ 2291⏎3 March 2026⏎4 x PB-2210⏎Net 30⏎Total: 4 items => 4: PB-2210
    4 x PB-2210⏎Delivery to 12 Quay Road please, PO 55812 => 4: PB-2210
    Order picker wheel 200mm x 4 zinc plated, qty 2 => 2: picker wheel 200mm x 4 zinc plated
    Can opener x 2⏎All thread rod M10 x 1m, qty 5⏎U bolt 2" x 10 pcs⏎A2 washers M8 - 200 => 2: Can opener && 5: All thread rod M10 x 1m && 10: U bolt 2" && 200: A2 washers M8
    Please quote grease gun x 5 and 4 x PB-2210 => 5: grease gun && 4: PB-2210
    Please quote the adaptor for 2 inch hose, qty 3 => 3: adaptor for 2 inch hose
    5 x PB-2210 and also need 8 x PB-2211 => 5: PB-2210 && 8: PB-2211
    Hi, 5 x PB-2210 please => 5: PB-2210
    We don't need 10 x PB-2211 any more.⏎4 x PB-2210 => 4: PB-2210
    Quote for 3 sites:⏎4 x PB-2210 => 4: PB-2210
    4 x PB-2210⏎I need a quote by 5 pm.⏎Please include 2 copies of the certs. => 4: PB-2210
    10x PB-2210 20x PB-2211 => 10: PB-2210 && 20: PB-2211
    Bearings: 10 x PB-2210 => 10: PB-2210
    PO 4471 - 10 x PB-2210 => 10: PB-2210
    We'll take 5 of those 6205 bearings => 5: 6205 bearings
    Good morning. Cost is fine. Send over 5 PB-2210. Cheers Jo => 5: PB-2210
    4x004417⏎PB-2210 x 1234⏎PB-2211;100;ea => 4: 004417 && 1234: PB-2210 && 100: PB-2211
    Qty 4⏎PB-2210⏎Qty 5⏎PB-2211 => ?: PB-2210 && ?: PB-2211
    4 x PB-2210⏎Let me know if you have 20 in stock.⏎⏎Marsh Pumps⏎Building 7⏎(555) 010-0142 x204 => 4: PB-2210
    Ship to:⏎88 Foundry Way⏎4 x grease gun => 4: grease gun
    Bitte anbieten:⏎50 Stk. Sechskantmutter M8 => 50: Sechskantmutter M8
  `),
  )("%s", async (typed, expected) => expect(await linesOf(typed)).toEqual(expected));

  test("a line keeps the customer's words and line number", async () => {
    expect((await read("7. PB-2210 - 4 ea")).lines).toMatchObject([
      { source: "7. PB-2210 - 4 ea", customerLine: "7", requestedUnit: "each" },
    ]);
  });

  test("a count of cut lengths is not a number of feet", async () => {
    const [line] = (await read("3 x 50ft AH-12")).lines;
    const hose = { unit: "ft", packs: [], orderMultiple: null };
    expect(line.requestedQuantity).toBe(3);
    expect(orderQuantity(hose, 3, line.requestedUnit)).toBeNull();
  });

  test("the locale settles a thousands mark", async () => {
    expect(await linesOf("1.500 Stk PB-2210\n2,5 m Kette", { locale: "de-DE" })).toEqual([
      "1500: PB-2210",
      "2.5 m: Kette",
    ]);
  });

  test("any text gives a valid reading or a message, and nothing that a database refuses", async () => {
    const word = fc.constantFrom(
      ...'10 x qty M8 - , \t \n > ( ) pcs need by 3/4 | ; \0 \ud800 " Thanks'.split(" "),
      " ",
    );
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(word, { maxLength: 30 }).map((words) => words.join(" ")),
    );
    const outcome = (typed: string) =>
      read(typed).then(JSON.stringify, (error) =>
        error instanceof ProblemError ? "" : Promise.reject(error),
      );
    await fc.assert(
      fc.asyncProperty(text, async (typed) => !/\\u0000|\\ud[89a-f]/.test(await outcome(typed))),
      { seed: 7, numRuns: 400 },
    );
  });
});

test.each([
  ["3 boxes", { quantity: 3, unit: "box" }],
  ["1,200", { quantity: 1200, unit: null }],
  ["1 200 ea", { quantity: 1200, unit: "each" }],
  ["2.5m", { quantity: 2.5, unit: "m" }],
  ["two dozen", { quantity: 2, unit: "dozen" }],
  ["4 Totes", { quantity: 4, unit: "totes" }],
  ...["", "0", "-3", "1.200", "some", "10-20", "1,2,3", "3 or 4", "1e9", "10k", "Infinity"].map(
    (typed) => [typed, null] as const,
  ),
])("the rep's answer %j", (typed, expected) => expect(readQuantity(typed, "en-US")).toEqual(expected));

test("a terminal's colour code is no quantity", async () =>
  expect(await linesOf("\u001b[32m62.5 ft air hose\u001b[0m")).toEqual(["62.5 ft: air hose"]));
