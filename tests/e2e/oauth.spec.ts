import { rmSync } from "node:fs";
import { expect } from "@playwright/test";
import { listen } from "../support/listen";
import { assistant, DESK, statusAtDesk } from "../support/oauth";
import { newDataFolder, startServer } from "../support/server";
import { PASSWORD, runUser, signIn, TEAM_SETTINGS } from "../support/team";
import { button, expectAccessible, expectToFit, field, region, test } from "./fixtures";

/** The app's own site, to which the browser returns. */
let appSite, callback;
test.beforeAll(async () => {
  appSite = await listen((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end("<title>The app</title>"),
  );
  callback = `${appSite.url}/callback`;
});
test.afterAll(() => appSite.stop());

async function approve(page, app) {
  await button(page, "Approve").click();
  await page.waitForURL(`${callback}?*`);
  return app.finish(page.url());
}

async function quoteAndSend(client) {
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
  const ready = await call("request_quote", { key: "rfq-1", text: "100 x HB-M8X40-88", waitSeconds: 50 });
  expect(ready.status).toBe("ready");
  const sent = await call("send_quote", { quote: ready.number, revision: ready.revision });
  expect(sent.status).toBe("sent");
  return sent;
}

async function revoke(page, site) {
  await page.goto(`${site}/connect`);
  await button(page, "Revoke Quote assistant").click();
  await button(page.getByRole("dialog"), "Revoke").click();
  await expect(region(page, "Connected apps")).toContainText("None yet");
}

test("a new visitor's assistant gets a workspace, sends a quote, and is shut out by Revoke", async ({
  page,
  baseURL: site,
}) => {
  const app = assistant(site + DESK, callback);
  await page.goto(String(await app.start()));
  await expect(page.getByRole("heading")).toHaveText("Let Quote assistant use your desk?");
  await expect(page.getByRole("main")).toContainText("Harlow Industrial SupplyA new one");
  await expect(page.getByRole("main")).toContainText(new URL(callback).host);
  await expectAccessible(page);
  const client = await approve(page, app);

  // A refused access token makes the client refresh.
  app.saved.tokens.access_token = "expired";
  const { number } = await quoteAndSend(client);
  await page.goto("/quotes");
  await expect(page.getByRole("row", { name: number })).toContainText("Sent");

  const { access_token } = app.saved.tokens;
  await revoke(page, site);
  expect(await statusAtDesk(site!, access_token)).toBe(401);
  await expect(client.callTool({ name: "get_quote", arguments: { quote: number } })).rejects.toThrow(
    "Unauthorized",
  );
});

test("consent names the visitor's own workspace, shows the app's name as text, and can be denied", async ({
  page,
  baseURL,
}) => {
  // The client is given the site's other name, to which the cookie belongs.
  const site = baseURL!.replace("127.0.0.1", "localhost");
  await page.request.post(`${site}/api/workspaces`);
  await page.request.patch(`${site}/api/workspace`, { data: { companyName: "Vale Fasteners" } });
  const name = `<b>${"Assistant".repeat(7)}</b>`;
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(String(await assistant(site + DESK, callback, { client_name: name }).start()));
  await expect(page.getByRole("heading")).toContainText(name);
  await expect(page.getByRole("main")).toContainText("Vale FastenersThe one in this browser");
  await expectToFit(page);

  await page.getByRole("link", { name: "Deny" }).click();
  await page.waitForURL(`${callback}?*`);
  const answer = Object.fromEntries(new URL(page.url()).searchParams);
  expect(answer).toEqual({ error: "access_denied", state: "a state & more", iss: site });
});

test.describe("a page of another site", () => {
  test.use({ expectedErrors: /frame-ancestors|CORS policy|ERR_FAILED|status of 403/ });

  test("can register, but neither frame the consent page, approve, nor call the desk", async ({
    page,
    baseURL: site,
  }) => {
    await page.request.post("/api/workspaces");
    const consent = await assistant(site + DESK, callback).start();
    await page.goto(appSite.url);
    const post = (path, body, init = {}) =>
      page.evaluate(
        ([url, options]) =>
          fetch(url, options).then(
            ({ status }) => status,
            () => "blocked",
          ),
        [site + path, { method: "POST", body: JSON.stringify(body), ...init }] as const,
      );
    const json = { headers: { "Content-Type": "application/json" } };
    expect(await post("/oauth2/register", { redirect_uris: [callback] }, json)).toBe(201);
    expect(await post(DESK, {}, json)).toBe("blocked");

    // Only the port differs, so the browser does send the cookie.
    const approval = page.waitForResponse(`${site}/api/connected-apps`);
    await post("/api/connected-apps", { query: consent.search }, { mode: "no-cors", credentials: "include" });
    expect((await approval).status()).toBe(403);

    const blocked = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
    await page.setContent(`<iframe src="${consent.href}"></iframe>`);
    await blocked;
    await expect(button(page.frameLocator("iframe"), "Approve")).toHaveCount(0);
  });
});

test.describe("with sign-in on", () => {
  test.use({ expectedErrors: /status of 401/ });

  let server;
  test.beforeAll(async () => {
    const dataDir = newDataFolder();
    await runUser({ DATA_DIR: dataDir }, ["add", "mia@example.com", "Mia Okafor"]);
    server = await startServer({ dataDir, env: { ...TEAM_SETTINGS, MCP_CLIENT_ORIGINS: appSite.url } });
  });
  test.afterAll(async () => {
    await server.stop();
    rmSync(server.dataDir, { recursive: true });
  });

  async function addRep(name) {
    const manager = await signIn(server.url, "mia@example.com");
    const email = `${name.split(" ")[0].toLowerCase()}@example.com`;
    const { id } = await manager.post("/api/team", { name, email, role: "rep", password: PASSWORD });
    return { manager, email, path: `/api/team/${id}` };
  }

  test("a rep signs in on the way to consent, and the assistant acts as they are now", async ({ page }) => {
    const { manager, email, path } = await addRep("Ray Lind");
    const app = assistant(server.url + DESK, callback);
    await page.goto(String(await app.start()));
    await field(page, "E-mail").fill(email);
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("main")).toContainText("Ray Lind, Rep");
    const client = await approve(page, app);

    await manager.patch(path, { name: "Ray Lindqvist", role: "manager" });
    await page.request.post(`${server.url}/api/auth/sign-out`);
    app.saved.tokens.access_token = "expired";
    const { quote } = await quoteAndSend(client);
    const { history } = await manager.get(`/api/quotes/${quote}`);
    expect(history.at(-1)).toMatchObject({ by: "manager", name: "Ray Lindqvist" });
    const { access_token } = app.saved.tokens;
    expect(await statusAtDesk(server.url, access_token, "/api/quotes")).toBe(401);

    // The app's site is listed, so its pages may call the desk.
    const challenge = await page.evaluate(async (url) => {
      const { headers } = await fetch(url, { method: "POST", headers: { Authorization: "Bearer wrong" } });
      return headers.get("www-authenticate");
    }, server.url + DESK);
    expect(challenge).toContain("resource_metadata");

    await page.request.post(`${server.url}/api/auth/sign-in/email`, { data: { email, password: PASSWORD } });
    await revoke(page, server.url);
    expect(await statusAtDesk(server.url, access_token)).toBe(401);
  });

  test("only its owner and a manager see a grant, and it ends with its owner's tokens, password or account", async () => {
    const { manager, email, path } = await addRep("Ida Voss");
    const colleague = await signIn(server.url, (await addRep("Tom Achebe")).email);
    const appsOf = async (person) => (await person.get("/api/connected-apps")).apps;
    const endings = [
      (_, id) => manager.send("DELETE", `/api/connected-apps/${id}`),
      (rep) => rep.send("DELETE", "/api/tokens"),
      () => manager.patch(path, { password: PASSWORD }),
      () => manager.send("DELETE", path),
    ];
    for (const end of endings) {
      const [rep, app] = [await signIn(server.url, email), assistant(server.url + DESK, callback)];
      const { redirectUrl } = await rep.post("/api/connected-apps", { query: (await app.start()).search });
      await app.finish(redirectUrl);
      const [{ id }] = await appsOf(rep);
      expect(await appsOf(manager)).toMatchObject([{ id, owner: { name: "Ida Voss" } }]);
      expect(await appsOf(colleague)).toEqual([]);
      expect((await colleague.send("DELETE", `/api/connected-apps/${id}`)).status).toBe(404);
      await colleague.send("DELETE", "/api/tokens");
      expect(await statusAtDesk(server.url, app.saved.tokens.access_token)).toBe(200);
      await end(rep, id);
      expect(await statusAtDesk(server.url, app.saved.tokens.access_token)).toBe(401);
    }
  });
});
