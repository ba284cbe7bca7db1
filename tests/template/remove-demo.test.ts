import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { filesIn } from "@/scripts/steps.mjs";
import { deskAt, openDesk } from "../support/desk";
import { quoteToOrder, secondCopy } from "../support/second-copy";
import { startServer } from "../support/server";
import { temporaryFolder } from "../support/temporary-folder";
import { orderWalkthrough } from "../support/walkthrough-order";
import { scaffold, type Project } from "./project";

const SIMULATED_ORDER = { status: "ordered", negotiations: [{ status: "completed", simulated: true }] };

let project: Project;
beforeAll(async () => void (project = await scaffold()));
afterAll(() => project.remove());

const testFilesIn = (folder) =>
  filesIn(join(folder, "tests")).filter((file) => /\.(test|spec)\.tsx?$/.test(file));
const scriptsLike = (pattern) =>
  Object.keys(JSON.parse(project.read("package.json")).scripts).filter((name) => pattern.test(name));

async function expectTestsToPass() {
  expect(await project.run("npm test")).toMatch(/passed +Unit, contract and integration tests/);
}

describe("remove-demo", () => {
  beforeAll(async () => {
    project.write("docs/demo.md", "# The demo\n");
    project.write("docs/index.md", "- [Demo](demo.md#lab)\n- [Removing it](remove-the-demo.md)\n");
    await project.run("npm run remove-demo");
  });

  test("the showcase goes with its pages and packages, and the project builds, type-checks and lints", async () => {
    const showcase = [
      "lib/demo",
      "app/(demo)",
      "components/demo",
      "scripts/lab.ts",
      "tests/bench",
      "docs/demo.md",
    ];
    expect(showcase.filter(project.has)).toEqual([]);
    expect(project.read("docs/index.md")).toBe("- [Removing it](remove-the-demo.md)\n");
    expect(scriptsLike(/^(lab|bench|picture|test:template)/)).toEqual([]);
    for (const file of ["package.json", "package-lock.json"])
      expect(project.read(file)).not.toContain('@types/ws"');
    await project.check();
  });

  test("a request becomes an order on the simulators, and is labelled as simulated", async () => {
    const server = await project.start();
    onTestFinished(() => server.stop());
    const desk = await openDesk({ url: server.url });
    const quote = await quoteToOrder(desk);
    expect(quote).toMatchObject(SIMULATED_ORDER);
    expect(await desk.backOffice("sales-orders")).toMatchObject([{ total: quote.total }]);

    const home = await fetch(server.url);
    expect([home.url, await home.text()]).toEqual([
      `${server.url}/quotes`,
      expect.stringContaining("are simulated"),
    ]);
    for (const [path, status] of Object.entries({
      "/back-office": 200,
      "/catalog": 200,
      "/api/scenarios": 404,
      "/lab": 404,
    }))
      expect((await fetch(server.url + path)).status, path).toBe(status);
  });

  test("three quarters of the test files remain", () => {
    expect(testFilesIn(project.folder).length).toBeGreaterThanOrEqual(0.75 * testFilesIn(".").length);
  });

  test("they pass", { tags: "rerun" }, expectTestsToPass);

  test("a second run changes nothing", async () => {
    expect(await project.run("npm run remove-demo")).toContain("already removed");
  });
});

describe("and then remove-demo --simulators", () => {
  beforeAll(() => project.run("npm run remove-demo -- --simulators").then(() => {}));

  test("the simulators go too, and the project builds, type-checks and lints", async () => {
    const simulators = [
      "lib/simulators",
      "app/(simulators)",
      "components/simulators",
      "prisma/schema/simulators.prisma",
    ];
    expect(simulators.filter(project.has)).toEqual([]);
    expect(scriptsLike(/^(chaos|remove-demo)/)).toEqual([]);
    await project.check();
  });

  test("it keeps its stored quotes, and quotes against a second copy with a token that the copy issued", async () => {
    const dataDir = temporaryFolder();
    const before = await startServer({ dataDir });
    const stored = await orderWalkthrough(before.url).finally(before.stop);

    const { copy, env } = await secondCopy(process.env.TEST_URL);
    const server = await project.start({ dataDir, env: { ...env, OUTSIDE_SYSTEMS_SIMULATED: "true" } });
    onTestFinished(() => server.stop());
    expect(await deskAt(server.url, stored.desk.token).read(stored.quote.id)).toMatchObject({
      total: stored.quote.total,
    });

    const quote = await quoteToOrder(await openDesk({ url: server.url }));
    expect(quote).toMatchObject(SIMULATED_ORDER);
    expect(await copy.backOffice("sales-orders")).toMatchObject([{ total: quote.total }]);

    const statusOf = async (path) => (await fetch(server.url + path)).status;
    for (const path of ["/", "/quotes/new", `/quotes/${quote.id}`, "/settings"])
      expect(await statusOf(path)).toBe(200);
    for (const path of ["/api/mcp/netsuite", "/api/scenarios", "/back-office"])
      expect(await statusOf(path)).toBe(404);
  });

  test("the tests that remain pass", { tags: "rerun" }, expectTestsToPass);
});
