import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect as expectPage } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { programs } from "@/scripts/programs";
import { deskAt } from "../support/desk";
import { pdfText } from "../support/documents";
import { listen } from "../support/listen";
import { answer, link } from "../support/ordering";
import { startServer } from "../support/server";
import { openShop } from "../support/shop-catalog";
import { type Project, scaffold } from "./project";

/** The fenced blocks under a heading of docs/recipes.md, each with the file that the text above it names last. */
function blocksOf(title: string) {
  const recipe = readFileSync("docs/recipes.md", "utf8")
    .split(/^## /m)
    .find((section) => section.startsWith(title))!;
  return [...recipe.matchAll(/(?:`([^`\n]+)`)?:\n\n```(\w+)\n([^]*?)```/g)].map(([, path, kind, code]) => ({
    path,
    kind,
    code,
  }));
}

const sideOf = (hunk: string, without: string) =>
  hunk.replaceAll(new RegExp(`^[${without}].*\\n`, "gm"), "").replaceAll(/^./gm, "");

async function follow(title: string) {
  for (const { path, kind, code } of blocksOf(title)) {
    if (kind === "sh") await project.run(code);
    else if (kind === "ts") project.write(path, code);
    else for (const hunk of code.split("@@\n")) project.replace(path, sideOf(hunk, "+"), sideOf(hunk, "-"));
  }
}

const filesOf = (title) => [
  ...new Set(blocksOf(title).flatMap(({ path, kind }) => (kind === "sh" ? [] : path))),
];

/** Not in the recipes: an A2A agent that hands its whole task on to the freight agent. */
const BROKER = `
import { z } from "zod";
import { artifact } from "@/lib/platform/a2a/task-store";
import { defineAgent, delegateBetween } from "@/lib/server/define-agent";

const Work = z.object({ lines: z.int(), rate: z.looseObject({}).optional() });
export const broker = defineAgent({
  name: "broker",
  card: { name: "Broker", description: "", skills: [] },
  work: Work,
  receive: (_earlier, { data }) => ({ work: Work.parse(data[0]), status: { state: "WORKING", text: "Asking." } }),
  steps: [
    ...delegateBetween<z.infer<typeof Work>>("broker", "freight", {
      step: "rate",
      label: "Rating",
      request: ({ lines }) => ({ lines }),
      take: (task, data) => void (task.rate = Work.shape.rate.parse(data)),
    }),
    {
      name: "reply",
      label: "Replying",
      isDue: ({ rate }) => rate !== undefined,
      async run(task, { events }) {
        events.push(artifact("rate", task.rate ?? {}));
        task.status = { state: "COMPLETED", text: "Done." };
      },
    },
  ],
});`;

let project: Project, server, webhook, earlier, stored, long;
const notifications: string[] = [];
let webhookStatus = 200;

const newDesk = () => openShop({ url: server.url });
const rpc = async (desk, agent, method, params = {}) => {
  const headers = { "Content-Type": "application/json", "A2A-Version": "1.0" };
  return desk.post(`/api/a2a/${agent}`, { jsonrpc: "2.0", id: 1, method, params }, headers);
};
const statesAt = async (desk, agent) =>
  ((await rpc(desk, agent, "ListTasks")).result.tasks ?? []).map(({ status }) =>
    status.state.replace("TASK_STATE_", ""),
  );

beforeAll(async () => {
  project = await scaffold();
  const dataDir = join(project.folder, ".data");
  server = await startServer({ dataDir });
  earlier = await newDesk();
  stored = await earlier.quote({ text: "20 x MOTOR", customerId: "C-1012" });
  long = await earlier.quote("1 x HUB\n2 x PULLEY\n3 x CLAMP\n4 x FUSE");
  await server.stop();

  for (const [, title] of readFileSync("docs/recipes.md", "utf8").matchAll(/^## (.+)/gm)) await follow(title);
  await project.run("npx prettier --check .");
  project.write("agents/broker/agent.ts", BROKER);
  project.replace("app/agents.ts", "freightAgent];", "freightAgent, broker];");
  project.write(
    "app/agents.ts",
    `import { broker } from "@/agents/broker/agent";\n${project.read("app/agents.ts")}`,
  );
  await project.check();

  webhook = await listen((request, response) => {
    if (webhookStatus === 200) notifications.push(request.headers["idempotency-key"]);
    response.writeHead(webhookStatus).end();
  });
  server = await project.start({ dataDir, port: server.port, env: { ORDER_WEBHOOK_URL: webhook.url } });
});
afterAll(async () => {
  await server?.stop();
  await webhook?.stop();
  project?.remove();
});

test.each([
  ["Add a tool", 2],
  ["Add a step", 2],
  ["Add a command with a button", 3],
  ["Send a notification", 2],
  ["Delegate to a second A2A agent", 4],
])("%s takes %i files", (title, files) => expect(filesOf(title)).toHaveLength(files));

test("the new step calls the new tool", async () => {
  const desk = await newDesk();
  const quote = await desk.quote({ text: "2 x PULLEY", customerId: "C-1012" });
  expect(quote).toMatchObject({ status: "ready", notes: "Thank you for your first enquiry." });
  expect(quote.steps.welcome.label).toBe("Checking for earlier orders");
  expect(await desk.eventsOf(quote)).toContainEqual(
    expect.objectContaining({ type: "mcp.call", step: "welcome", tool: "count_orders", error: null }),
  );
});

test("a quote stored before the step and the column takes the step, and goes on to an order", async () => {
  const desk = deskAt(server.url, earlier.token);
  expect(await desk.settled(stored.id)).toMatchObject({
    total: stored.total,
    notes: expect.stringContaining("Thank"),
  });
  const sent = await desk.sendToBuyer(stored);
  expect(await desk.act(sent, "record-order", { poNumber: "PO-7" })).toMatchObject({ status: "ordered" });
  const migration = readdirSync(join(project.folder, "prisma/migrations")).find((name) =>
    /po_number/.test(name),
  );
  expect(project.read(`prisma/migrations/${migration}/migration.sql`)).toMatch(/ADD COLUMN\s+"poNumber"/);
});

test("the new approval rule reaches a stored quote, in the manager's list and on its page", async () => {
  const desk = deskAt(server.url, earlier.token);
  expect(long.status).toBe("ready");
  await expect.poll(async () => (await desk.get("/api/quotes")).waiting.manager).toBe(1);
  expect(await desk.read(long.id)).toMatchObject({
    status: "needs_approval",
    approval: { reasons: [{ rule: "lines" }] },
  });
});

test("the new field reaches the PDF", async () => {
  const desk = await newDesk();
  const quote = await desk.edit(await desk.quote("2 x PULLEY"), { op: "set_details", project: "Dock 9" });
  expect(await pdfText(desk.buyer, link(await desk.sendToBuyer(quote)))).toContain("Dock 9");
});

test("the notification holds up no order, and is sent once when its receiver is back", async () => {
  const desk = await newDesk();
  webhookStatus = 503;
  const quote = await desk.act(await desk.sendToBuyer(await desk.start("2 x PULLEY")), "record-order");
  expect(quote.status).toBe("ordered");
  webhookStatus = 200;
  await expect.poll(() => notifications.filter((key) => key.startsWith(quote.id))).toHaveLength(1);
});

test("the second agent has its own card and tasks, asks the rep, and is cancelled with the quote", async () => {
  const desk = await newDesk();
  expect((await desk.get("/api/a2a/freight/.well-known/agent-card.json")).name).toBe("Freight agent");
  const request = "20 x MOTOR\n2 x PULLEY\nPlease include freight.";
  const [asked, toCancel] = [await desk.quote(request), await desk.quote(request)];
  expect(asked.questions).toMatchObject([{ kind: "agent", prompt: "How should it travel?" }]);

  expect(await answer(desk, asked, "express")).toMatchObject({ freight: "50.00", questions: [] });
  await desk.act(toCancel, "cancel");
  expect(await statesAt(desk, "freight")).toEqual(["CANCELED", "COMPLETED"]);
  expect(await statesAt(desk, "pricing")).toEqual(["COMPLETED", "COMPLETED"]);
  const id = asked.negotiations[0].taskId;
  expect((await rpc(desk, "freight", "GetTask", { id })).error.message).toContain("no such task");
});

test("an A2A agent delegates too, passing a question on and a cancel down", async () => {
  const desk = await newDesk();
  const say = async (data, taskId?) => {
    const message = { messageId: crypto.randomUUID(), taskId, role: "ROLE_USER", parts: [{ data }] };
    return (await rpc(desk, "broker", "SendMessage", { message })).result.task;
  };
  const [asking, toCancel] = [await say({ lines: 2 }), await say({ lines: 3 })];
  expect(asking.status.message.parts[0].text).toBe("How should it travel?");
  expect((await say({ optionId: "ground" }, asking.id)).artifacts[0].parts[0].data).toEqual({ charge: "18" });
  await rpc(desk, "broker", "CancelTask", { id: toCancel.id });
  await expect.poll(() => statesAt(desk, "freight")).toEqual(["CANCELED", "COMPLETED"]);
});

test.skipIf(!programs.chromium.path)(
  "the new command has a button, a route and an OpenAPI entry",
  async () => {
    const browser = await chromium.launch({ executablePath: programs.chromium.path });
    onTestFinished(() => browser.close());
    const desk = await newDesk();
    const page = await browser.newPage({ extraHTTPHeaders: { Authorization: `Bearer ${desk.token}` } });
    const { id } = await desk.edit(await desk.quote("2 x PULLEY"), { op: "set_details", freight: "12" });
    await page.goto(`${server.url}/quotes/${id}`);
    const button = page.getByRole("button", { name: "Waive freight" });
    await button.click();
    await expectPage(button).toBeHidden({ timeout: 60_000 });
    expect((await desk.read(id)).freight).toBeNull();
    expect((await desk.send("POST", `/api/quotes/${id}/waive-freight`, {})).status).toBe(409);
    expect((await desk.get("/api/openapi.json")).paths["/api/quotes/{id}/waive-freight"].post.summary).toBe(
      "Charge no freight",
    );
  },
);

test("the returns agent takes under 200 lines, with the lines that the recipe adds", () => {
  const files = readdirSync("examples/returns", { recursive: true, encoding: "utf8" })
    .map((name) => join("examples/returns", name))
    .filter((path) => statSync(path).isFile());
  const copied = files.flatMap((path) => readFileSync(path, "utf8").match(/\n/g));
  const added = blocksOf("Build a different agent").flatMap(({ code }) => code.match(/^\+/gm) ?? []);
  expect(copied.length + added.length).toBeLessThan(200);
});

test.skipIf(!programs.chromium.path)(
  "the returns agent asks a person, books, and shows its calls live",
  async () => {
    const browser = await chromium.launch({ executablePath: programs.chromium.path });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${server.url}/returns`, { waitUntil: "networkidle" });
    await page.getByRole("textbox", { name: "Weight in kg" }).fill("2.5");
    await page.getByRole("button", { name: "Start a return" }).click();
    await page.getByRole("button", { name: "Express, 29.00" }).waitFor();
    await page.reload();
    await page.getByRole("button", { name: "Express, 29.00" }).click();
    await expectPage(page.getByText(/Booked as Express-/)).toBeVisible({ timeout: 60_000 });
    for (const tool of ["get_rates", "book_pickup"])
      await expectPage(page.getByRole("button", { name: new RegExp(tool) })).toBeVisible();

    const id = new URL(page.url()).searchParams.get("id");
    const again = await page.request.put(`${server.url}/api/returns`, { data: { id, service: "Ground" } });
    expect(again.status()).toBe(409);
    expect((await earlier.send("GET", `/api/returns?id=${id}`)).status).toBe(404);
  },
);
