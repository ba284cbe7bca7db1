// What the A2A specification allows a pricing agent to do, and what the rep then sees.
import { rmSync } from "node:fs";
import { RequestMalformedError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import { chromium, expect as expectOnPage } from "@playwright/test";
import express from "express";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { programs } from "@/scripts/programs";
import { accept, connectAssistant } from "../support/assistant";
import { deskAt, openDesk } from "../support/desk";
import { listen } from "../support/listen";
import { answer, setFaults } from "../support/ordering";
import { scriptedAgent, type Turn } from "../support/scripted-agent";
import { newDataFolder, startServer } from "../support/server";

const SHORT = "1600 x HB-M8X40-88";

let host, server, options, desk, routes;
const tokensHeard = new Set<string | undefined>();

beforeAll(async () => {
  host = await listen(
    express().use(express.json(), (request, response, next) => {
      tokensHeard.add(request.headers.authorization);
      routes(request, response, next);
    }),
  );
  const env = {
    PRICING_AGENT_URL: `${host.url}/buyer`,
    TOKEN_SECRET: "s".repeat(32),
    NETSUITE_CONCURRENCY: "1",
  };
  options = { env, dataDir: newDataFolder() };
  server = await startServer(options);
  options.port = server.port;
});
afterAll(async () => {
  await server?.stop();
  host?.stop();
  rmSync(options.dataDir, { recursive: true, force: true });
});

/** A new workspace, and a new agent. `before` sees each of its calls first. */
async function behave(script: (turn: Turn) => unknown, { streaming = true, before = undefined as any } = {}) {
  const agent = scriptedAgent(`${host.url}/buyer`, script, { streaming });
  routes = express.Router().use("/.well-known/agent-card.json", agent.card);
  routes.use("/buyer", before ?? [], agent.endpoint);
  desk = await openDesk({ url: server.url });
  return agent;
}

function award({ suppliers: [supplier], lines: [{ sku, quantity }] }, unitPrice = "2.50") {
  const total = (quantity * Number(unitPrice)).toFixed(2);
  const lines = [{ sku, partNumber: "T-1", quantity, unitPrice, amount: total, leadDays: 3 }];
  const expiresAt = new Date(Date.now() + 900_000).toISOString();
  const purchase = {
    supplier,
    negotiation: "n",
    offer: `at ${unitPrice}`,
    expiresAt,
    lines,
    freight: "0.00",
    total,
  };
  return { kind: "award", purchases: [purchase] };
}

function finish(turn: Turn) {
  turn.artifact([{ data: award(turn.basket) }]);
  turn.status("COMPLETED");
}
const awardAtOnce = (turn: Turn) => (turn.begin(), finish(turn));
const pricePaid = ({ negotiations }) => negotiations.at(-1).award?.purchases[0].lines[0].unitPrice;
const isSend = ({ body }) => body?.method?.startsWith("Send");

function gate() {
  let open!: () => void;
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

/** Treats the first message so, and lets everything else through. */
function atFirstSend(act: (request, response, next) => void) {
  let isDone = false;
  return (request, response, next) => {
    if (isDone || !isSend(request)) return next();
    isDone = true;
    return act(request, response, next);
  };
}

/** The agent gets the message, and the desk never gets a byte of the reply. */
const loseReply = () =>
  atFirstSend((request, response, next) => {
    response.flushHeaders = () => {};
    response.write = response.end = () => (request.socket.destroy(), true);
    next();
  });

describe("an award", () => {
  const at = (turn: Turn, price: string) => ({ data: award(turn.basket, price) });

  test.for<[string, (turn: Turn) => void]>([
    [
      "restated under its id",
      (turn) => ["3.00", "2.50"].forEach((price) => turn.artifact([at(turn, price)])),
    ],
    [
      "restated, and then put back",
      (turn) => {
        const first = at(turn, "2.50");
        for (const part of [first, at(turn, "3.00"), first]) turn.artifact([part]);
      },
    ],
    [
      "that replaces an invalid draft",
      (turn) => [{ data: { kind: "award" } }, at(turn, "2.50")].forEach((part) => turn.artifact([part])),
    ],
    [
      "in a later part",
      (turn) => turn.artifact([{ text: "Here." }, { data: { note: 1 } }, at(turn, "2.50")]),
    ],
    [
      "appended, and followed by more",
      (turn) => {
        turn.artifact([{ text: "Working on it." }]);
        for (const part of [at(turn, "2.50"), { text: "Done." }]) turn.artifact([part], { append: true });
      },
    ],
    [
      "streamed as chunks of text",
      (turn) => {
        for (const text of JSON.stringify(award(turn.basket)).match(/.{1,120}/g)!)
          turn.artifact([{ text }], { append: true });
      },
    ],
  ])("%s is taken as it ends up", async ([, send]) => {
    await behave((turn) => (turn.begin(), send(turn), turn.status("COMPLETED")));
    const quote = await desk.quote(SHORT);
    const [{ quantity, landedCost }] = quote.lines[0].fills;
    expect([quote.failure, pricePaid(quote), landedCost / quantity]).toEqual([null, "2.50", 2.5]);
  });

  test("restated between two polls is taken at the later price", async () => {
    const { opened, open } = gate();
    await behave(
      async (turn) => {
        turn.begin();
        turn.artifact([at(turn, "3.00")]);
        await opened;
        finish(turn);
      },
      { streaming: false },
    );
    const { id } = await desk.start(SHORT);
    await expect
      .poll(() => desk.read(id).then((quote) => quote.negotiations[0] && pricePaid(quote)))
      .toBe("3.00");
    open();
    expect(pricePaid(await desk.settled(id))).toBe("2.50");
  });

  test("that is taken back is not used", async () => {
    await behave((turn) => {
      turn.begin();
      for (const part of [at(turn, "3.00"), { text: "Withdrawn." }]) turn.artifact([part]);
      turn.status("COMPLETED");
    });
    expect((await desk.quote(SHORT)).failure.message).toContain("without an award");
  });
});

describe("an interruption", () => {
  const asking = (state: string, text: string) => (turn: Turn) => {
    turn.begin();
    if (turn.isReply) finish(turn);
    else turn.status(state, { text });
  };

  test.skipIf(!programs.chromium.path)("in plain text is answered in words on the quote's page", async () => {
    const agent = await behave(
      asking("INPUT_REQUIRED", "Which <b>dock</b>? See https://buyer.example/docks."),
    );
    const browser = await chromium.launch({
      executablePath: programs.chromium.path,
      args: ["--disable-gpu"],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ baseURL: server.url, reducedMotion: "reduce" });
    const { token } = await (
      await page.request.post("/api/workspaces", { data: { pace: "instant" } })
    ).json();
    desk = deskAt(server.url, token);
    const { id } = await desk.quote(SHORT);

    await page.goto(`/quotes/${id}`);
    const question = page.getByRole("group", { name: "An agent asks" });
    await expectOnPage(question).toContainText("Which <b>dock</b>?", { timeout: 60_000 });
    await expectOnPage(question.getByRole("link")).toHaveAttribute("href", "https://buyer.example/docks");
    await question.getByRole("textbox", { name: "Your answer" }).fill("Dock 4, before noon");
    await question.getByRole("button", { name: "Send to the agent" }).click();
    await question.waitFor({ state: "detached" });

    const quote = await desk.settled(id);
    expect([agent.heard[1], pricePaid(quote)]).toEqual(["Dock 4, before noon", "2.50"]);
  });

  test("in plain text reaches the rep from a polled agent, and needs some text in reply", async () => {
    const agent = await behave(asking("INPUT_REQUIRED", "Which dock?"), { streaming: false });
    const asked = await desk.quote(SHORT);
    const [{ id: questionId }] = asked.questions;
    expect(asked).toMatchObject({
      status: "needs_input",
      questions: [{ kind: "agent", prompt: "Which dock?", options: [], takesText: true }],
    });
    const blank = await desk.send("POST", `/api/quotes/${asked.id}/answers`, { questionId, value: " " });
    expect([blank.status, blank.body.detail]).toEqual([400, "Answer with a value."]);
    expect(pricePaid(await desk.act(asked, "answers", { questionId, value: "Dock 4" }))).toBe("2.50");
    expect(agent.heard.slice(1)).toEqual(["Dock 4"]);
  });

  test("in plain text is a form for a rep's assistant", async () => {
    const agent = await behave(asking("INPUT_REQUIRED", "Which dock?"));
    const { request, forms } = await connectAssistant(desk, { onForm: () => accept({ value: "Dock 4" }) });
    expect((await request(SHORT)).negotiation.status).toBe("completed");
    expect(forms).toMatchObject([
      { message: expect.stringContaining("Which dock?"), requestedSchema: { required: ["value"] } },
    ]);
    expect(forms[0].requestedSchema.properties.value.title).toContain("no passwords");
    expect(agent.heard.slice(1)).toEqual(["Dock 4"]);
  });

  test("for authorization is put to the rep until the agent is content", async () => {
    // The SDK leaves the first stream open at AUTH_REQUIRED, and complains when the next turn's events reach it.
    const complaints = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => complaints.mockRestore());
    const agent = await behave((turn) => {
      turn.begin();
      if (agent.heard.length === 3) finish(turn);
      else turn.status("AUTH_REQUIRED");
    });
    const asked = await desk.quote(SHORT);
    expect(asked.questions).toMatchObject([
      { prompt: expect.stringContaining("authorization"), takesText: true },
    ]);
    const askedAgain = await answer(desk, asked, "authorized");
    expect(pricePaid(await answer(desk, askedAgain, "authorized"))).toBe("2.50");
    expect(agent.heard.slice(1)).toEqual(["I have authorized it", "I have authorized it"]);
  });

  test("for authorization needs no message if the agent has gone on by itself", async () => {
    const { opened, open } = gate();
    const agent = await behave(async (turn) => {
      turn.begin();
      turn.status("AUTH_REQUIRED", { text: "Approve it here:" }, { url: "https://buyer.example/approve" });
      await opened;
      finish(turn);
    });
    const asked = await desk.quote(SHORT);
    expect(asked.questions[0].prompt).toBe("Approve it here:\nhttps://buyer.example/approve");
    open();
    expect(pricePaid(await answer(desk, asked, "authorized"))).toBe("2.50");
    expect(agent.heard).toHaveLength(1);
  });
});

describe("an agent that does not know a repeated message", () => {
  test("has its task found when its reply is lost", async () => {
    const agent = await behave(awardAtOnce, { before: loseReply() });
    expect(pricePaid(await desk.quote(SHORT))).toBe("2.50");
    expect(agent.heard).toHaveLength(1);
  });

  test("has its task found when the desk dies before it hears of it", async () => {
    const { opened, open } = gate();
    const agent = await behave((turn) => opened.then(() => awardAtOnce(turn)));
    const { id } = await desk.start(SHORT);
    await expect.poll(() => agent.heard).toHaveLength(1);
    await server.kill();
    open();
    server = await startServer(options);
    expect(pricePaid(await desk.settled(id))).toBe("2.50");
    expect(agent.heard).toHaveLength(1);
  });

  test("and lists no tasks gets a second basket only from the rep", async () => {
    const agent = await behave(awardAtOnce, { before: loseReply() });
    agent.handler.listTasks = () => Promise.reject(new UnsupportedOperationError("No list."));
    const failed = await desk.quote(SHORT);
    expect([failed.failure.message, agent.heard.length]).toEqual([
      expect.stringContaining("may have taken"),
      1,
    ]);
    expect(pricePaid(await desk.act(failed, "resume"))).toBe("2.50");
  });

  test("gets no second basket when the quote is cancelled, and its task is cancelled once it is known", async () => {
    const [begun, never] = [gate(), gate()];
    const agent = await behave((turn) => begun.opened.then(() => (turn.begin(), never.opened)));
    const started = await desk.start(SHORT);
    await expect.poll(() => agent.heard).toHaveLength(1);
    expect((await desk.act(started, "cancel")).status).toBe("cancelled");
    begun.open();
    await expect.poll(() => agent.cancelled).toHaveLength(1);
    expect(agent.heard).toHaveLength(1);
  });

  test("gets an answer once, though the reply to it is lost", async () => {
    const lose = loseReply();
    const agent = await behave(
      (turn) => (turn.begin(), turn.status("INPUT_REQUIRED", { text: turn.isReply ? "When?" : "Where?" })),
      {
        before: (request, ...rest) =>
          request.body.params.message?.taskId ? lose(request, ...rest) : rest[1](),
      },
    );
    const asked = await desk.quote(SHORT);
    const next = await desk.act(asked, "answers", { questionId: asked.questions[0].id, value: "Dock 4" });
    expect([next.questions[0].prompt, agent.heard.slice(1)]).toEqual(["When?", ["Dock 4"]]);
  });
});

test("an agent's Retry-After is waited out, and the basket that it turned away is sent again", async () => {
  const times: number[] = [];
  const busy = atFirstSend((_request, response) => {
    times.push(Date.now());
    response.status(503).set("Retry-After", "3").end();
  });
  await behave((turn) => (times.push(Date.now()), awardAtOnce(turn)), { before: busy });
  expect(pricePaid(await desk.quote(SHORT))).toBe("2.50");
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(3000);
});

test("an agent's JSON-RPC error is shown, and not retried", async () => {
  const agent = await behave(awardAtOnce, { streaming: false });
  let calls = 0;
  agent.handler.sendMessage = () => (calls++, Promise.reject(new RequestMalformedError("We buy no bolts.")));
  expect([(await desk.quote(SHORT)).failure.message, calls]).toEqual([
    expect.stringContaining("We buy no bolts."),
    1,
  ]);
});

test("an agent that asks for a token gets none of ours, and the rep is told what to set", async () => {
  await behave(awardAtOnce, { before: (_request, response) => response.sendStatus(401) });
  expect((await desk.quote(SHORT)).failure.message).toContain("PRICING_AGENT_SEND_OWN_TOKEN=true");
  expect(tokensHeard).toEqual(new Set([undefined]));
});

test("a workspace that has used up its calls to a slow simulator holds up no other", async () => {
  const [slow, other] = [await openDesk({ url: server.url }), await openDesk({ url: server.url })];
  await setFaults(slow, { system: "netsuite", kind: "slow", tool: "price_lines", times: 1, delayMs: 25_000 });
  const { id } = await slow.start("10 x HB-M8X40-88");
  await expect.poll(() => slow.get("/api/demo/faults")).toEqual({ faults: [] });

  expect((await other.quote("10 x HB-M8X40-88")).status).toBe("ready");
  expect((await slow.read(id)).step).toBe("price");
});
