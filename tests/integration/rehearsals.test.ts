import { afterAll, expect, test } from "vitest";
import { DEMO_NAMES, openBusiness } from "../support/business";
import { grantCounter } from "../support/customer-agent";
import { openDesk, until } from "../support/desk";
import { startModelServer } from "../support/model-server";
import { sample } from "../support/samples";
import { startServer } from "../support/server";
import { openShop } from "../support/shop-catalog";
import { collectTraces } from "../support/trace-collector";
import { WALKTHROUGH, walkTo } from "../support/walkthrough";

const model = await startModelServer();
const collector = await collectTraces();
const server = await startServer({ env: { ...model.env("anthropic"), ...collector.env } });
afterAll(async () => {
  await server.stop();
  model.stop();
  collector.stop();
});

test("a scenario never asks the model", async () => {
  model.play(() => ({ status: 500 }));
  const desks = await Promise.all([openDesk({ url: server.url }), openDesk()]);
  const [ours, theirs] = await Promise.all(desks.map((desk) => desk.quote({ scenario: "walkthrough" })));
  expect(ours).toMatchObject({ status: "needs_input", total: theirs.total, questions: theirs.questions });
  expect(model.requests).toEqual([]);
});

test("the walkthrough asks the model only if the presenter says so", async () => {
  const recommendations = [{ lineId: "L1", sku: "FUSE", reason: "It is the nearest." }];
  model.play(({ input }) => ({ call: ["answer", input.message ? { lines: [] } : { recommendations }] }));
  const desk = await openShop({ url: server.url });
  const request = { text: "Part\tQty\nflux capacitor\t3", customerId: null };
  const chosenWith = async (usesModel) => {
    await desk.send("PUT", `${WALKTHROUGH}/request`, { request, usesModel });
    await desk.post(`${WALKTHROUGH}/reset`, { forget: true });
    return (await walkTo(desk, "bargain")).lines[0].sku;
  };
  expect([await chosenWith(undefined), model.requests]).toEqual([null, []]);
  expect(await chosenWith(true)).toBe("FUSE");
  expect(await (await desk.fetchRaw("GET", `${WALKTHROUGH}/record`)).text()).toContain(
    "A language model helped",
  );
  expect(await (await openDesk()).get(WALKTHROUGH)).toMatchObject({ usesModel: null });
});

test("a scenario neither teaches nor uses what a customer's words mean", async () => {
  const desk = await openDesk();
  for (const request of [
    { scenario: "unclear-line" },
    sample("unclear-line"),
    { scenario: "unclear-line" },
  ]) {
    const quote = await desk.quote(request);
    expect(quote.status).toBe("needs_input");
    await desk.toReady(quote);
  }
  expect((await desk.quote(sample("unclear-line"))).lines[0].matchedBy).toBe("remembered");
});

test("scenario runs share one index of the catalog", async () => {
  const desk = await openDesk();
  await desk.quote({ scenario: "in-stock" });
  const events = await desk.eventsOf(await desk.quote({ scenario: "in-stock" }));
  const listings = events.filter(({ type, tool }) => type === "mcp.call" && tool === "list_items");
  // The one call asks whose items these are. Reading the catalog would take more.
  expect(listings).toHaveLength(1);
});

test("the simulated buyer requests, counters and orders, under one trace with both other agents", async () => {
  const desk = await openDesk({ url: server.url });
  const traceId = "4bf92f3577b34da6a3ce929d0e0e4736";
  const headers = { traceparent: `00-${traceId}-00f067aa0ba902b7-01`, "Idempotency-Key": "once" };
  const quote = await desk.post("/api/quotes", { scenario: "buyer-agent" }, headers);
  expect(await desk.post("/api/quotes", { scenario: "buyer-agent" }, { "Idempotency-Key": "once" })).toEqual(
    quote,
  );
  const reaches = (status) =>
    until(
      () => desk.read(quote.id),
      (now) => now.status === status,
      status,
    );

  await desk.sendToBuyer(quote);
  const { preview } = await grantCounter(desk, await reaches("needs_input"));
  await desk.sendToBuyer(quote);
  expect(await reaches("ordered")).toMatchObject({ poNumber: "PO-20417", orderTotal: preview.total });
  await expect.poll(() => desk.get("/api/customer-tokens")).toEqual({ tokens: [] });
  await expect
    .poll(() => collector.spans.filter((span) => span.traceId === traceId).map(({ name }) => name))
    .toEqual(expect.arrayContaining(["step match", "tools/call open_negotiation", "step order", "step buy"]));
});

test("no scenario puts the demo's companies or dollars into another business's workspace", async () => {
  const desk = await openBusiness();
  for (const scenario of ["in-stock", "buyer-agent"])
    expect((await desk.send("POST", "/api/quotes", { scenario })).status).toBe(409);

  const quote = await desk.quote({ scenario: "tight-date" });
  expect(quote).toMatchObject({ currency: "CAD", customer: { id: "4410" }, needBy: expect.any(String) });
  expect(JSON.stringify(quote)).not.toMatch(DEMO_NAMES);
  expect((await desk.get("/api/quotes")).quotes).toHaveLength(1);
});
