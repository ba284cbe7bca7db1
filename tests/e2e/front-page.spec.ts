import { expect } from "@playwright/test";
import {
  button,
  expectAccessible,
  expectStatus,
  expectToFit,
  line,
  openPage,
  quoteCount,
  region,
  test,
} from "./fixtures";

const mapIn = (scope) => scope.getByRole("img", { name: /^System map/ });

/** Presses Tab until the focus is on `target`, and then Enter. */
async function tabToAndPress(page, target) {
  await expect(target).toBeVisible();
  for (
    let presses = 0;
    !(await target.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    expect(presses, "presses of Tab").toBeLessThan(60);
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeInViewport();
  await page.keyboard.press("Enter");
}

test("a first visitor's click lights the map, and reloading or going back loses and repeats nothing", async ({
  page,
}) => {
  await openPage(page, "/");
  const run = region(page, "Live run");
  await expect(mapIn(page)).toHaveAccessibleName(/ 0 to NetSuite/);
  await expect(page.getByRole("link", { name: "Scenarios" })).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);

  await button(page, "Run a live quote").dblclick();
  await expect(run).toContainText("A question about line 6");
  await expect(mapIn(page)).toHaveAccessibleName(/ [1-9] to NetSuite.* pricing agent: 0\./);
  await expectAccessible(page);
  await page.reload();
  await button(run, "Nitrile coated work glove, large").dblclick();
  await expect(run).toContainText("the shortfall would cost");

  await run.getByRole("link", { name: "Open Q-1001" }).click();
  await expect(page.getByRole("table", { name: "Offers by round" })).toBeInViewport({ ratio: 0.8 });
  await page.goBack();
  await expect(run).toContainText("80 held");
  await page.goForward();
  await expect(page.getByRole("list", { name: "Steps" })).toBeVisible();
  await page.reload();
  await expectStatus(page, "Needs approval");
  await expect(line(page, 1)).toContainText(/320 from \w+/);
  expect(await quoteCount(page)).toBe(1);

  await page.getByRole("tab", { name: "Calls" }).click();
  const calls = region(page, "Calls").getByRole("listitem");
  await expect(calls.last()).toContainText("TASK_STATE_COMPLETED");
  const seenLive = await calls.allTextContents();
  for (const server of ["netsuite", "bigcommerce", "brennick", "calloway", "tarn"]) {
    expect(seenLive.join()).toContain(`→ ${server}`);
  }
  await page.reload();
  await page.getByRole("tab", { name: "Calls" }).click();
  await expect(calls).toHaveText(seenLive);

  await button(page, /price_lines/)
    .first()
    .click();
  await expect(page.getByRole("group", { name: "Request body" })).toContainText('"sku": "BRG-6205-2RS"');
});

test("on a phone, the keyboard alone takes a quote from the front page to an order", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  await openPage(page, "/");
  await expect(page.getByRole("link", { name: "Scenarios" })).toBeVisible();
  await tabToAndPress(page, button(page, "Run a live quote"));
  await expect(region(page, "Live run")).toContainText("A question about line 6");
  await expectToFit(page);
  await tabToAndPress(page, page.getByRole("link", { name: "Open Q-1001" }));

  await expectStatus(page, "Needs input");
  await expectAccessible(page);
  await tabToAndPress(page, button(page, "Answer"));
  await page.keyboard.press("1");
  for (const name of ["Switch to manager", "Approve", "Send to buyer"])
    await tabToAndPress(page, button(page, name));
  await expectToFit(page);

  const opened = page.context().waitForEvent("page");
  await tabToAndPress(page, page.getByRole("link", { name: "Buyer’s page" }));
  const buyer = await opened;
  await buyer.setViewportSize({ width: 375, height: 740 });
  await buyer.waitForLoadState("networkidle");
  await tabToAndPress(buyer, button(buyer, "Accept and order"));
  await tabToAndPress(buyer, button(buyer, /^Order for/));
  await expectStatus(buyer, /Order confirmed/);
  await expectToFit(buyer);
  await buyer.close();
  await expectStatus(page, "Ordered");
});

test("how it works shows the visitor's own exchanges beside the source that made them", async ({ page }) => {
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  await openPage(page, "/how-it-works");
  await expect(page.getByRole("link", { name: "How it works" })).toBeVisible();
  await button(page, "Run a live quote").click();
  await button(region(page, "Live run"), /^Accept delivery by/).click();
  await expect(region(page, "Live run")).toContainText("Ready to send");
  await page.reload();

  const quote = await page.request.get(`/api/quotes/${new URL(page.url()).searchParams.get("quote")}`);
  const [{ taskId }] = (await quote.json()).negotiations;
  for (const [title, sent, code] of [
    ["An MCP call is one POST", '"name": "price_lines"', "systems.erp(erpTools.priceLines"],
    ["An A2A message starts a task", '"method": "SendStreamingMessage"', "agent.send("],
    ["A bid names its negotiation", '"negotiation": "neg-', "call(supplierTools.counter"],
    ["An answer resumes the same task", `"taskId": "${taskId}"`, "questionStatus("],
  ]) {
    await expect(region(page, title).getByRole("group", { name: "Request body" })).toContainText(sent);
    await expect(region(page, title).getByRole("figure")).toContainText(code);
  }
  const moments = page.getByRole("list", { name: "States and artifacts" }).getByRole("listitem");
  await expect(moments).toContainText(["INPUT_REQUIRED", "WORKING", "round-1", "award", "COMPLETED"]);
  await expect(region(page, "Asking and waiting").getByRole("table")).toContainText("tasks/update");
  await expectAccessible(page);
  await page.setViewportSize({ width: 375, height: 740 });
  await expectToFit(page);
});

test("two visitors at once never see each other's work", async ({ page, browser, baseURL }) => {
  const other = await browser.newPage({ baseURL });
  const start = async (visitor, scenario) => {
    await openPage(visitor, "/scenarios");
    await expect(visitor.getByRole("link", { name: "Scenarios" })).toBeVisible();
    await button(visitor, scenario).click();
    await expect(visitor.getByRole("heading", { level: 1 })).toContainText("Q-1001");
    return (await (await visitor.request.get("/api/quotes")).json()).quotes;
  };
  const [mine, theirs] = await Promise.all([
    start(page, /^Everything in stock/),
    start(other, /^A thin margin/),
  ]);
  expect([mine.length, theirs.length]).toEqual([1, 1]);

  await other.goto(`/quotes/${mine[0].id}`);
  await expect(other.getByText("This quote is not in your workspace")).toBeVisible();
  const refused = other.waitForResponse((reply) => reply.url().endsWith(`/api/quotes/${mine[0].id}`));
  await other.goto(`/?quote=${mine[0].id}`);
  expect((await refused).status()).toBe(404);
  await expect(button(other, "Run a live quote")).toBeVisible();
  await other.getByRole("link", { name: "Open the desk" }).click();
  await expect(other.getByRole("main")).toContainText(theirs[0].customerName);
  await expect(other.getByRole("main")).not.toContainText(mine[0].customerName);
  await other.close();
});
