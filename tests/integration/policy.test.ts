import { expect, test } from "vitest";
import { apiClient } from "../support/desk";
import { pdfText } from "../support/documents";
import { accept, link, sent, waitingFor } from "../support/ordering";
import { openShop } from "../support/shop-catalog";
import { cookieOf } from "../support/team";

const SETTINGS = "/api/workspace";
const NO_TAX = { taxPercent: null, tax: null, totalWithTax: null };
const rulesOf = ({ approval }) => approval.reasons.map(({ rule }) => rule);

test("only a manager sets the tax rate and the thresholds, and each change is listed", async () => {
  const desk = await openShop();
  const rep = apiClient(
    desk.url,
    undefined,
    cookieOf(await desk.send("PUT", "/api/session", { role: "rep" })),
  );
  for (const body of [{ taxPercent: 13 }, { approval: { maxTotal: "1" }, validDays: 5 }])
    expect((await rep.send("PATCH", SETTINGS, body)).status).toBe(403);
  const refused = [
    { taxPercent: -1 },
    { taxPercent: "13" },
    { approval: { minMarginPercent: 101 } },
    { approval: { maxTotal: "lots" } },
    { approval: { floor: 5 } },
  ];
  for (const body of refused) expect((await desk.send("PATCH", SETTINGS, body)).status).toBe(400);

  await desk.patch(SETTINGS, { taxPercent: 14.975, approval: { maxTotal: 900 } });
  await desk.patch(SETTINGS, { approval: { minMarginPercent: 25 } });
  await desk.patch(SETTINGS, { taxPercent: 14.975 });
  const approval = { minMarginPercent: 25, maxDiscountPercent: 10, maxTotal: "900" };
  const { session } = await rep.patch(SETTINGS, { companyName: "Norvik" });
  expect(session.settings).toMatchObject({ taxPercent: 14.975, approval, validDays: 30 });
  expect((await rep.get(`${SETTINGS}/policy-changes`)).changes).toMatchObject([
    { before: { approval: { minMarginPercent: 20 } }, after: { approval } },
    { before: { taxPercent: null }, after: { taxPercent: 14.975 } },
  ]);
  expect((await (await openShop()).get(`${SETTINGS}/policy-changes`)).changes).toEqual([]);
});

test("a change reaches the quotes that are open, and a sent offer only once it is revised", async () => {
  const desk = await openShop();
  const [draft, offered, toRevise] = [
    await desk.quote("3 x PULLEY"),
    await sent(desk, "3 x PULLEY\n1 x FUSE"),
    await sent(desk, "3 x PULLEY"),
  ];
  expect(draft).toMatchObject({ status: "ready", total: "24.00", ...NO_TAX });
  const shown = await desk.buyer.get(link(offered));

  await desk.patch(SETTINGS, { taxPercent: 13, approval: { minMarginPercent: 60, maxTotal: "10" } });
  expect(await waitingFor(desk)).toHaveLength(1);
  const judged = await desk.read(draft.id);
  expect(judged).toMatchObject({
    status: "needs_approval",
    total: "24.00",
    tax: "3.12",
    totalWithTax: "27.12",
  });
  expect(judged.approval.reasons.map(({ message }) => message)).toEqual([
    "Margin is 51.0%, under the 60% floor.",
    "The total is over 10 USD.",
  ]);
  expect(judged.history.at(-1).changes).toContain("Tax rate: none → 13%, from the settings");
  expect(rulesOf(await desk.quote("3 x PULLEY"))).toEqual(["margin", "total"]);

  expect(await desk.buyer.get(link(offered))).toEqual(shown);
  expect(await accept(desk, offered, { lineIds: ["L1"] })).toMatchObject({ status: "ordered", ...NO_TAX });
  expect((await desk.backOffice("sales-orders"))[0]).not.toHaveProperty("tax");
  const revised = await desk.edit(toRevise, { op: "set_details", notes: "Again" });
  expect(revised).toMatchObject({ status: "needs_approval", tax: "3.12" });

  const taxed = await desk.sendToBuyer(revised);
  await desk.patch(SETTINGS, { taxPercent: null, approval: { minMarginPercent: 0, maxTotal: "100" } });
  expect(await desk.read(draft.id)).toMatchObject({ status: "ready", ...NO_TAX });
  expect(await accept(desk, taxed)).toMatchObject({ status: "ordered", orderTotalWithTax: "27.12" });
});

test("a quote that is made while the rate changes ends with the new rate", async () => {
  const desk = await openShop();
  const starts = [1, 2, 3].map(() => desk.start("3 x PULLEY"));
  await desk.patch(SETTINGS, { taxPercent: 0 });
  for (const { id } of await Promise.all(starts))
    expect(await desk.settled(id)).toMatchObject({ status: "ready", tax: "0.00", totalWithTax: "24.00" });
});

test("a ship-to is read, edited and reset, and reaches the buyer and the ERP with the make", async () => {
  const desk = await openShop();
  const own = "27 Boiler Lane\nToledo, OH 43605";
  expect((await desk.quote({ text: "3 x PULLEY", customerId: "C-1002" })).shipTo).toBe(own);
  const text = "3 x PULLEY\nDeliver to the job site at 45 King St W, Toronto.";
  let quote = await desk.quote({ text, customerId: "C-1002" });
  expect(quote).toMatchObject({
    shipTo: "45 King St W, Toronto",
    lines: [{ manufacturer: "Norvik", mpn: "NP-100" }],
  });
  quote = await desk.edit(quote, { op: "set_details", shipTo: null });
  expect(quote.shipTo).toBe(own);

  const instruction = { text: "make the pulleys 5, ship to 9 Oak Ave, Troy, and freight 12" };
  const { changes, summary } = await desk.post(`/api/quotes/${quote.id}/instructions`, instruction);
  expect(summary).toContain("Ship to: 27 Boiler Lane, Toledo, OH 43605 → 9 Oak Ave, Troy");
  quote = await desk.sendToBuyer(await desk.edit(quote, ...changes, { op: "set_details", customerId: null }));
  expect(quote).toMatchObject({ shipTo: "9 Oak Ave, Troy", total: "52.00" });
  expect(await pdfText(desk, link(quote))).toMatch(/9 Oak Ave, Troy.*Norvik NP-100/s);
  await accept(desk, quote);
  for (const list of ["estimates", "sales-orders"]) {
    expect(await desk.backOffice(list)).toMatchObject([
      {
        shipAddress: "9 Oak Ave, Troy",
        lines: [{ description: expect.stringContaining("Norvik NP-100") }, {}],
      },
    ]);
  }
});

test("a discount on the whole quote sets each line's, also where the item is still in question", async () => {
  const desk = await openShop();
  const asked = await desk.quote("3 x PULLEY\n2 pairs leather work gloves");
  const quote = await desk.toReady(await desk.edit(asked, { op: "set_details", discountPercent: 12.5 }));
  expect(quote.lines).toMatchObject([
    { discountPercent: 12.5, unitPrice: "7.00" },
    { discountPercent: 12.5, unitPrice: "4.375" },
  ]);
  expect([quote.total, rulesOf(quote)]).toEqual(["29.75", ["discount"]]);
  expect((await desk.edit(quote, { op: "set_details", discountPercent: 0 })).total).toBe("34.00");
});
