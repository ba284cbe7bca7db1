import { expect, test } from "vitest";
import { openShop } from "../support/shop-catalog";

async function shopWith(...faults) {
  const desk = await openShop();
  expect((await desk.send("PUT", "/api/demo/faults", { faults })).status).toBe(200);
  return desk;
}

const callTo = async (desk, quote, name) => (await desk.eventsOf(quote)).find(({ tool }) => tool === name);

test("a lost reply is retried, and there is one Estimate", async () => {
  const desk = await shopWith({ system: "netsuite", kind: "lose_reply", tool: "upsert_estimate", times: 1 });
  const quote = await desk.sendToBuyer(await desk.start("3 x PULLEY"));
  expect(await callTo(desk, quote, "upsert_estimate")).toMatchObject({
    attempts: 2,
    error: null,
    replica: "main",
  });
  expect(await desk.backOffice("estimates")).toHaveLength(1);
  expect(await desk.get("/api/demo/faults")).toEqual({ faults: [] });
});

test("a retry after 429 waits as long as it was asked to", async () => {
  const desk = await shopWith({
    system: "netsuite",
    kind: "rate_limit",
    tool: "price_lines",
    times: 1,
    delayMs: 2000,
  });
  const call = await callTo(desk, await desk.quote("3 x PULLEY"), "price_lines");
  expect(call.attempts).toBe(2);
  expect(call.durationMs).toBeGreaterThanOrEqual(2000);
});

test("a supplier that is down is named and left out, in this workspace alone", async () => {
  const desk = await shopWith({ system: "tarn", kind: "fail" });
  const quote = await desk.quote("20 x MOTOR");
  const elsewhere = await (await openShop()).quote("20 x MOTOR");
  const [{ suppliers, award }] = quote.negotiations;
  expect(suppliers.filter(({ carries }) => carries === null)).toMatchObject([{ supplier: "tarn" }]);
  expect(award.purchases.length).toBeGreaterThan(0);
  expect((await desk.eventsOf(quote)).filter(({ server }) => server === "tarn")).toHaveLength(1);
  expect(elsewhere.negotiations[0].suppliers.some(({ carries }) => carries === null)).toBe(false);
});

test("a fault names a system that exists", async () => {
  const desk = await shopWith();
  expect(
    (await desk.send("PUT", "/api/demo/faults", { faults: [{ system: "sap", kind: "fail" }] })).status,
  ).toBe(422);
});
