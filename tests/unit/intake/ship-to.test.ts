import { describe, expect, test } from "vitest";
import { knownShipToIn } from "@/lib/reading/mail/find-ship-to";
import { takeShipTo } from "@/lib/reading/take-ship-to";
import { eml, workbook } from "./documents";
import { type Line, pages } from "./printed";
import { file, read, summary } from "./reading";

const GOODS = "10 x PB-2210";
const SIGNATURE = "\n\nThanks,\nDana Whitlock\nArdent Packaging\n880 Carton Way\nDayton, OH 45404";

/** Each row is what is written, then the address. A slash stands for a line break in both. */
const cases = (table: string) =>
  table
    .trim()
    .split("\n")
    .map((row) => row.split(" =>").map((side) => side.trim().replaceAll(/ ?\/(?!o)(?: |$)/g, "\n")));

describe("a message", () => {
  test.each(
    cases(`
    Please deliver to the job site at 45 King St W, Toronto. => 45 King St W, Toronto
    Deliver to the job site at 1450 Lakeshore Road East, Oakville ON L6J 1L8 by Friday. => 1450 Lakeshore Road East, Oakville ON L6J 1L8
    Can you ship these to 12 Mill Lane, Dock 4, Dayton, OH 45402? => 12 Mill Lane, Dock 4, Dayton, OH 45402
    ship to 77 harbour rd, halifax ns please => 77 harbour rd, halifax ns
    It all goes to our Riverside School job at 9 Oak Ave. Call me when it leaves. => Riverside School job, 9 Oak Ave
    We need it delivered to 100 N. Main St., St. Louis, MO 63101 and the gate shuts at 3. => 100 N. Main St., St. Louis, MO 63101
    The delivery address is 1200 Broadway, Denver. => 1200 Broadway, Denver
    Job site is at 3300 Highway 7, Vaughan, ask for Luis. => 3300 Highway 7, Vaughan
    Drop ship to Smith & Sons, 5 Foundry Way, Leeds LS9 8AB. => Smith & Sons, 5 Foundry Way, Leeds LS9 8AB
    Send them straight to the site at 18 Birch Crescent in Barrie, not the shop. => 18 Birch Crescent, Barrie
    Don't ship to 4 Elm St, deliver to 6 Pine St instead. => 6 Pine St
    Ship to 4 Elm St. / Actually, ship to 6 Pine St. => 6 Pine St
    Bitte liefern Sie an Werkstraße 4, 70565 Stuttgart. => Werkstraße 4, 70565 Stuttgart
    Livrer à 12 rue des Forges, 69007 Lyon => 12 rue des Forges, 69007 Lyon
    Ship to: 18 Mill Lane, Dayton OH => 18 Mill Lane, Dayton OH
    Ship To: / Ardent Plant 2 / Attn: Receiving / 18 Mill Lane / Dayton, OH 45402 / USA => Ardent Plant 2 / Attn: Receiving / 18 Mill Lane / Dayton, OH 45402 / USA
    Please deliver to the job site: / Maple Court School / 200 Queen Street / Guelph ON N1H 3A4 => Maple Court School / 200 Queen Street / Guelph ON N1H 3A4
    Delivery address: Plot 14, MIDC Bhosari, Pune 411026 => Plot 14, MIDC Bhosari, Pune 411026
    Once you have everything together, please deliver to the job site at 45 King / Street West, Toronto. => 45 King Street West, Toronto
    Bill to:              Ship to: / Ardent Packaging      Ardent Plant 2 / PO Box 12             18 Mill Lane => Ardent Plant 2 / 18 Mill Lane
    `),
  )("“%s” is for %s, and names no goods", async (written, address) => {
    for (const text of [`${GOODS}\n\n${written}${SIGNATURE}`, `${written}\n${GOODS}`]) {
      const reading = await read(text);
      expect([reading.shipTo, summary(reading)]).toEqual([address, ["10: PB-2210"]]);
    }
  });

  test.each([
    "",
    "Please deliver to our shop.",
    "Ship to the address below.",
    "Ship to: same as last time",
    "Send the invoice to 4 Elm St, Dayton.",
    "Invoices should be sent to PO Box 12, Dayton.",
    "Last time you shipped to 4 Elm St, which was wrong.",
    "Bill to: 4 Elm St, Dayton",
    "We have moved to 4 Elm St.",
  ])("“%s” gives none, whatever the signature has", async (written) => {
    const signed = `${GOODS}\n\n${written}${SIGNATURE}\nShipping address: 2 Dock Road, Dayton`;
    expect((await read(signed)).shipTo).toBeNull();
  });

  test("it may share a sentence with the goods, or come as a postscript", async () => {
    const shared = await read(
      "Need 10 PB-2210 and 4 grease guns delivered to 45 King St W, Toronto by March 9",
    );
    expect(shared).toMatchObject({ shipTo: "45 King St W, Toronto", needBy: "2026-03-09" });
    expect(summary(shared)).toEqual(["10: PB-2210", "4: grease guns"]);
    expect((await read(`${GOODS}${SIGNATURE}\nPS ship to 6 Pine St, Troy`)).shipTo).toBe("6 Pine St, Troy");
  });

  test("a reply's address replaces the quoted one, and a past order's is not taken", async () => {
    const quoted = `\n\nOn Monday, Dana wrote:\n> ${GOODS}\n> Ship to 4 Elm St, Dayton`;
    expect((await read(`Add 2 grease guns.${quoted}`)).shipTo).toBe("4 Elm St, Dayton");
    expect((await read(`Add 2 grease guns, and ship to 6 Pine St.${quoted}`)).shipTo).toBe("6 Pine St");
    expect((await read(`Those arrived. New job: 2 grease guns.${quoted}`)).shipTo).toBeNull();
  });

  test("of two addresses the first is taken, and the rep is told", async () => {
    expect(await read(`${GOODS}\nShip to 4 Elm St.\n2 x GG-400\nShip these to 6 Pine St.`)).toMatchObject({
      shipTo: "4 Elm St",
      notices: [expect.stringContaining("several delivery addresses")],
    });
  });
});

const TABLE = [[], ["Part", "Qty"], ["PB-2210", 10], ["GG-400", 2]];

test.each([
  [
    "under its label",
    [
      ["Vendor", null, "Ship To"],
      ["Harlow", null, "Ardent Plant 2"],
      ["4100 Foundry Road", null, "18 Mill Lane"],
      [null, null, "Dayton, OH 45402"],
      ...TABLE,
    ],
  ],
  [
    "beside its label",
    [
      ["Ship to:", "Ardent Plant 2"],
      [null, "18 Mill Lane"],
      [null, "Dayton, OH 45402"],
      ["Need by:", "2026-03-09"],
      ...TABLE,
    ],
  ],
  ["in one cell", [["Deliver to", "Ardent Plant 2\n18 Mill Lane\nDayton, OH 45402"], ...TABLE]],
])("a sheet may have it %s", async (_, rows) => {
  const reading = await read(await workbook({ Order: rows }));
  expect(reading.shipTo).toBe("Ardent Plant 2\n18 Mill Lane\nDayton, OH 45402");
  expect(summary(reading)).toEqual(["10: PB-2210", "2: GG-400"]);
});

test("an export may repeat it on every row", async () => {
  const csv = 'Part,Qty,Ship To\nPB-2210,10,"18 Mill Lane, Dayton"\nGG-400,2,"18 Mill Lane, Dayton"\n';
  expect((await read(file("order.csv", csv))).shipTo).toBe("18 Mill Lane, Dayton");
});

test("a message gives the address for its attachment", async () => {
  const body = { type: "text/plain", content: `List attached. Deliver to 6 Pine St, Troy.${SIGNATURE}` };
  const list = { type: "text/csv", name: "list.csv", content: "Part,Qty\nPB-2210,10\n" };
  expect((await read(eml("Parts", [body, list]))).shipTo).toBe("6 Pine St, Troy");
});

test("a PDF's Ship To block is told from the longer and the shorter block beside it", async () => {
  const printed: Line[] = [
    [40, [40, "Ardent Packaging, 880 Carton Way, Dayton"]],
    [80, [40, "Vendor"], [220, "Ship To"], [400, "Bill To"]],
    [94, [40, "Harlow Supply"], [220, "Ardent Plant 2"], [400, "Ardent Packaging"]],
    [106, [40, "4100 Foundry Road"], [220, "18 Mill Lane"], [400, "Accounts Payable"]],
    [118, [220, "Dayton, OH 45402"], [400, "PO Box 12"]],
    [130, [400, "Dayton, OH 45401"]],
    [180, [40, "Part"], [220, "Description"], [400, "Qty"]],
    [196, [40, "PB-2210"], [220, "Pillow block"], [400, "10"]],
    [210, [40, "GG-400"], [220, "Grease gun"], [400, "2"]],
  ];
  const reading = await read(await pages(printed));
  expect([reading.shipTo, reading.lines.length]).toEqual([
    "Ardent Plant 2\n18 Mill Lane\nDayton, OH 45402",
    2,
  ]);
});

test.each([
  ["ship to 12 Mill Lane, Dayton OH 45402", "12 Mill Lane, Dayton OH 45402", ""],
  ["Change the ship-to to 12 Mill Lane", "12 Mill Lane", ""],
  [
    "tees to 16, ship it to 12 Mill Lane, Dayton, 10% off the valves",
    "12 Mill Lane, Dayton",
    "tees to 16, , 10% off the valves",
  ],
  ["deliver to 12 mill lane, tees to 16", "12 mill lane", "tees to 16"],
  ["Deliver to 12 Mill Lane by Friday", "12 Mill Lane", "deliver by Friday"],
  ["Ship to Plant 2, North Yard", "Plant 2, North Yard", ""],
  ["ship to their usual address", null, ""],
  ["ship it for 40", undefined, "ship it for 40"],
  [
    "add a note: we ship to 12 Mill Lane on Fridays",
    undefined,
    "add a note: we ship to 12 Mill Lane on Fridays",
  ],
])("the instruction “%s” sets the ship-to to %s", (text, shipTo, rest) => {
  expect(takeShipTo(text)).toEqual({ shipTo, rest });
});

describe("an address that the customer has on file", () => {
  const OFFICE = "Head office\n5 Water Street\nHalifax, NS";
  const SHOP = "12 Windmill St\nDartmouth, NS";
  const SITE = "Maple Court site\n300 Maple Court\nHalifax, NS";
  const KNOWN = [OFFICE, SHOP, SITE];

  test.each([
    ["Please deliver to our Dartmouth shop by Friday.", SHOP],
    ["Can you ship these to the shop in Dartmouth?", SHOP],
    ["It all goes to the Maple Court job.", SITE],
    ["Deliver to the Halifax office.", OFFICE],
    ["Deliver to Halifax.", null],
    ["Deliver to the job site in Dartmouth.", null],
    ["Deliver to the Dartmouth hospital.", null],
    ["Don't ship to Dartmouth.", null],
    ["Last time it was delivered to Dartmouth.", null],
    ["Send it to me.", null],
    ["Deliver to St. Anne's school.", null],
  ])("“%s” names %j", (sentence, address) => {
    expect(knownShipToIn([GOODS, sentence], KNOWN)).toBe(address);
  });

  test("is named by an instruction too", () => {
    expect(takeShipTo("ship to their Dartmouth shop", KNOWN)).toEqual({ shipTo: SHOP, rest: "" });
  });
});
