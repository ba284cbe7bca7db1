import { describe, expect, test } from "vitest";
import {
  artifactsIn,
  awardOf,
  type Buyer,
  collect,
  inDays,
  LINES,
  message,
  newBuyer,
  SLOW_LINE,
  stateOf,
  textOf,
} from "../support/pricing-client";

const url = process.env.TEST_URL!;
const basket = { lines: LINES, rounds: 1 };
const cardUrl = `${url}/.well-known/agent-card.json`;
const HEADERS = { "Content-Type": "application/json", "A2A-Version": "1.0" };

const rpc = (method: string, params: unknown) => JSON.stringify({ jsonrpc: "2.0", id: 7, method, params });
const sending = (fields: object) =>
  rpc("SendMessage", {
    message: { messageId: "m", role: "ROLE_USER", parts: [{ text: "hello" }], ...fields },
  });

async function post(buyer: Buyer, body: string, headers = {}) {
  return (
    await buyer.fetch("/api/a2a/pricing", { method: "POST", body, headers: { ...HEADERS, ...headers } })
  ).json();
}

describe("the card", () => {
  test("names the endpoint and its token, and can be cached", async () => {
    const response = await fetch(cardUrl);
    expect(await response.json()).toMatchObject({
      supportedInterfaces: [
        { url: `${url}/api/a2a/pricing`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
      ],
      capabilities: { streaming: true, pushNotifications: false },
      securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: "Bearer" } } },
    });
    expect(response.headers.get("cache-control")).toContain("max-age=300");
    expect(
      (await fetch(cardUrl, { headers: { "If-None-Match": response.headers.get("etag")! } })).status,
    ).toBe(304);
  });

  test("has the basket's schema, and an example that is awarded in full", async () => {
    const [{ description, examples }] = (await (await fetch(cardUrl)).json()).skills;
    expect(JSON.parse(description.split("\n").at(-1))).toMatchObject({ type: "object", required: ["lines"] });
    const award = awardOf(await (await newBuyer(url)).send(examples[0]));
    expect(award).toMatchObject({ unsupplied: [], missing: [] });
    expect(Number(award.bargainingSaving)).toBeGreaterThan(0);
  });
});

test("the endpoint answers with a slash after its URL, and without a redirect", async () => {
  const init = { method: "POST", body: rpc("ListTasks", {}), headers: HEADERS, redirect: "manual" } as const;
  const response = await (await newBuyer(url)).fetch("/api/a2a/pricing/", init);
  expect((await response.json()).result.tasks).toEqual([]);
});

describe("refusals", () => {
  test.each([
    ["broken JSON", "{", {}, -32700],
    ["no method", "{}", {}, -32600],
    ["an unknown method", rpc("Haggle", {}), {}, -32601],
    ["no message", rpc("SendMessage", {}), {}, -32602],
    ["no messageId", sending({ messageId: "" }), {}, -32602],
    ["no parts", sending({ parts: [] }), {}, -32602],
    ["a null part", sending({ parts: [null] }), {}, -32602],
    ["the agent's role", sending({ role: "ROLE_AGENT" }), {}, -32602],
    ["a file", sending({ parts: [{ raw: "AAAA", mediaType: "image/png" }] }), {}, -32005],
    ["an unknown task", sending({ taskId: "none" }), {}, -32001],
    ["an id that is not text", rpc("GetTask", { id: "a\0b" }), {}, -32001],
    ["a page of none", rpc("ListTasks", { pageSize: 0 }), {}, -32602],
    ["a made-up page token", rpc("ListTasks", { pageToken: "next" }), {}, -32602],
    ["an unknown state", rpc("ListTasks", { status: "DONE" }), {}, -32602],
    ["a time that is none", rpc("ListTasks", { statusTimestampAfter: "noon" }), {}, -32602],
    ["push notifications", rpc("ListTaskPushNotificationConfigs", { taskId: "t" }), {}, -32003],
    ["the extended card", rpc("GetExtendedAgentCard", {}), {}, -32004],
    ["another content type", sending({}), { "Content-Type": "text/plain" }, -32005],
    ["no version", sending({}), { "A2A-Version": "" }, -32009],
    ["a later version", sending({}), { "A2A-Version": "2.0" }, -32009],
  ])("%s", async (_, body, headers, code) => {
    const buyer = await newBuyer(url);
    expect((await post(buyer, body, headers)).error.code).toBe(code);
    expect((await buyer.list()).totalSize).toBe(0);
  });

  test("another workspace's task does not exist", async () => {
    const [owner, other] = [await newBuyer(url), await newBuyer(url)];
    const { id } = await owner.send("hello", { messageId: "shared" });
    const bodies = [
      ...["GetTask", "CancelTask", "SubscribeToTask"].map((method) => rpc(method, { id })),
      sending({ taskId: id }),
    ];
    for (const body of bodies)
      expect(await post(other, body)).toMatchObject({ id: 7, error: { code: -32001 } });
    expect((await other.list()).tasks).toEqual([]);
    expect((await other.send("hello", { messageId: "shared" })).id).not.toBe(id);
    expect(stateOf(await owner.get(id))).toBe("INPUT_REQUIRED");
  });

  test("an ended task takes no message, subscriber or cancel", async () => {
    const buyer = await newBuyer(url);
    const { id } = await buyer.send(basket);
    expect((await post(buyer, sending({ taskId: id }))).error.code).toBe(-32004);
    expect((await post(buyer, rpc("SubscribeToTask", { id }))).error.code).toBe(-32004);
    expect((await post(buyer, rpc("CancelTask", { id }))).error.code).toBe(-32002);
  });

  test("a reply in another context is refused", async () => {
    const buyer = await newBuyer(url);
    const { id } = await buyer.send("hello", { contextId: "ours" });
    expect((await post(buyer, sending({ taskId: id, contextId: "theirs" }))).error.code).toBe(-32602);
  });
});

describe("sending", () => {
  test("a stream gives the task, each artifact once, and the final status", async () => {
    const buyer = await newBuyer(url);
    const events = await collect(buyer.agent.sendMessageStream(message(basket)));
    const [first, last]: any[] = [events[0], events.at(-1)];
    expect([first.$case, stateOf(first.value), first.value.artifacts]).toEqual(["task", "WORKING", []]);
    expect([last.$case, stateOf(last.value)]).toEqual(["statusUpdate", "COMPLETED"]);

    const ids = artifactsIn(events).map(({ artifactId }) => artifactId);
    expect(ids.filter((id) => !id.startsWith("calls-"))).toEqual(["round-0", "round-1", "award"]);
    expect(new Set(ids).size).toBe(ids.length);
    expect(artifactsIn(events)).toEqual((await buyer.get(first.value.id)).artifacts);
  });

  test("returnImmediately leaves the task working", async () => {
    const buyer = await newBuyer(url);
    const task = await buyer.send(basket, {}, { returnImmediately: true });
    expect(stateOf(task)).toBe("WORKING");
    await expect.poll(async () => stateOf(await buyer.get(task.id))).toBe("COMPLETED");
  });

  test("a repeated first message makes no second task", async () => {
    const buyer = await newBuyer(url);
    const [one, other] = await Promise.all([1, 2].map(() => buyer.send(basket, { messageId: "once" })));
    expect(other).toEqual(one);
    const events = await collect(buyer.agent.sendMessageStream(message(basket, { messageId: "once" })));
    expect(events).toEqual([{ $case: "task", value: one }]);
    expect((await buyer.list()).totalSize).toBe(1);
  });

  test("the sender's stream ends at a question, a subscriber's goes on, and a repeated answer resumes once", async () => {
    const buyer = await newBuyer(url);
    const late = { lines: [SLOW_LINE], needBy: inDays(5), rounds: 1 };
    const { value: asked }: any = (await collect(buyer.agent.sendMessageStream(message(late)))).at(-1);
    expect(stateOf(asked)).toBe("INPUT_REQUIRED");
    const subscription = buyer.subscribe(asked.taskId);
    const { payload: snapshot } = (await subscription.next()).value!;
    expect(snapshot).toEqual({ $case: "task", value: await buyer.get(asked.taskId) });

    const answer = () => buyer.send("accept_later_date", { taskId: asked.taskId, messageId: "answer" });
    const [one, other] = await Promise.all([answer(), answer()]);
    expect(stateOf(one)).toBe("COMPLETED");
    expect([other, await answer()]).toEqual([one, one]);
    expect(one.history.filter(({ messageId }) => messageId === "answer")).toHaveLength(1);

    const events = [snapshot!, ...(await collect(subscription))];
    expect(events.map(({ $case }) => $case)).not.toContain("message");
    expect(artifactsIn(events)).toEqual(one.artifacts);
    expect(events.at(-1)).toMatchObject({ $case: "statusUpdate", value: { status: one.status } });
  });

  test.each([
    ["What can you do?", "Which items"],
    ['{"lines": [', "Which items"],
    [{ lines: [{ sku: "A", quantity: -1 }] }, "lines[0].quantity"],
    [{ lines: [1, 2].map(() => ({ sku: "A", quantity: 1e9 })) }, "lines[0].quantity"],
    [{ ...basket, need_by: "2030-01-01" }, "need_by"],
    [{ ...basket, suppliers: ["nobody"] }, '"brennick"|"calloway"|"tarn"'],
  ])("%j gets a question, and a basket in reply resumes the task", async (content, cause) => {
    const buyer = await newBuyer(url);
    const asked = await buyer.send(content);
    expect(stateOf(asked)).toBe("INPUT_REQUIRED");
    expect(textOf(asked)).toContain(cause);
    expect(textOf(asked)).toContain('For example: {"lines":');
    const done = await buyer.send(`Here it is:\n${JSON.stringify({ lines: LINES, rounds: 0 })}`, {
      taskId: asked.id,
    });
    expect([done.id, done.contextId, stateOf(done)]).toEqual([asked.id, asked.contextId, "COMPLETED"]);
  });
});

describe("reading", () => {
  test("historyLength keeps the latest messages", async () => {
    const buyer = await newBuyer(url);
    const { id, history } = await buyer.send("hello");
    expect(history.map(({ role }) => role)).toEqual([1, 2]);
    expect((await buyer.get(id, 1)).history).toEqual(history.slice(1));
    expect((await buyer.get(id, 0)).history).toEqual([]);
  });

  test("the list is filtered and paged, the latest change first", async () => {
    const buyer = await newBuyer(url);
    const [first, second] = [
      await buyer.send("one", { contextId: "a" }),
      await buyer.send("two", { contextId: "a" }),
    ];
    const done = await buyer.send(basket);
    const cancelled = await buyer.cancel(first.id);
    expect(await buyer.cancel(first.id)).toEqual(cancelled);
    const ids = async (filter: object) => (await buyer.list(filter)).tasks.map(({ id }) => id);

    const page = await buyer.list({ pageSize: 2 });
    expect(page).toMatchObject({ totalSize: 3, tasks: [cancelled, { ...done, artifacts: [] }] });
    expect(await buyer.list({ pageSize: 2, pageToken: page.nextPageToken })).toMatchObject({
      tasks: [second],
      nextPageToken: "",
    });
    expect(await ids({ contextId: "a" })).toEqual([first.id, second.id]);
    expect(await ids({ statusTimestampAfter: done.status!.timestamp })).toEqual([first.id, done.id]);
    expect((await buyer.list({ status: "TASK_STATE_COMPLETED", includeArtifacts: true })).tasks).toEqual([
      done,
    ]);
  });
});
