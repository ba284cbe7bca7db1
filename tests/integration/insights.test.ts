import { expect, test } from "vitest";
import { sumAmounts } from "@/lib/domain/money";
import { accept, answer, link, sent } from "../support/ordering";
import { openShop } from "../support/shop-catalog";

const insightsOf = (desk) => desk.get("/api/insights");
const counts = ({ bands }) => bands.map(({ quotes }) => quotes);

test("a workspace with no quotes has no rates, whatever another has", async () => {
  await (await openShop()).quote("3 x PULLEY");
  const desk = await openShop();
  expect(await insightsOf(desk)).toMatchObject({
    quotes: 0,
    lines: 0,
    linesUnasked: 0,
    timeToQuote: { quotes: 0, medianSeconds: null },
    winRatePercent: null,
    margin: { quotes: 0, percent: null },
    savings: { quotes: 0, total: "0.00" },
  });
  expect((await desk.buyer.send("GET", "/api/insights")).status).toBe(401);
});

test("a line that was asked about stays so, however it is settled, and a discount is no question", async () => {
  const desk = await openShop();
  let quote = await desk.quote(
    "3 x PULLEY\n9 pairs leather work gloves\nsome CLAMP\n2 x CRATE\n5 x warp coil",
  );
  const asked = { quotes: 1, quotesUnasked: 0, lines: 5, linesUnasked: 1 };
  expect(await insightsOf(desk)).toMatchObject({ ...asked, timeToQuote: { quotes: 0 } });

  quote = await desk.edit(
    await answer(desk, quote, "GLOVE-M"),
    { op: "set_line", lineId: "L1", quantity: 4, discountPercent: 2 },
    { op: "set_line", lineId: "L3", quantity: 5 },
    { op: "set_line", lineId: "L4", unitPrice: "9" },
    { op: "no_bid", lineId: "L5" },
  );
  const priced = await insightsOf(desk);
  expect(priced).toMatchObject({ ...asked, timeToQuote: { quotes: 1 }, margin: { quotes: 0 } });

  await desk.edit(quote, { op: "drop_line", lineId: "L4" });
  expect((await insightsOf(desk)).timeToQuote).toEqual(priced.timeToQuote);
});

test("a quote needed nobody unless it waited for an answer, an edit or a manager", async () => {
  const desk = await openShop();
  await desk.edit(await desk.quote("3 x PULLEY"), { op: "set_details", notes: "Once it was priced" });
  await desk.edit(await desk.quote("3 x PULLEY\n5 x warp coil"), { op: "drop_line", lineId: "L2" });
  await desk.edit(await desk.quote("3 x PULLEY"), { op: "set_line", lineId: "L1", discountPercent: 15 });
  expect(await insightsOf(desk)).toMatchObject({ quotes: 3, quotesUnasked: 1, lines: 3, linesUnasked: 3 });
});

test("the win rate is of decided quotes, and margin is weighted by what was sold", async () => {
  const desk = await openShop();
  await accept(desk, await sent(desk, "1 x PUMP\n1000 x HUB"), { lineIds: ["L1"] });
  await desk.buyer.post(`${link(await sent(desk, "1 x MOTOR"))}/decline`, {});
  await desk.act(await sent(desk, "1 x MOTOR"), "cancel");
  const open = await sent(desk, { text: "1 x MOTOR", needBy: "2199-01-01" });

  const insights = await insightsOf(desk);
  expect(insights).toMatchObject({
    sent: { ordered: 1, declined: 1, expired: 0, cancelled: 1, open: 1 },
    winRatePercent: "50.00",
    // 100 at a cost of 80, and three of 160 at 81.53.
    margin: { quotes: 4, goods: "580.00", percent: "44.04", orderedPercent: "20.00" },
  });
  expect(counts(insights.margin)).toEqual([0, 0, 0, 1, 0, 3]);
  expect((await desk.get("/api/quotes")).quotes).toMatchObject([
    { marginPercent: open.marginPercent, needBy: "2199-01-01" },
    { needBy: null },
    {},
    { marginPercent: "20.00" },
  ]);
});

test("savings are the quotes' own, and amounts in another currency are never added", async () => {
  const desk = await openShop();
  const { savings } = await desk.quote("20 x MOTOR");
  const total = sumAmounts([savings.bargaining, savings.splitting]);
  const inDollars = { currency: "USD", savings: { ...savings, total, ordered: "0.00", simulated: true } };
  expect(await insightsOf(desk)).toMatchObject(inDollars);

  await desk.patch("/api/workspace", { currency: "JPY" });
  expect(await insightsOf(desk)).toMatchObject(inDollars);
  await desk.quote("1 x PUMP");
  expect(await insightsOf(desk)).toMatchObject({
    quotes: 2,
    currency: "JPY",
    quotesInOtherCurrencies: 1,
    margin: { quotes: 1, goods: "100" },
    savings: { quotes: 0, total: "0" },
  });
});
