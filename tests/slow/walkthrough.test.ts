import { expect, test } from "vitest";
import { openDesk } from "../support/desk";
import { openShop } from "../support/shop-catalog";
import { tell, WALKTHROUGH, walkTo } from "../support/walkthrough";

const RECORDS = ["estimates", "store-quotes", "sales-orders", "holds"];

async function backOffice(desk) {
  const { suppliers } = await desk.get("/api/demo/back-office/supplier-orders");
  const { quotes } = await desk.get("/api/quotes");
  return [
    quotes,
    suppliers,
    await desk.backOffice("stock"),
    ...(await Promise.all(RECORDS.map(desk.backOffice))),
  ];
}

test("each move made twice at once is one move, and the story has each of its turns once", async () => {
  const desk = await openDesk();
  const faults = [{ system: "netsuite", kind: "fail" }];
  expect((await desk.send("PUT", "/api/demo/faults", { faults })).status).toBe(200);

  const seen: string[] = [];
  for (let place = await desk.get(WALKTHROUGH); place.step !== "close";) {
    const press = () => desk.post(`${WALKTHROUGH}/moves`, { version: place.version, direction: "next" });
    await Promise.all([press(), press()]);
    await press();
    place = await desk.get(WALKTHROUGH);
    seen.push(`${place.step}: ${(await desk.settled(place.quoteId)).status}`);
  }
  expect(seen).toEqual([
    "unclear: needs_input",
    "stock: needs_input",
    "bargain: needs_approval",
    "award: needs_approval",
    "approval: needs_approval",
    "estimate: sent",
    "offer: sent",
    "counter: needs_input",
    "revision: sent",
    "order: ordered",
    "floors: ordered",
    "close: ordered",
  ]);

  const quote = await walkTo(desk, "close");
  expect(quote.negotiations[0].award.purchases.length).toBeGreaterThan(1);
  const written = (await desk.eventsOf(quote)).find(({ tool }) => tool?.includes("estimate"));
  expect(written.attempts).toBeGreaterThan(1);
  expect(await desk.backOffice("estimates")).toHaveLength(1);
  expect((await desk.get("/api/quotes")).quotes).toHaveLength(1);
});

test("a reset takes back the run's records and stock, and leaves other quotes whole", async () => {
  const desk = await openShop();
  const order = async (text) => {
    const { id, offer } = await desk.sendToBuyer(await desk.start(text));
    await desk.buyer.post(`/api/offers/${offer.offerToken}/accept`, {});
    return desk.settled(id);
  };
  await tell(desk, "20 x MOTOR\n10 x leather work glove", "C-1002");
  const untouched = await backOffice(desk);
  const { offer } = await walkTo(desk, "close");
  expect(await backOffice(desk)).not.toEqual(untouched);

  expect(await desk.post(`${WALKTHROUGH}/reset`)).toMatchObject({
    step: "request",
    request: { isOwn: true },
  });
  expect(await backOffice(desk)).toEqual(untouched);
  expect((await desk.buyer.send("GET", `/api/offers/${offer.offerToken}`)).status).toBe(404);

  await walkTo(desk, "close");
  const during = await order("20 x MOTOR");
  await desk.post(`${WALKTHROUGH}/reset`);
  const after = await order("20 x MOTOR");
  expect(await desk.read(during.id)).toEqual(during);
  expect([during, after].map(({ records }) => records.salesOrder.number)).toEqual(["SO-7002", "SO-7003"]);

  // The walkthrough's answer was nobody's decision.
  const asked = await desk.quote({ text: "10 x leather work glove", customerId: "C-1002" });
  expect(asked.status).toBe("needs_input");
});

test.each([
  ["nothing that the catalog has", "3 x flux capacitor", null, "ready"],
  ["no quantity, and no price", "some PULLEY\n2 x CRATE\n1 x FUSE", null, "ordered"],
  ["a date that no supplier meets", "Needed by tomorrow:\n20 x MOTOR", null, "ordered"],
  ["a customer on credit hold", "2 x PULLEY", "C-1009", "needs_input"],
])("a request with %s reaches the last step", async (_, text, customerId, status) => {
  const desk = await openShop();
  await tell(desk, text, customerId);
  expect(await walkTo(desk, "close")).toMatchObject({ status });
  expect((await desk.fetchRaw("GET", `${WALKTHROUGH}/record`)).status).toBe(200);
});

test("a request that could not be shown is refused, and the run stands", async () => {
  const desk = await openShop();
  await walkTo(desk, "unclear");
  const before = await desk.get(WALKTHROUGH);
  expect((await tell(desk, "Hello,\n\nThanks")).status).toBe(422);
  expect((await tell(desk, "2 x PULLEY", "C-0")).status).toBe(422);
  expect((await tell(desk, "2 x PULLEY\n".repeat(51))).status).toBe(413);
  expect(await desk.get(WALKTHROUGH)).toEqual(before);
});

test("a request written from the demo's catalog has an unclear line and a split award", async () => {
  const desk = await openDesk();
  await tell(desk, (await desk.get(`${WALKTHROUGH}/suggestion`)).text);
  const { lines, questions } = await walkTo(desk, "unclear");
  expect([lines.length, questions.length]).toEqual([6, 1]);
  expect((await walkTo(desk, "award")).negotiations[0].award.purchases.length).toBeGreaterThan(1);
});
