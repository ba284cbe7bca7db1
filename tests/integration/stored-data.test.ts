import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { SignJWT } from "jose";
import { Client } from "pg";
import { PgBoss } from "pg-boss";
import { expect, onTestFinished, test } from "vitest";
import { StreamedQuoteEvent } from "@/lib/contracts/events";
import { embeddedConnection } from "@/lib/platform/db/embedded/connection";
import { migrate, readMigrations } from "@/lib/platform/db/migrate";
import { stopChild } from "@/scripts/children";
import { startEmbeddedDatabase } from "@/scripts/database";
import { deskAt, until } from "../support/desk";
import { accept, link, supplierOrders, unitsOf } from "../support/ordering";
import { awardOf, connectAs, roundsOf, stateOf } from "../support/pricing-client";
import { sample } from "../support/samples";
import { startServer } from "../support/server";
import { temporaryFolder } from "../support/temporary-folder";

const TOKEN_SECRET = "a secret that only this test signs with";
const RELEASES = readdirSync("tests/stored").filter((name) => name.endsWith(".json.gz"));

async function restore(dataDir, { migrations, tables, jobs = [] as any[] }) {
  const { child, socketFolder } = await startEmbeddedDatabase(dataDir);
  const database = await new Client(embeddedConnection(socketFolder)).connect();
  await migrate(database, readMigrations().slice(0, migrations));
  await database.query("SET session_replication_role = replica");
  for (const [name, rows] of Object.entries(tables)) {
    await database.query(
      `INSERT INTO "${name}" SELECT * FROM jsonb_populate_recordset(NULL::"${name}", $1)`,
      [JSON.stringify(rows)],
    );
  }
  const boss = await new PgBoss({
    db: { executeSql: (text, values) => database.query(text, values) },
    backend: "pglite",
    schedule: false,
    supervise: false,
  }).start();
  for (const { name, data } of jobs) {
    await boss.createQueue(name);
    await boss.send(name, data);
  }
  await boss.stop();
  await database.end();
  await stopChild(child, 60_000);
}

/** A visitor's token with the claims that the first release gave it. */
const tokenOf = (workspaceId) =>
  new SignJWT({ role: "manager", scope: "read write", generation: 0 })
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(workspaceId)
    .setAudience(["/api", "/api/a2a/pricing"])
    .setExpirationTime("1h")
    .sign(new TextEncoder().encode(TOKEN_SECRET));

/** Without what is worked out from today's date or the server's address. */
const asStored = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, field) =>
      /^(promisedDate|validUntil|late|warnings|buyerUrl)$/.test(key) ? undefined : field,
    ),
  );

async function open(file, alter = (_recording) => {}, env = {}) {
  const recording = JSON.parse(gunzipSync(readFileSync(join("tests/stored", file))).toString());
  alter(recording);
  const dataDir = temporaryFolder();
  await restore(dataDir, recording);
  const server = await startServer({ dataDir, env: { TOKEN_SECRET, ...env } });
  onTestFinished(server.stop);
  return { recording, server };
}

test.each(RELEASES)("what %s stored opens whole, and its open quotes go on", async (file) => {
  const { recording, server } = await open(file);
  const endings: string[] = [];
  for (const { session, quotes } of recording.workspaces) {
    const desk = deskAt(server.url, await tokenOf(session.workspaceId), session.workspaceId);
    expect((await desk.get("/api/session")).session).toMatchObject(session);
    for (const quote of quotes) {
      expect(asStored(await desk.read(quote.id))).toMatchObject(asStored(quote));
      const { lastSequence } = recording.tables.stream.find(({ id }) => id === quote.id);
      const events = await desk.events(quote, ({ sequence }) => sequence === lastSequence);
      expect(events.filter((event) => StreamedQuoteEvent.safeParse(event).success)).toHaveLength(
        lastSequence,
      );
    }
    const insights = await desk.get("/api/insights");
    const { quotes: listed } = await desk.get("/api/quotes?limit=100");
    expect(insights).toMatchObject({
      quotes: listed.length,
      lines: listed.reduce((all, { lineCount }) => all + lineCount, 0),
      sent: { ordered: listed.filter(({ status }) => status === "ordered").length },
    });
    const priced = quotes.filter(({ status }) => ["ready", "needs_approval", "ordered"].includes(status));
    expect(insights.timeToQuote.quotes).toBeGreaterThanOrEqual(priced.length);
    expect(insights.timeToQuote.medianSeconds).toBeLessThan(120);
    for (const { id, marginPercent, needBy } of quotes)
      expect(listed.find((one) => one.id === id)).toMatchObject({ marginPercent, needBy });
    for (const quote of quotes) endings.push(`${quote.status} → ${(await desk.toReady(quote)).status}`);
  }

  expect(new Set(endings)).toEqual(
    new Set([
      "ordered → ordered",
      "cancelled → cancelled",
      "ready → ready",
      "needs_input → ready",
      "needs_approval → ready",
    ]),
  );
  const pdf = await fetch(`${server.url}/api/offers/${recording.offerToken}/pdf`);
  expect(await pdf.text()).toMatch(/^%PDF/);
});

test("a job, a buyer's request and a remembered answer that 0.2.0 left are taken up", async () => {
  const { recording, server } = await open("0.2.0.json.gz");
  const { session, quotes } = recording.workspaces.at(-1);
  const shop = deskAt(server.url, await tokenOf(session.workspaceId));

  expect(recording.jobs.map(({ data }) => data.quoteId)).toContain(recording.interrupted.id);
  expect(await shop.settled(recording.interrupted.id)).toMatchObject({ status: "ready", total: "119.67" });

  const returned = await shop.read(quotes.find(({ questions }) => questions[0]?.kind === "buyer_change").id);
  const [changeRequest] = returned.questions[0].requests;
  const path = `/api/quotes/${returned.id}`;
  const { revision, changes } = await shop.post(`${path}/instructions`, { text: changeRequest });
  await shop.patch(path, { revision, changes, changeRequest });
  expect(await shop.settled(returned.id)).toMatchObject({
    status: "ready",
    lines: [{ quantity: 4 }, { quantity: 5 }],
  });

  const again = await shop.quote({ text: "9 pairs leather work gloves", customerId: "C-1001" });
  expect(again.lines).toMatchObject([{ sku: "GLOVE-M", matchedBy: "remembered", substitute: false }]);
});

test("the A2A tasks that 0.2.0 left in mid-negotiation finish, for a quote and for an outside caller", async () => {
  const { recording, server } = await open("0.2.0.json.gz");
  const { workspaceId, quoteId, taskId } = recording.negotiating;
  const stored = recording.tables.agent_task.filter((task) => task.workspaceId === workspaceId);
  expect(stored.map(({ state }) => state)).toEqual(["WORKING", "WORKING"]);

  const token = await tokenOf(workspaceId);
  const quote = await deskAt(server.url, token).settled(quoteId);
  expect(quote.negotiations).toMatchObject([
    { status: "completed", taskId: stored.find(({ id }) => id !== taskId).id },
  ]);
  const buyer = await connectAs(server.url, token);
  const task = await until(
    () => buyer.get(taskId),
    (now) => stateOf(now) !== "WORKING",
  );
  expect(awardOf(task).purchases).not.toHaveLength(0);
  // The stored offers have long expired, so the round that was under way is restated with new ones.
  expect(roundsOf(task).map(({ round }) => round)).toEqual([0, 1, 1, 2, 3, 4, 5]);
});

test("an answer on a sandbox's quote that 0.2.0 left is not remembered", async () => {
  const { recording, server } = await open("0.2.0.json.gz");
  const { text, customerId } = sample("unclear-line");
  const { id, workspaceId } = recording.tables.quote.find(
    ({ status, state }) => status === "needs_input" && state.catalog.includes("~sandbox.unclear-line"),
  );
  const desk = deskAt(server.url, await tokenOf(workspaceId));
  await desk.toReady({ id });
  expect((await desk.quote({ text, customerId })).status).toBe("needs_input");
});

/** Leaves two sent quotes as 0.2.0 does when `upsert_estimate` gets no reply. One of the writes had landed. */
function loseEstimateReplies({ tables, everyStatus: { quotes } }) {
  const [landed, lost] = [quotes.twoAwards.quote.id, quotes.approvedAndSent.quote.id];
  tables.demo_estimate = tables.demo_estimate.filter(({ externalId }) => externalId !== lost);
  for (const row of tables.quote.filter(({ id }) => id === landed || id === lost)) {
    row.status = "failed";
    row.state.failure = { step: "publish", message: "NetSuite failed to answer (HTTP 502)." };
    row.state.published = null;
    row.state.records = { ...row.state.records, estimate: null, storeQuote: null };
  }
}

test("a quote that 0.2.0 left in any status ends with one Estimate and one order, at the amounts that its buyer saw", async () => {
  const { recording, server } = await open("0.2.0.json.gz", loseEstimateReplies);
  const { workspaceId, quotes } = recording.everyStatus;
  const desk = deskAt(server.url, await tokenOf(workspaceId));

  for (const [name, { quote: stored, offer }] of Object.entries<any>(quotes)) {
    let quote = await desk.settled(stored.id);
    expect([quote.total, quote.lines.map(({ amount }) => amount)], name).toEqual([
      stored.total,
      stored.lines.map(({ amount }) => amount),
    ]);
    if (offer) {
      const { status: _, order: __, ...document } = offer;
      expect(await desk.buyer.get(link(stored)), name).toMatchObject(document);
    }
    if (name === "sent" || name === "twoAwards")
      quote = await desk.sendToBuyer(await desk.edit(quote, { op: "set_details", notes: "Sent again" }));
    if (quote.status === "failed") quote = await desk.act(quote, "resume");
    if (quote.actions.includes("requote")) {
      expect(quote.status).toBe(name);
      continue;
    }
    if (!offer) quote = await desk.sendToBuyer(quote);
    if (quote.status === "sent") quote = await accept(desk, quote);
    expect(quote, name).toMatchObject({ status: "ordered", turn: null });
    expect(quote.records.salesOrder.total, name).toBe(offer?.order?.total ?? stored.total);
    const ownRecords = async (list) =>
      (await desk.backOffice(list)).filter(({ externalId }) => externalId.startsWith(quote.id));
    const { estimate, salesOrder } = quote.records;
    expect(await ownRecords("estimates"), name).toMatchObject([{ tranId: estimate, status: "processed" }]);
    expect(await ownRecords("sales-orders"), name).toMatchObject([
      { tranId: salesOrder.number, createdFrom: estimate },
    ]);
  }

  const orders = await desk.backOffice("sales-orders");
  expect(orders).toHaveLength(Object.keys(quotes).length - 3);
  expect(await desk.backOffice("estimates")).toHaveLength(Object.keys(quotes).length);
  expect(await desk.backOffice("holds")).toEqual([]);
  expect((await desk.backOffice("store-quotes")).filter(({ status }) => status < 4)).toEqual([]);
  const motors = orders.flatMap(({ lines }) => lines).filter(({ item }) => item === "MOTOR");
  const bought = (await supplierOrders(desk)).flatMap(({ lines }) => lines);
  expect(unitsOf(bought) + motors.reduce((all, line) => all + line.quantityCommitted, 0)).toBe(
    unitsOf(motors),
  );
  const { partOrdered } = quotes;
  const { quotes: found } = await desk.get(
    `/api/quotes?search=${partOrdered.quote.records.salesOrder.number}`,
  );
  expect(found).toMatchObject([{ id: partOrdered.quote.id, total: partOrdered.offer.order.total }]);
});

test("no workspace of 0.2.0 is erased for a newcomer, however little it holds", async () => {
  const addEmptyOne = ({ tables: { workspace } }) => workspace.push({ ...workspace[0], id: "only looked" });
  const { server } = await open("0.2.0.json.gz", addEmptyOne, { MAX_WORKSPACES: "1" });
  const newcomer = await fetch(`${server.url}/api/workspaces`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: "{}",
  });
  expect(newcomer.status).toBe(429);
  const visitor = deskAt(server.url, await tokenOf("only looked"));
  expect((await visitor.get("/api/quotes")).quotes).toEqual([]);
});
