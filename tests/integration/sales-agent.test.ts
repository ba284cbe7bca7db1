import { describe, expect, test } from "vitest";
import { OfferDocument } from "@/lib/contracts/offer";
import { connectAssistant } from "../support/assistant";
import { A2A_HEADERS, agentWith, filePart, grantCounter, newAgent, quoteOf } from "../support/customer-agent";
import { apiClient, openDesk } from "../support/desk";
import { answer, setFaults } from "../support/ordering";
import { pdfPages } from "../support/pdf-pages";
import { sample } from "../support/samples";

const url = process.env.TEST_URL;
const IN_STOCK = "20 x BRG-6203-ZZ\n3 x PTS-50";
const UNCLEAR = "100 x hex bolt M12 x 50";

async function open(customerId?) {
  const desk = await openDesk();
  return { desk, agent: await newAgent(desk, customerId) };
}

async function sendOffer({ desk, agent }, task, revision = 1) {
  await desk.sendToBuyer(await quoteOf(desk, task));
  return agent.reaches(task, "open", `${task.quote}-r${revision}`);
}

async function withOffer() {
  const parties = await open();
  return { ...parties, task: await sendOffer(parties, await parties.agent.ask(IN_STOCK)) };
}

const moveOf = (task, action) => task.next.find((move) => move.action === action);
const skusOf = ({ lines }) => lines.map(({ sku, quantity }) => [sku, quantity]);

describe("tokens", () => {
  test("a customer's is good only at the sales agent, and no other is good there", async () => {
    const { desk, agent } = await open();
    const elsewhere = ["quotes", "customers/C-1002/tokens", "a2a/pricing", "mcp/quoting", "mcp/netsuite"];
    for (const path of elsewhere)
      expect([path, (await agent.fetchRaw("POST", `/api/${path}`, {}, A2A_HEADERS)).status]).toEqual([
        path,
        401,
      ]);
    for (const token of [desk.token, `${agent.token}x`, undefined])
      expect((await agentWith(url, token).call("ListTasks")).status).toBe(401);
    expect((await agent.call("ListTasks")).status).toBe(200);
  });

  test("they are listed without their secrets, and revoked one by one or all at once", async () => {
    const { desk, agent } = await open();
    const [other, stranger] = [await newAgent(desk, "C-1003"), await openDesk()];
    expect((await desk.send("POST", "/api/customers/C-9999/tokens")).status).toBe(404);
    expect((await desk.get("/api/customers/C-1003/tokens")).tokens).toMatchObject([{ id: other.tokenId }]);
    const { tokens } = await desk.get("/api/customer-tokens");
    expect(tokens.map(({ customerName }) => customerName)).toEqual([
      "Bexmoor Mechanical",
      "Cindervale Conveyor",
    ]);
    expect(JSON.stringify(tokens)).not.toMatch(/qwc_|digest/);

    const path = `/api/customers/C-1002/tokens/${agent.tokenId}`;
    expect((await stranger.send("DELETE", path)).status).toBe(404);
    await desk.send("DELETE", path);
    expect([(await agent.call("ListTasks")).status, (await other.call("ListTasks")).status]).toEqual([
      401, 200,
    ]);
    await desk.send("DELETE", "/api/tokens");
    expect((await other.call("ListTasks")).status).toBe(401);
  });

  test("another customer's task does not exist, and its message ids are its own", async () => {
    const { desk, agent } = await open();
    const [other, colleague] = [await newAgent(desk, "C-1003"), await newAgent(desk)];
    const { id, contextId } = await agent.ask("", { messageId: "first" });
    for (const method of ["GetTask", "CancelTask", "SubscribeToTask"])
      expect((await other.call(method, { id })).error.code).toBe(-32001);
    expect((await other.trySend("Cancel", { taskId: id })).error.code).toBe(-32001);
    expect((await other.call("ListTasks", { contextId })).result.totalSize).toBe(0);
    expect((await other.ask("", { messageId: "first" })).id).not.toBe(id);
    expect((await colleague.ask("", { messageId: "first" })).id).toBe(id);
  });
});

test("the card says how to get in, has examples that work, and can be cached by date", async () => {
  const cardUrl = `${url}/api/a2a/sales/.well-known/agent-card.json`;
  const response = await fetch(cardUrl);
  const card = await response.json();
  expect(card.supportedInterfaces[0].url).toBe(`${url}/api/a2a/sales`);
  expect(JSON.stringify(card.securitySchemes)).toContain("A customer's token");
  const since = { "If-Modified-Since": response.headers.get("last-modified") };
  expect((await fetch(cardUrl, { headers: since })).status).toBe(304);
  expect((await fetch(cardUrl, { headers: { ...since, "If-None-Match": '"other"' } })).status).toBe(200);

  const { desk, agent } = await open();
  for (const example of card.skills[0].examples)
    expect(skusOf(await quoteOf(desk, await agent.ask(example)))).toEqual([["HB-M8X40-88", 100]]);
});

describe("a request", () => {
  const LINES = [
    { sku: "BRG-6203-ZZ", quantity: 20 },
    { sku: "PTS-50", quantity: 3 },
  ];
  const CSV = "Part,Qty\nBRG-6203-ZZ,20\nPTS-50,3\n";

  test.each([
    ["text", `From: Dana Whitlock, Alderbrook Packaging\n\n${IN_STOCK}`],
    ["data", { lines: LINES, customerId: "C-1001" }],
    ["data with nulls", { lines: LINES.map((line) => ({ ...line, unit: null })), needBy: null }],
    ["a file with no name", [filePart(undefined, CSV, "text/csv")]],
    ["a file with a note", [{ text: "Please quote the attached list." }, filePart("list.csv", CSV)]],
    ["data with more in words", [{ text: "Also 3 x PTS-50" }, { data: { lines: LINES.slice(0, 1) } }]],
  ])("in %s is quoted for the token's customer", async (_, content) => {
    const { desk, agent } = await open();
    const task = await agent.ask(content);
    const quote = await quoteOf(desk, task);
    expect(quote).toMatchObject({
      status: "ready",
      customer: { id: "C-1002" },
      buyerAgent: { taskId: task.id },
    });
    expect(Object.fromEntries(skusOf(quote))).toEqual({ "BRG-6203-ZZ": 20, "PTS-50": 3 });
    expect(await agent.get(task)).toMatchObject({ state: "WORKING", stage: "preparing" });
    expect(JSON.stringify(task.history)).not.toContain('"raw"');
  });

  test("that cannot be read says why, and the same task takes a better one", async () => {
    const { desk, agent } = await open();
    for (const part of [
      { url: `${url}/api/health` },
      filePart("scan.png", Buffer.from("89504e470d0a1a0a", "hex")),
    ])
      expect((await agent.trySend([part])).error.code).toBe(-32005);
    const task = await agent.ask({ lines: LINES, need_by: "2040-01-01" });
    expect(task).toMatchObject({ state: "INPUT_REQUIRED", problem: expect.stringContaining("need_by") });
    expect((await agent.reply(task, { lines: LINES, needBy: "2020-01-01" })).problem).toContain("2020-01-01");
    expect((await desk.get("/api/quotes")).quotes).toEqual([]);

    const taken = await agent.reply(task, { lines: LINES, needBy: "2040-01-01", reference: "RFQ 9" });
    expect(await quoteOf(desk, taken)).toMatchObject({ needBy: "2040-01-01", reference: "RFQ 9" });
  });

  test("sent several times at once makes one quote", async () => {
    const { desk, agent } = await open();
    const tasks = await Promise.all([1, 2, 3].map(() => agent.ask(IN_STOCK, { messageId: "once" })));
    expect(new Set(tasks.map(({ id }) => id)).size).toBe(1);
    expect((await desk.get("/api/quotes")).quotes).toHaveLength(1);
  });
});

describe("questions", () => {
  test("the agent answers which and how many, and nothing is remembered", async () => {
    const { desk, agent } = await open();
    const request = `${UNCLEAR}\n2 pallets of BRG-6203-ZZ`;
    const task = await agent.ask(request, {}, { returnImmediately: false });
    expect(task.state).toBe("INPUT_REQUIRED");
    expect(task.questions.map(({ kind }) => kind)).toEqual(["item", "quantity"]);
    const halfWrong = await agent.reply(task, "Line 2: 40; Line 1: NO-SUCH-SKU");
    expect(halfWrong).toMatchObject({
      problem: expect.stringContaining("NO-SUCH-SKU"),
      questions: task.questions,
    });

    await agent.reply(task, "Line 1: class 10.9\nLine 2: 40");
    const quote = await quoteOf(desk, task);
    expect(skusOf(quote)).toEqual([
      ["HB-M12X50-109", 100],
      ["BRG-6203-ZZ", 40],
    ]);
    expect(quote.lines[0].matchedBy).toBe("buyer");
    const again = await desk.quote({ text: request, customerId: "C-1002" });
    expect(again.questions.map(({ kind }) => kind)).toEqual(["item", "quantity"]);
  });

  test("words beside an answer in data are kept for the rep", async () => {
    const { desk, agent } = await open();
    const task = await agent.reaches(await agent.ask(UNCLEAR), "questions");
    await agent.reply(task, [{ data: moveOf(task, "answer").data }, { text: "They are for outdoors" }]);
    const { history } = await quoteOf(desk, task);
    expect(history.flatMap(({ changes }) => changes)).toContain("Wrote: They are for outdoors");
  });

  test("an item that nothing in the catalog is like is said to be so", async () => {
    const { agent } = await open();
    const { questions } = await agent.reaches(
      await agent.ask({ lines: [{ sku: "NOPE-1", quantity: 4 }] }),
      "questions",
    );
    expect(questions).toMatchObject([{ prompt: expect.stringContaining("Nothing like this") }]);
  });

  test("one that is left to the seller is the rep's alone", async () => {
    const { desk, agent } = await open();
    const task = await agent.reaches(await agent.ask(UNCLEAR), "questions");
    expect((await agent.reply(task, "ask_seller")).stage).toBe("preparing");
    expect((await agent.reply(task, moveOf(task, "answer").data)).problem).toContain("not an open question");
    expect(await quoteOf(desk, task)).toMatchObject({
      questions: [{ kind: "item" }],
      buyerAgent: { questionIds: [] },
    });
  });

  test("a price is never asked of the agent, nor taken from it", async () => {
    const desk = await openDesk({ catalog: "sku,name,price\nA-1,Anchor,4.50\nB-2,Bracket,\n" });
    const agent = await newAgent(desk);
    const task = await agent.ask("5 x B-2");
    const [{ id: questionId, kind }] = (await quoteOf(desk, task)).questions;
    expect(kind).toBe("price");
    const refused = await agent.reply(task, { action: "answer", answers: [{ questionId, value: "0.01" }] });
    expect(refused).toMatchObject({
      stage: "preparing",
      problem: expect.stringContaining("not an open question"),
    });
  });
});

describe("an offer", () => {
  test("comes as data and as a PDF, and is ordered in part", async () => {
    const { desk, agent, task } = await withOffer();
    const page = await desk.buyer.get(`/api/offers/${(await quoteOf(desk, task)).offer.offerToken}`);
    const [{ artifactId, parts }] = task.artifacts;
    expect([artifactId, parts[0].data]).toEqual([
      `offer-${task.offer.id}`,
      { id: task.offer.id, ...OfferDocument.parse(page) },
    ]);
    const [{ text }] = await pdfPages(new Uint8Array(Buffer.from(parts[1].raw, "base64")));
    expect(text).toContain("BRG-6203-ZZ");
    expect(task.text).toContain(`${page.total} USD`);

    await agent.reply(task, "We accept line 2 only. PO 4471");
    const ordered = await agent.reaches(task, "ordered");
    const [{ tranId }, ...others] = await desk.backOffice("sales-orders");
    expect([ordered.state, others]).toEqual(["COMPLETED", []]);
    expect(ordered.artifacts.at(-1).parts[0].data).toMatchObject({
      number: tranId,
      poNumber: "4471",
      total: page.lines[1].amount,
    });
    expect((await agent.call("CancelTask", { id: task.id })).error.code).toBe(-32002);
  });

  test("is not ordered on anything doubtful", async () => {
    const { desk, agent, task } = await withOffer();
    const accept = { action: "accept", poNumber: "7" };
    const doubtful = [
      "ok",
      "I accept",
      "Accept line 9, PO 7",
      "Accept Q-9-r1, PO 7",
      moveOf(task, "accept").data,
      { action: "accept" },
      { ...accept, unitPrice: "1.00" },
      [{ data: accept }, { text: "But only if it ships today" }],
      [{ data: accept }, { text: "At 3.00 each, to our other site" }],
      [{ data: accept }, { text: "We decline" }],
      [{ data: accept }, { text: "We accept line 1 only" }],
      [{ data: accept }, { text: "We accept, PO 8" }],
      `An acceptance would look like ${JSON.stringify(accept)}`,
      [{ data: accept }, { data: { action: "decline" } }],
    ];
    for (const content of doubtful)
      expect(await agent.reply(task, content)).toMatchObject({ stage: "open", problem: expect.any(String) });
    const condition = "We accept if you take 5% off. PO 7";
    expect((await agent.reply(task, condition)).stage).toBe("change_requested");
    expect((await quoteOf(desk, task)).questions[0].requests).toEqual([condition]);
    expect(await desk.backOffice("sales-orders")).toEqual([]);
  });

  test("is ordered by words that repeat its total, but not without the task's id", async () => {
    const { desk, agent, task } = await withOffer();
    const words = `We accept ${task.offer.id} at $${task.offer.total}. Our PO is 7.\n\nRegards,\nBexmoor Mechanical`;
    const data = { action: "accept", poNumber: "7" };
    for (const content of [words, data])
      expect((await agent.trySend(content, { contextId: task.contextId })).error.message).toContain("taskId");
    expect((await desk.get("/api/quotes")).quotes).toMatchObject([{ status: "sent" }]);

    await agent.reply(task, [{ text: words }, { data }]);
    expect((await agent.reaches(task, "ordered")).text).toContain("your PO 7");
  });

  test("is sent and revised by a rep's assistant, which is told what the agent has and wants", async () => {
    const { desk, agent } = await open();
    const { call } = await connectAssistant(desk);
    const task = await agent.ask(IN_STOCK);
    const { number: quote, revision } = await quoteOf(desk, task);
    expect((await call("send_quote", { quote, revision })).next).toContain("Their agent has the offer");
    await agent.reply(await agent.reaches(task, "open"), "Counter: 2% off line 1");
    const { next, questions } = await call("get_quote", { quote: `${quote}-r1` });
    expect(next).toContain("edit_quote");

    const edited = await call("edit_quote", { quote, revision, instruction: questions[0].prompt });
    await call("send_quote", { quote, revision: edited.revision });
    expect((await agent.reaches(task, "open", `${quote}-r2`)).offer.total).toBe(edited.total);
  });

  test("that has been replaced is never ordered, and nor is its successor in its name", async () => {
    const parties = await withOffer();
    const { desk, agent, task } = parties;
    const quote = await quoteOf(desk, task);
    await desk.edit(quote, { op: "set_line", lineId: "L1", unitPrice: "9.00" });
    const stale = { action: "accept", offer: task.offer.id, poNumber: "7" };
    expect((await agent.reply(task, stale)).problem).toContain("no offer to accept");

    const revised = await sendOffer(parties, task, 2);
    expect((await agent.reply(task, stale)).problem).toContain("not this task's latest");
    expect((await agent.reply(task, "Accept, PO 7")).problem).toContain("has been replaced");
    expect(await desk.backOffice("sales-orders")).toEqual([]);
    await agent.reply(task, moveOf(revised, "accept").text.replace("<your PO number>", "7"));
    expect((await agent.reaches(task, "ordered")).text).toContain(revised.offer.total);
  });

  test("is countered in data, which reaches the rep as a proposal with its margin", async () => {
    const { desk, agent, task } = await withOffer();
    const lines = [
      { lineId: "L1", unitPrice: 4.125, quantity: 30 },
      { lineId: "L2", unitPrice: "19" },
    ];
    expect((await agent.reply(task, { action: "counter", lines })).state).toBe("WORKING");
    const quote = await quoteOf(desk, task);
    expect(quote).toMatchObject({ turn: "rep", questions: [{ kind: "buyer_change" }] });
    const { changes, preview } = await grantCounter(desk, quote);
    expect(changes.map(({ lineId, unitPrice, quantity }) => [lineId, Number(unitPrice), quantity])).toEqual([
      ["L1", 4.125, 30],
      ["L2", 19, undefined],
    ]);
    expect(preview.marginPercent).toEqual(expect.any(String));

    // The agent has not looked since, so it cannot mean the new offer.
    await desk.sendToBuyer(quote);
    await desk.events(quote, ({ payload }) => payload?.includes(`Offer ${task.quote}-r2`));
    expect((await agent.reply(task, "Accept, PO 7")).problem).toContain("has been replaced");
    await agent.reply(task, "Accept, PO 7");
    expect((await agent.reaches(task, "ordered")).text).toContain(preview.total);
  });

  test("may be kept by the rep, and then declined", async () => {
    const { desk, agent, task } = await withOffer();
    await agent.reply(task, moveOf(task, "counter").text);
    await answer(desk, await quoteOf(desk, task), "keep");
    const kept = await agent.reaches(task, "open");
    expect([kept.offer.declinedRequests, kept.artifacts.length]).toEqual([["3% off line 1"], 1]);
    expect((await agent.reply(task, "Decline: too dear")).state).toBe("CANCELED");
    expect((await quoteOf(desk, task)).history.at(-1)).toMatchObject({
      by: "buyer",
      changes: ["Declined: too dear"],
    });
  });
});

describe.concurrent("a blocking SendMessage", () => {
  const blocking = { returnImmediately: false };

  test("waits for as long as the desk itself works", async () => {
    const { desk, agent } = await open();
    await desk.patch("/api/workspace", { autoSend: true });
    await setFaults(desk, { system: "netsuite", kind: "slow", tool: "set_holds", times: 1, delayMs: 22_000 });
    expect((await agent.ask(IN_STOCK, {}, blocking)).stage).toBe("open");
  });

  test("does not wait for a person", async () => {
    const { agent } = await open();
    expect(await agent.ask(IN_STOCK, {}, blocking)).toMatchObject({ state: "WORKING", stage: "preparing" });
  });
});

test("cancelling the task releases the stock, and cancelling the quote ends the task", async () => {
  const { desk, agent } = await open();
  const [first, second] = [await agent.ask(IN_STOCK), await agent.ask(IN_STOCK)];
  await quoteOf(desk, first);
  expect((await agent.cancel(first)).state).toBe("CANCELED");
  expect((await quoteOf(desk, first)).status).toBe("cancelled");
  await desk.act(await quoteOf(desk, second), "cancel");
  expect((await agent.reaches(second, "withdrawn")).state).toBe("REJECTED");
  expect(await desk.backOffice("holds")).toEqual([]);
});

test("a manager can have first offers sent, but not one that needs approval, or that answers a counter", async () => {
  const { desk, agent } = await open();
  const asRep = await desk.send("PUT", "/api/session", { role: "rep" });
  const rep = apiClient(url, undefined, { Cookie: asRep.headers.getSetCookie()[0].split(";")[0] });
  expect((await rep.send("PATCH", "/api/workspace", { autoSend: true })).status).toBe(403);
  await desk.patch("/api/workspace", { autoSend: true });
  await desk.patch("/api/workspace", { validDays: 20 });

  const onHold = await (await newAgent(desk, "C-1009")).ask(IN_STOCK);
  const approved = await desk.act(await quoteOf(desk, onHold), "approve");
  const byRep = await desk.quote({ text: IN_STOCK, customerId: "C-1002" });
  const task = await agent.reaches(await agent.ask(IN_STOCK), "open");
  await agent.reply(task, { action: "counter", discountPercent: 1 });
  const countered = await quoteOf(desk, task);
  expect((await grantCounter(desk, countered)).changes).toHaveLength(2);

  // Its job is queued behind any that the other three had.
  await desk.settled(countered.id);
  await agent.reaches(await agent.ask("1 x PTS-50"), "open");
  for (const { id } of [approved, byRep, countered]) expect((await desk.read(id)).status).toBe("ready");
});

test("nothing that a customer's token reaches has a cost, a margin, a supplier or another customer", async () => {
  const parties = await open("C-1004");
  const { desk, agent } = parties;
  const other = await newAgent(desk, "C-1001");
  await other.ask("7 x PTS-50");

  await setFaults(desk, { system: "netsuite", kind: "fail", tool: "list_customers" });
  expect((await agent.trySend(IN_STOCK)).status).toBe(503);
  await setFaults(desk, { system: "netsuite", kind: "fail", tool: "set_holds" });
  const { text, needBy } = sample("tight-date");
  const task = await agent.ask([{ text: `${text}\n${UNCLEAR}` }, { data: { needBy } }]);
  const subscription = { jsonrpc: "2.0", id: 1, method: "SubscribeToTask", params: { id: task.id } };
  const streamed = (await agent.fetchRaw("POST", "/api/a2a/sales", subscription, A2A_HEADERS)).text();
  const failed = await quoteOf(desk, task);
  expect(failed.status).toBe("failed");
  await setFaults(desk);
  await desk.act(failed, "resume");

  const asked = await agent.reaches(task, "questions");
  await agent.reply(task, moveOf(asked, "answer").data);
  const [date] = (await quoteOf(desk, task)).questions;
  expect(date.kind).toBe("date");
  const answers = [{ questionId: date.id, optionId: date.options[0].id }];
  expect((await agent.reply(task, { action: "answer", answers })).problem).toContain("not an open question");
  await sendOffer(parties, task);

  await agent.reply(task, { action: "counter", discountPercent: 40 });
  const countered = await quoteOf(desk, task);
  await grantCounter(desk, countered);
  await desk.settled(countered.id);
  await desk.act(countered, "send-back", { reason: "Too thin for them" });
  await agent.reply(task, "Any news?");
  const sentBack = await desk.settled(countered.id);
  expect(sentBack.questions[0].prompt).toBe("Too thin for them\n\nThe buyer asks: Any news?");
  await agent.reply(task, {
    action: "accept",
    offer: (await sendOffer(parties, task, 2)).offer.id,
    poNumber: "7",
  });
  await agent.reaches(task, "ordered");
  const quote = await desk.settled(countered.id);
  expect(quote.records.supplierOrders).not.toEqual([]);

  // The rep gives another of its quotes to another customer, and sends it.
  const moved = await agent.ask("2 x PTS-50");
  const theirs = await desk.edit(await quoteOf(desk, moved), { op: "set_details", customerId: "C-1001" });
  await agent.trySend("Cancel", { taskId: moved.id });
  await desk.sendToBuyer(theirs);
  expect((await agent.reaches(moved, "withdrawn")).artifacts).toBeUndefined();
  expect((await desk.read(theirs.id)).status).toBe("sent");

  const { tasks } = (await agent.call("ListTasks", { includeArtifacts: true })).result;
  expect(tasks.map(({ id }) => id)).toEqual([moved.id, task.id]);
  const files = tasks.flatMap(({ artifacts = [] }) => artifacts.flatMap(({ parts }) => parts[1]?.raw ?? []));
  expect(files).toHaveLength(2);
  const pages = await Promise.all(files.map((raw) => pdfPages(new Uint8Array(Buffer.from(raw, "base64")))));
  const card = await agent.fetchRaw("GET", "/api/a2a/sales/.well-known/agent-card.json");
  const reached = [
    JSON.stringify(agent.heard),
    await streamed,
    await card.text(),
    ...pages.flat().map((page) => page.text),
  ]
    .join("\n")
    // Files have been read above, and random ids and times would match a figure by chance.
    .replaceAll(/"raw":"[^"]*"|[\da-f-]{36}|T[\d:.]+Z/g, "");
  expect(reached).toContain(quote.total);

  const { customers } = await desk.get("/api/customers");
  const costs = JSON.stringify(quote).matchAll(/"(?:\w*[cC]ost|marginPercent)":"([\d.]{4,})"/g);
  const figures = [...costs].map(([, figure]) => figure);
  expect(figures.length).toBeGreaterThan(5);
  const secrets = [
    ...customers.filter(({ id }) => id !== "C-1004").flatMap(({ id, name, email }) => [id, name, email]),
    ...quote.records.supplierOrders.map(({ orderNumber }) => orderNumber),
    failed.failure.message,
    "Too thin",
    quote.offer.offerToken,
  ];
  expect(secrets.filter((secret) => reached.includes(secret))).toEqual([]);
  const shown = new Set(reached.match(/\d+\.\d+/g));
  expect(figures.filter((figure) => shown.has(figure))).toEqual([]);
  expect(reached).not.toMatch(
    /cost|margin|supplier|brennick|calloway|tarn\b|netsuite|bigcommerce|approv|calls-|warehouse/i,
  );
});
