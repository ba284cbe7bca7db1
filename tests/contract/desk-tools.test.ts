import { describe, expect, test } from "vitest";
import { accept, connectAssistant, DESK_TOOLS, postModern } from "../support/assistant";
import { apiClient, deskAt, openDesk } from "../support/desk";
import { sample } from "../support/samples";
import { openShop } from "../support/shop-catalog";

const GLOVES = "2 pairs leather work gloves";
const revisionOf = ({ number, revision }) => ({ quote: number, revision });
const sentCount = ({ history }) => history.filter(({ changes }) => changes[0] === "Sent to the buyer").length;

async function expectPdf(url) {
  const reply = await fetch(url);
  expect([reply.status, (await reply.text()).slice(0, 5)]).toEqual([200, "%PDF-"]);
}

describe("a client that shows no forms", () => {
  test.each(["2026-07-28", "2025-11-25"])("of %s takes a quote from request to sent", async (version) => {
    const desk = await openShop();
    // A client of 2025 that could show forms cannot tell a stateless server so.
    const onForm = version === "2025-11-25" ? () => accept({}) : undefined;
    const { call, request, tools, forms } = await connectAssistant(desk, { version, onForm });
    expect(tools.map(({ name }) => name)).toEqual(DESK_TOOLS);

    const asked = await request(`3 x PULLEY\n${GLOVES}`);
    expect(asked).toMatchObject({
      status: "needs_input",
      questions: [{ about: `Line 2: “${GLOVES}”` }],
      links: { pdf: null, buyer: null },
    });
    const question = { quote: "Q-1001", questionId: asked.questions[0].id };
    await expect(call("answer_question", question)).rejects.toThrow(/invalid_request.*GLOVE-L/);
    const ready = await call("answer_question", { ...question, optionId: "GLOVE-L" });
    const edited = await call("edit_quote", { ...revisionOf(ready), instruction: "make line 1 5" });
    expect(edited).toMatchObject({
      status: "ready",
      total: "50.00",
      lastChange: { changes: ["Line 1: quantity 5"] },
    });

    await expect(call("send_quote", revisionOf(ready))).rejects.toThrow(/^stale_revision.*get_quote/);
    const sent = await call("send_quote", revisionOf(edited));
    const { offer } = await desk.read(sent.quote);
    expect(sent).toMatchObject({ status: "sent", links: { buyer: offer.buyerUrl } });
    await expectPdf(sent.links.pdf);
    expect(forms).toEqual([]);
  });
});

describe("finding things", () => {
  test("a quote is found by its number, its handle or its key, and only in its workspace", async () => {
    const [{ call, request }, other] = [
      await connectAssistant(await openShop()),
      await connectAssistant(await openDesk()),
    ];
    const { quote } = await request("3 x PULLEY", { key: "rfq-7" });
    for (const name of [quote, "Q-1001", "q1001", "1001", "#1001", "key:rfq-7"]) {
      expect((await call("get_quote", { quote: name })).quote).toBe(quote);
      await expect(other.call("get_quote", { quote: name })).rejects.toThrow(/^not_found/);
    }
    await expect(other.call("cancel_quote", { quote })).rejects.toThrow(/^not_found/);
    await expect(other.call("search_items", { quote, search: "pulley" })).rejects.toThrow(/^not_found/);
    await expect(call("get_quote", { quote: "99999999999" })).rejects.toThrow(/^not_found/);
    expect((await other.call("list_quotes")).quotes).toEqual([]);
  });

  test("quotes are listed in pages, and filtered", async () => {
    const { call, request } = await connectAssistant(await openShop());
    for (const text of ["3 x PULLEY", GLOVES, "10 x CLAMP"]) await request(text);
    await call("cancel_quote", { quote: "Q-1003" });
    const numbers = async (query) => (await call("list_quotes", query)).quotes.map(({ number }) => number);

    const first = await call("list_quotes", { limit: 2 });
    expect(first).toMatchObject({
      quotes: [{ status: "cancelled" }, { status: "needs_input" }],
      waitingFor: { rep: 2, manager: 0 },
    });
    expect(await numbers({ cursor: first.nextCursor })).toEqual(["Q-1001"]);
    expect(await numbers({ search: "cast pulley" })).toEqual(["Q-1001"]);
    expect(await numbers({ search: "Q-1002" })).toEqual(["Q-1002"]);
    expect(await numbers({ status: "ready" })).toEqual(["Q-1001"]);
    expect(await numbers({ turn: "rep" })).toEqual(["Q-1002", "Q-1001"]);
    expect(await numbers({ turn: "manager" })).toEqual([]);
    await expect(call("list_quotes", { limit: 10_000 })).rejects.toThrow("limit");
  });

  test("a customer is found, and an item at that customer's price and by their own part number", async () => {
    const { call } = await connectAssistant(await openDesk());
    const found = await call("search_customers", { search: "dana ALDERBROOK" });
    expect(found).toMatchObject({
      customers: [{ id: "C-1001", name: "Alderbrook Packaging" }],
      matchCount: 1,
    });
    const some = await call("search_customers", { limit: 2 });
    expect([some.customers.length, some.matchCount > 2]).toEqual([2, true]);

    const { items } = await call("search_items", { search: "AP-40112", customerId: "C-1001" });
    expect(items[0]).toMatchObject({ sku: "BRG-6205-2RS", unitPrice: "7.90" });
    expect((await call("search_items", { search: "hex bolt" })).items).toHaveLength(10);
  });
});

describe("editing", () => {
  test("an unclear instruction, a bad change or both kinds at once change nothing", async () => {
    const { call, request } = await connectAssistant(await openShop());
    const quote = await request("3 x PULLEY");
    const edit = (input) => call("edit_quote", { ...revisionOf(quote), ...input });
    const more = { op: "set_line", lineId: "L1", quantity: 4 };
    await expect(edit({ instruction: "make line 1 5, and drop line 9" })).rejects.toThrow(
      /^unclear: Nothing was changed/,
    );
    await expect(edit({ changes: [more, { op: "drop_line", lineId: "L9" }] })).rejects.toThrow("L9");
    await expect(edit({ changes: [more], instruction: "drop line 1" })).rejects.toThrow("not both");
    await expect(edit({})).rejects.toThrow("either");
    expect(await call("get_quote", { quote: quote.quote })).toEqual(quote);
  });

  test.each([
    { instruction: "add 10 x CLAMP" },
    { changes: [{ op: "add_item", sku: "CLAMP", quantity: 10 }] },
  ])("%j applies once, whether its retry races it or comes late", async (input) => {
    const { call, request } = await connectAssistant(await openShop());
    const first = revisionOf(await request("3 x PULLEY"));
    const edit = () => call("edit_quote", { ...first, ...input });
    const [, raced] = await Promise.all([edit(), edit()]);
    expect(raced).toMatchObject({ revision: 2, lineCount: 2 });

    const changes = [{ op: "set_details", reference: "RFQ 9" }];
    await expect(call("edit_quote", { ...first, changes })).rejects.toThrow(/^stale_revision/);
    await call("edit_quote", { ...revisionOf(raced), changes });
    expect(await edit()).toMatchObject({ revision: 3, lineCount: 2 });
  });

  test("a retried send or cancel succeeds, and does nothing more", async () => {
    const desk = await openShop();
    const { call, request } = await connectAssistant(desk);
    const ready = await request("3 x PULLEY");
    const send = () => call("send_quote", revisionOf(ready));
    const [first, second] = await Promise.all([send(), send()]);
    expect(second.links).toEqual(first.links);

    await call("edit_quote", { ...revisionOf(ready), instruction: "make line 1 5" });
    expect(await send()).toMatchObject({ status: "ready", links: { buyer: null } });
    expect(sentCount(await desk.read(ready.quote))).toBe(1);

    const cancelled = await call("cancel_quote", { quote: ready.number });
    expect(cancelled.status).toBe("cancelled");
    expect(await call("cancel_quote", { quote: ready.quote })).toEqual(cancelled);
  });
});

describe("a client that shows forms", () => {
  test("puts the questions and the confirmation to its user", async () => {
    const onForm = ({ message }) => {
      if (message.startsWith("Send")) return accept({ confirm: true });
      return accept(message.includes("gloves") ? { optionId: "GLOVE-M" } : { value: "12.50" });
    };
    const { call, request, forms } = await connectAssistant(await openShop(), { onForm });
    const quote = await request(`${GLOVES}\n2 x CRATE`);
    expect(quote).toMatchObject({ total: "35.00", lines: [{ sku: "GLOVE-M" }, { unitPrice: "12.50" }] });
    expect(forms[0].requestedSchema.properties.optionId.oneOf.map((option) => option.const)).toEqual([
      "GLOVE-L",
      "GLOVE-M",
      "no_bid",
    ]);

    // Nobody is asked to confirm what cannot be sent: the crate has no cost.
    await expect(call("send_quote", revisionOf(quote))).rejects.toThrow(/needs_approval.*manager/);
    expect(forms).toHaveLength(2);
    const ready = await call("edit_quote", { ...revisionOf(quote), instruction: "drop line 2" });
    expect((await call("send_quote", revisionOf(ready))).status).toBe("sent");
    expect(forms[2].message).toMatch(/^Send quote Q-1001, revision 4, .*\n1 line, \$10\.00 in all/);
  });

  test("passes on the pricing agent's question", async () => {
    const onForm = () => accept({ optionId: "accept_later_date" });
    const { request, forms } = await connectAssistant(await openDesk(), { onForm });
    const { text, ...details } = sample("tight-date");
    const quote = await request(text, details);
    expect(forms).toHaveLength(1);
    expect(forms[0].requestedSchema.properties.optionId.oneOf[0].title).toMatch(/\$.* landed$/);
    expect(quote).toMatchObject({ questions: [], negotiation: { status: "completed", simulated: true } });
  });

  test.each([
    [{ action: "cancel" }, "did not answer"],
    [accept({ value: "NO-SUCH-SKU" }), 'no item "NO-SUCH-SKU"'],
  ])("stops asking after %j, and can ask again later", async (reply, notice) => {
    const replies = [reply, accept({ optionId: "GLOVE-L", value: "GLOVE-M" })];
    const { call, request, forms } = await connectAssistant(await openShop(), {
      onForm: () => replies.shift(),
    });
    const { quote, questions, notices } = await request(GLOVES);
    expect(notices[0]).toContain(notice);

    expect((await call("get_quote", { quote })).status).toBe("needs_input");
    expect(forms).toHaveLength(1);
    const answered = await call("answer_question", { quote, questionId: questions[0].id });
    expect(answered).toMatchObject({ status: "ready", lines: [{ sku: "GLOVE-M" }] });
  });

  test.each([{ action: "decline" }, { action: "cancel" }, accept({ confirm: false })])(
    "sends nothing after %j",
    async (reply) => {
      const desk = await openShop();
      const { call, request } = await connectAssistant(desk, { onForm: () => reply });
      const ready = await request("3 x PULLEY");
      await expect(call("send_quote", revisionOf(ready))).rejects.toThrow(/^declined.*was not sent/);
      expect((await desk.read(ready.quote)).status).toBe("ready");
    },
  );

  test("a confirmation is for one revision of one quote, in one workspace, once", async () => {
    const [desk, other] = [await openShop(), await openShop()];
    const [quote, second] = [await desk.quote("3 x PULLEY"), await desk.quote("10 x CLAMP")];
    await other.quote("3 x PULLEY");
    const inputResponses = { confirm: accept({ confirm: true }) };
    async function send(from, input, retry = {}) {
      const params = { name: "send_quote", arguments: input, ...retry };
      return (await (await postModern(from, "/api/mcp/quoting", "tools/call", params)).json()).result;
    }
    const codeOf = async (result) => (await result)._meta["dev.quotewire/errorCode"];

    // A reply to a form that was never put counts for nothing.
    const { resultType, requestState } = await send(desk, revisionOf(quote), { inputResponses });
    expect(resultType).toBe("input_required");
    const confirmed = { requestState, inputResponses };
    expect((await send(desk, revisionOf(quote), { requestState })).resultType).toBe("input_required");

    // The quote changes while its user is looking at the form.
    const edited = await desk.edit(quote, { op: "set_line", lineId: "L1", quantity: 5 });
    expect(await codeOf(send(desk, revisionOf(quote), confirmed))).toBe("stale_revision");
    for (const refused of [
      send(desk, revisionOf(edited), confirmed),
      send(desk, revisionOf(second), confirmed),
      send(other, revisionOf(quote), confirmed),
      send(desk, revisionOf(quote), { ...confirmed, requestState: requestState.replace("v1.e", "v1.f") }),
    ])
      expect(await codeOf(refused)).toBe("invalid_request_state");
    expect(sentCount(await desk.read(quote.id))).toBe(0);

    const again = { requestState: (await send(desk, revisionOf(edited))).requestState, inputResponses };
    expect((await send(desk, revisionOf(edited), again)).structuredContent.status).toBe("sent");
    await desk.edit(edited, { op: "set_line", lineId: "L1", quantity: 6 });
    expect((await send(desk, revisionOf(edited), again)).structuredContent.status).toBe("ready");
    expect(sentCount(await desk.read(quote.id))).toBe(1);
  });
});

test("a manager's token cannot approve by any tool, answer or edit", async () => {
  const desk = await openShop();
  const session = await desk.send("PUT", "/api/session", { role: "manager" });
  const manager = apiClient(desk.url, undefined, { Cookie: session.headers.getSetCookie()[0].split(";")[0] });
  const asManager = deskAt(desk.url, (await manager.post("/api/tokens")).token);
  const { call, request } = await connectAssistant(asManager, { onForm: () => accept({ confirm: true }) });
  const { quote } = await request("3 x PULLEY");
  const edit = (revision, change) => call("edit_quote", { quote, revision, changes: [change] });
  async function expectHeldBack() {
    const held = await call("get_quote", { quote });
    expect(held).toMatchObject({ status: "needs_approval", approval: { approvedAt: null } });
    await expect(call("send_quote", revisionOf(held))).rejects.toThrow(/^wrong_status/);
    return held.revision;
  }

  await edit(1, { op: "set_line", lineId: "L1", discountPercent: 30 });
  const revision = await expectHeldBack();
  await expect(call("approve", { quote })).rejects.toThrow("not found");
  await expect(call("edit_quote", { quote, revision, instruction: "approve it" })).rejects.toThrow(
    /^unclear/,
  );
  await expect(edit(revision, { op: "set_details", approval: { revision } })).rejects.toThrow("approval");
  await expect(
    call("answer_question", { quote, questionId: "approval", optionId: "approve" }),
  ).rejects.toThrow(/^not_found/);
  const invented = { description: "Pulley", quantity: 3, unitPrice: "5.60", unitCost: "0.01", leadDays: 0 };
  await expect(edit(revision, { op: "add_non_stock", lineId: "L1", ...invented })).rejects.toThrow(
    /^forbidden/,
  );

  // Every way out of "sent back" leads to the manager again.
  await manager.post(`/api/quotes/${quote}/send-back`, { reason: "Too deep" });
  for (const optionId of ["revise", "resubmit"]) {
    const [{ id: questionId }] = (await call("get_quote", { quote })).questions;
    await call("answer_question", { quote, questionId, optionId });
  }
  const resubmitted = await expectHeldBack();

  // An approval on the site does not outlast an edit.
  await manager.post(`/api/quotes/${quote}/approve`);
  await edit(resubmitted, { op: "set_line", lineId: "L1", discountPercent: 40 });
  await expectHeldBack();
});

test("a draft's link opens that revision's PDF with no credential, and nothing else", async () => {
  const desk = await openShop();
  const { client, call, request } = await connectAssistant(desk);
  const [draft, another] = [await request("3 x PULLEY"), await request("10 x CLAMP")];
  const { content } = await client.callTool({ name: "get_quote", arguments: { quote: draft.quote } });
  expect(content[1]).toMatchObject({
    type: "resource_link",
    uri: draft.links.pdf,
    mimeType: "application/pdf",
  });
  expect(draft.links.page).toBe(`${desk.url}/quotes/${draft.quote}`);
  await expectPdf(draft.links.pdf);

  await call("edit_quote", { ...revisionOf(draft), instruction: "make line 1 5" });
  const statusOf = async (url) => (await fetch(url)).status;
  expect(await statusOf(draft.links.pdf)).toBe(410);
  expect(await statusOf(draft.links.pdf.replace(`${draft.quote}.1.`, `${draft.quote}.2.`))).toBe(404);
  expect(await statusOf(draft.links.pdf.replace(draft.quote, another.quote))).toBe(404);
  expect(await statusOf(`${desk.url}/api/drafts/x`)).toBe(404);
});

test("a quote of 2,000 lines comes in pages that a model can read", async () => {
  const { call, request } = await connectAssistant(await openShop());
  const rows = Array.from({ length: 2000 }, (_, row) =>
    row % 100 === 99 ? "2,,leather work gloves" : `${row + 1},HUB,`,
  );
  const quote = await request(["Qty,Part number,Description", ...rows].join("\n"));
  expect(quote).toMatchObject({ status: "needs_input", lineCount: 2000, questionCount: 20, nextOffset: 25 });
  expect(JSON.stringify(quote).length).toBeLessThan(15_000);

  const page = (input) => call("get_quote", { quote: quote.number, ...input });
  const last = await page({ offset: 1950, limit: 100 });
  expect([last.lines.length, last.lines[0].number, last.nextOffset]).toEqual([50, "1951", null]);
  expect(await page({ search: "1900" })).toMatchObject({
    lines: [{ number: "1900" }],
    questions: [{ lineId: "L1900" }],
  });
  expect((await page({ search: "Gloves leather" })).lines).toHaveLength(20);
});
