import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { until } from "../support/desk";
import { hasPostgres, startPostgres } from "../support/postgres";
import { startServer } from "../support/server";
import { openShop } from "../support/shop-catalog";

const times = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)));
const total = (parts) => parts.reduce((sum, { quantity }) => sum + quantity, 0);

// The embedded database runs one transaction at a time, and would hide a missing lock.
describe.skipIf(!hasPostgres)("on PostgreSQL, with ten connections", () => {
  let postgres, server;
  const shop = () => openShop({ url: server.url });

  async function sql(text, values) {
    const client = new Client(postgres.url);
    await client.connect();
    return client.query(text, values).finally(() => client.end());
  }

  /** Brings the end of the offer's last day, and the job scheduled for it, forward to now. */
  async function passLastDay({ id }) {
    await sql(`UPDATE quote SET state = jsonb_set(state, '{offer,expiresAt}', $2) WHERE id = $1`, [
      id,
      JSON.stringify(new Date()),
    ]);
    const job = `name = 'quote-expire' AND data->>'quoteId' = $1`;
    expect((await sql(`UPDATE pgboss.job SET start_after = now() WHERE ${job}`, [id])).rowCount).toBe(1);
    await until(
      () => sql(`SELECT 1 FROM pgboss.job WHERE ${job} AND state = 'completed'`, [id]),
      ({ rowCount }) => rowCount,
    );
  }

  beforeAll(async () => {
    postgres = await startPostgres();
    server = await startServer({ env: { DATABASE_URL: postgres.url } });
  });
  afterAll(async () => {
    await server?.stop();
    await postgres?.stop();
  });

  test("fifty quotes racing for the last units hold no more than there is", async () => {
    const desk = await shop();
    // The unclear line keeps each quote from going on to the suppliers.
    const started = await times(50, () => desk.start("1 x MOTOR\n1 x PUMP\n2 pairs leather work gloves"));
    await until(
      () => desk.get("/api/quotes?status=working"),
      ({ quotes }) => quotes.length === 0,
    );
    const quotes = await Promise.all(started.map(({ id }) => desk.read(id)));

    expect(new Set(quotes.map(({ status }) => status))).toEqual(new Set(["needs_input"]));
    expect(new Set(quotes.map(({ number }) => number)).size).toBe(50);
    expect([0, 1].map((index) => total(quotes.flatMap(({ lines }) => lines[index].held)))).toEqual([5, 1]);
    expect(total(await desk.backOffice("holds"))).toBe(6);
  });

  test("ten accepts at once make one order", async () => {
    const desk = await shop();
    const { id, offer } = await desk.sendToBuyer(await desk.start("8 x MOTOR"));
    const path = `/api/offers/${offer.offerToken}`;
    const replies = await times(10, (index) =>
      desk.buyer.send("POST", `${path}/accept`, { poNumber: `PO-${index}` }),
    );

    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      200,
      ...Array(9).fill(409),
    ]);
    const { poNumber } = replies.find(({ status }) => status === 200).body.order;
    expect(await desk.settled(id)).toMatchObject({ status: "ordered", poNumber });
    expect(await desk.backOffice("sales-orders")).toMatchObject([{ otherRefNum: poNumber }]);
    expect((await desk.buyer.send("POST", `${path}/accept`, { poNumber })).status).toBe(200);
  });

  test("ten requests with one Idempotency-Key make one quote", async () => {
    const desk = await shop();
    const replies = await times(10, () =>
      desk.post("/api/quotes", { text: "1 x HUB" }, { "Idempotency-Key": "k" }),
    );
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect((await desk.get("/api/quotes")).quotes).toHaveLength(1);
  });

  test("an unanswered quote expires and lets go of its holds, and an ordered one stays ordered", async () => {
    const desk = await shop();
    const unanswered = await desk.sendToBuyer(await desk.start("8 x MOTOR"));
    const ordered = await desk.act(await desk.sendToBuyer(await desk.start("1 x HUB")), "record-order");
    await passLastDay(unanswered);
    await passLastDay(ordered);

    expect(await desk.settled(unanswered.id)).toMatchObject({
      status: "expired",
      actions: expect.arrayContaining(["requote"]),
    });
    expect((await desk.read(ordered.id)).status).toBe("ordered");
    expect(await desk.backOffice("holds")).toEqual([]);
    expect((await desk.backOffice("estimates")).map(({ status }) => status)).toEqual([
      "processed",
      "expired",
    ]);
    const late = await desk.buyer.send("POST", `/api/offers/${unanswered.offer.offerToken}/accept`, {});
    expect([late.status, late.body.detail]).toEqual([409, "This quote has expired."]);
  });
});
