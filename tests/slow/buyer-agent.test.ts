import { execFile } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { agentWith, grantCounter } from "../support/customer-agent";
import { until } from "../support/desk";
import { newDataFolder, startServer } from "../support/server";
import { runUser, signIn, TEAM_SETTINGS } from "../support/team";
import { temporaryFolder } from "../support/temporary-folder";

test("on a team's desk, the example agent goes through a question and a counter to one order, across a crash of the server", async () => {
  const [dataDir, folder, env] = [newDataFolder(), temporaryFolder(), TEAM_SETTINGS];
  await runUser({ DATA_DIR: dataDir }, ["add", "mia@example.com", "Mia Okafor"]);
  let server = await startServer({ dataDir, env });
  const stop = new AbortController();
  onTestFinished(async () => {
    stop.abort();
    await server.stop();
    rmSync(dataDir, { recursive: true, force: true });
  });

  const browser = await signIn(server.url, "mia@example.com");
  const desk = await browser.newToken();
  const { token } = await browser.post("/api/customers/C-1011/tokens");
  expect((await desk.send("POST", "/api/customers/C-1011/tokens")).status).toBe(403);
  expect((await agentWith(server.url, desk.token).call("ListTasks")).status).toBe(401);
  expect((await agentWith(server.url, token).send("GET", "/api/quotes")).status).toBe(401);
  for (const agent of ["pricing", "sales"]) {
    const card = await fetch(`${server.url}/api/a2a/${agent}/.well-known/agent-card.json`);
    expect([card.status, await card.text()]).toEqual([200, expect.not.stringContaining("/api/workspaces")]);
  }

  const script = [resolve("node_modules/tsx/dist/cli.mjs"), resolve("examples/buyer-agent/buyer.ts")];
  const runBuyer = () =>
    promisify(execFile)(process.execPath, [...script, "PO-4471", "500", "100 x hex bolt M12 x 50"], {
      cwd: folder,
      env: { ...process.env, CUSTOMER_TOKEN: token, DESK_URL: server.url },
      signal: stop.signal,
    });
  const buying = runBuyer();
  const quoteIn = async (status) => {
    const list = () => desk.get(`/api/quotes?status=${status}`);
    const listed = until(list, ({ quotes }) => quotes.length > 0, status);
    // A buyer that has crashed fails the test here, with its output.
    return desk.read((await Promise.race([listed, buying.then(() => listed)])).quotes[0].id);
  };

  const first = await quoteIn("ready");
  await desk.post(`/api/quotes/${first.id}/send`);
  const countered = await quoteIn("needs_input");
  await server.kill();
  server = await startServer({ port: server.port, dataDir, env });

  const { preview } = await grantCounter(desk, countered);
  expect(Number(preview.total)).toBeLessThan(Number(first.total));
  await desk.sendToBuyer(countered);
  const { stdout } = await buying;
  expect(stdout.match(/(?<=^Buyer: {"action":")\w+/gm)).toEqual(["answer", "counter", "accept"]);
  expect(stdout).toContain("The desk does not answer.");
  expect(existsSync(join(folder, "offer-PO-4471.pdf"))).toBe(true);

  // Run again, it finds its order, and places no other.
  expect((await runBuyer()).stdout).toMatch(/^Seller: Order \S+ is confirmed for your PO-4471/);
  expect((await desk.get("/api/quotes")).quotes).toMatchObject([{ status: "ordered" }]);
  expect(await desk.backOffice("sales-orders")).toMatchObject([
    { otherRefNum: "PO-4471", total: preview.total },
  ]);
});
