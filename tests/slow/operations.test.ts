import { afterAll, beforeAll, expect, test } from "vitest";
import { until } from "../support/desk";
import { startServer } from "../support/server";
import { openShop } from "../support/shop-catalog";
import { collectTraces } from "../support/trace-collector";

const { spans, ...collector } = await collectTraces();
let server;
const shop = () => openShop({ url: server.url });

beforeAll(async () => {
  server = await startServer({ env: { ...collector.env, MAX_QUOTE_CALLS: "15" } });
});
afterAll(async () => {
  await server?.stop();
  collector.stop();
});

test("a quote stops at its ceiling of calls, says so, and goes on when resumed", async () => {
  const desk = await shop();
  let quote = await desk.quote("20 x MOTOR");
  expect(quote).toMatchObject({
    status: "failed",
    failure: { message: expect.stringContaining("MAX_QUOTE_CALLS") },
  });
  for (let resumes = 0; resumes < 5 && quote.status === "failed"; resumes++)
    quote = await desk.act(quote, "resume");
  expect(quote.negotiations).toMatchObject([{ status: "completed" }]);
});

test("one trace runs from the caller's request through MCP and A2A to a supplier", async () => {
  const desk = await shop();
  const traceId = "4bf92f3577b34da6a3ce929d0e0e4736";
  await desk.post(
    "/api/quotes",
    { text: "20 x MOTOR" },
    { traceparent: `00-${traceId}-00f067aa0ba902b7-01` },
  );

  const ancestry = (span) =>
    span ? [...ancestry(spans.find(({ spanId }) => spanId === span.parentSpanId)), span.name] : [];
  const chainTo = (name) =>
    ancestry(spans.find((span) => span.traceId === traceId && span.name === name)).join(" > ");
  await expect
    .poll(() => chainTo("tools/call open_negotiation"))
    .toMatch(
      /^POST \/api\/quotes .*quote-follow.* > POST \/api\/a2a\/\[agent\] .*pricing.* > tools\/call open_negotiation$/,
    );
  expect(chainTo("POST /api/mcp/netsuite")).toMatch(/^POST \/api\/quotes .* > step \w+ > tools\/call /);
});

test("no token or buyer's link is in a log, a span, an event or an error", async () => {
  const desk = await shop();
  const quote = await desk.sendToBuyer(await desk.start("1 x PULLEY"));
  await desk.buyer.get(`/api/offers/${quote.offer.offerToken}`);
  const refusal = await desk.buyer.send("GET", "/api/quotes", undefined, {
    Authorization: `Bearer ${desk.token}x`,
  });
  await until(
    () => spans,
    (all) => all.some(({ name }) => name === "GET /api/offers/[token]"),
  );

  const written = JSON.stringify([server.logs(), spans, await desk.eventsOf(quote), refusal.body]);
  expect(written).not.toMatch(/eyJ[\w-]+\.eyJ/);
  expect(written).not.toContain(quote.offer.offerToken);
});
