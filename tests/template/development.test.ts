import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readCard } from "../support/assistant";
import { openDesk } from "../support/desk";
import type { TestServer } from "../support/server";
import { type Project, scaffold } from "./project";

let project: Project;
beforeAll(async () => void (project = await scaffold()));
afterAll(() => project.remove());

test("a new project's types check, and its build fails once they do not", async () => {
  await project.run("npm run typecheck");
  project.write("lib/wrong.ts", 'export const count: number = "one";\n');
  await expect(project.run("npm run build")).rejects.toThrow(/lib\/wrong\.ts.*TS2322/);
  project.write("lib/wrong.ts", "export {};\n");
});

test("a bare next dev names the command to use instead", async () => {
  await expect(project.run("npx next dev --hostname 127.0.0.1 --port 0")).rejects.toThrow(
    "Run `npm run dev`",
  );
});

const STEP = "agents/quoting/steps/greet.ts";

/** Runs once for each greeting, on a queue of its own, and logs the greeting that the quote had stored. */
const greetStep = (greeting: string) => `
  import type { Step } from "./step";
  export const greet: Step = {
    name: "greet",
    label: "Greeting",
    stage: "Price",
    queue: { name: "greetings", concurrency: 1 },
    isDue: (quote) => quote.greeting !== "${greeting}",
    async run(quote) {
      console.log("${greeting} after " + quote.greeting);
      quote.greeting = "${greeting}";
    },
  };`;

const ECHO_AGENT = `
  import { z } from "zod";
  import { defineAgent } from "@/lib/server/define-agent";
  export const echo = defineAgent({
    name: "echo",
    card: { name: "Echo", description: "Repeats a message", skills: [] },
    work: z.object({ text: z.string() }),
    receive: (_work, { text }) => ({ work: { text }, status: { state: "WORKING", text: "Listening" } }),
    steps: [{
      name: "repeat",
      label: "Repeating",
      isDue: () => true,
      run: async (task) => void (task.status = { state: "COMPLETED", text: task.text }),
    }],
  });`;

// These edit one project in turn. Only the last two send the server a request.
describe("under npm run dev", () => {
  let server: TestServer, desk: Awaited<ReturnType<typeof openDesk>>;
  const expectLogged = async (text: string) => {
    await expect.poll(server.logs).toContain(text);
  };

  beforeAll(async () => {
    server = await project.start({ command: ["scripts/start.mjs", "--dev"], expectedErrors: /greet\.ts/ });
    desk = await openDesk({ url: server.url });
    await desk.quote("10 x HB-M8X40-88");
  });
  afterAll(() => server.stop());

  test("a new step, with a new queue and a new field, runs on a stored quote", async () => {
    project.write(STEP, greetStep("Hello"));
    project.replace(
      "agents/quoting/state.ts",
      "export const QuoteState = DelegatingRun.extend({",
      "export const QuoteState = DelegatingRun.extend({ greeting: z.string().default('nothing'),",
    );
    project.replace(
      "agents/quoting/process.ts",
      "const PROCESS: Step[] = [",
      'import { greet } from "./steps/greet";\nconst PROCESS: Step[] = [greet,',
    );
    await expectLogged("Hello after nothing");
  });

  test("a changed step takes effect, and finds the field stored", async () => {
    project.write(STEP, greetStep("Howdy"));
    await expectLogged("Howdy after Hello");
  });

  test("reloading goes on once a syntax error is fixed", async () => {
    project.write(STEP, "export const greet = {{;");
    await expectLogged(`${STEP}:1`);
    project.write(STEP, greetStep("Welcome"));
    await expectLogged("Welcome after Howdy");
  });

  test("the quote card is served", async () => {
    expect(await readCard(desk)).toContain("Waiting for the quote");
  });

  test("a new A2A agent takes a task", async () => {
    project.write("agents/echo/agent.ts", ECHO_AGENT);
    project.replace(
      "app/agents.ts",
      "export const A2A_AGENTS = [",
      'import { echo } from "@/agents/echo/agent";\nexport const A2A_AGENTS = [echo, ',
    );
    const message = { messageId: "first", role: "ROLE_USER", parts: [{ text: "Anyone there?" }] };
    const call = { jsonrpc: "2.0", id: 1, method: "SendMessage", params: { message } };
    const send = () =>
      desk.post("/api/a2a/echo", call, { "A2A-Version": "1.0", "Content-Type": "application/json" });
    await expect
      .poll(send)
      .toMatchObject({ result: { task: { status: { state: "TASK_STATE_COMPLETED" } } } });
  });
});
