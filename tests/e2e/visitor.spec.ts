import { expect } from "@playwright/test";
import { button, expectAccessible, expectStatus, field, line, openQuote, region, test } from "./fixtures";

const quoteCount = async (page) => (await (await page.request.get("/api/quotes")).json()).quotes.length;

test("a first visitor runs the walkthrough, and a reload in mid-negotiation loses and repeats nothing", async ({
  page,
}) => {
  await page.goto("/");
  await expect(page.getByText("Only the outside systems are simulated")).toBeVisible();
  await expect(button(page, /Tiered prices/)).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);

  await button(page, "Run the walkthrough").dblclick();
  await expectStatus(page, "Needs input");
  expect(await quoteCount(page)).toBe(1);
  await expect(line(page, 1)).toContainText("60 in Columbus");

  await button(page, "Answer").click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Steps" })).toContainText(/Round \d of/, { timeout: 90_000 });
  await button(page, "Watch the bargaining").click();
  await expect(region(page, "Negotiation")).toBeInViewport({ ratio: 0.5 });
  await page.reload();
  await expectStatus(page, /Needs approval|Ready to send/);
  await expect(line(page, 1)).toContainText(/320 from \w+/);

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
  await expect(page.getByRole("group", { name: "Request" })).toContainText('"sku": "BRG-6205-2RS"');
});

test("the front page and a quote are accessible, and fit a phone", async ({ page }) => {
  await page.goto("/");
  await expect(button(page, /Tiered prices/)).toBeVisible();
  await expectAccessible(page);

  await openQuote(page, { scenario: "walkthrough" });
  await expectStatus(page, "Needs input");
  await expectAccessible(page);

  await page.setViewportSize({ width: 375, height: 740 });
  for (const name of ["Request", "Calls", "History", "Quote"]) {
    await page.getByRole("tab", { name }).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  }
  await button(page, "Edit line 1").click();
  await expectAccessible(page);
});

test("a hidden tab gives up its stream, and catches up when it is shown", async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const path = await openQuote(page, { scenario: "in-stock" });
  await expectStatus(page, "Ready to send");
  await page.getByRole("tab", { name: "History" }).click();
  const pricings = region(page, "History").getByText(/^Priced/);
  await expect(pricings).toHaveCount(1);

  const closed = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/events"));
  await setHidden(true);
  await closed;
  await page.request.post(`${path}/cancel`);
  await setHidden(false);
  await expectStatus(page, "Cancelled");
  await expect(pricings).toHaveCount(1);
});

test.describe("when the network fails", () => {
  test.use({ expectedErrors: /net::ERR_FAILED/ });

  test("a lost reply keeps the text, and trying again makes no second quote", async ({ page }) => {
    await page.route("/api/quotes", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await page.goto("/quotes/new");
    await field(page, "The customer’s request").fill("10 x BRG-6205-2RS");
    await button(page, "Start the quote").click();
    await expect(region(page, "Quote a request").getByRole("alert")).toContainText("cannot be reached");
    await expect(field(page, "The customer’s request")).toHaveValue("10 x BRG-6205-2RS");

    await button(page, "Start the quote").click();
    await expectStatus(page, "Ready to send");
    expect(await quoteCount(page)).toBe(1);
  });

  test("an answer that did not arrive brings its question back", async ({ page }) => {
    await page.route("**/answers", (route) => route.abort(), { times: 1 });
    await openQuote(page, { scenario: "unclear-line" });
    await button(page, /^No bid/).click();
    await expect(region(page, "Questions").getByRole("alert")).toContainText("was not saved");
    await button(page, /^No bid/).click();
    await expect(line(page, 1)).toContainText("No bid");
  });

  test("the screen says that it is reconnecting, and then catches up", async ({ page }) => {
    await page.route("**/events", (route) => route.abort());
    const path = await openQuote(page, { scenario: "in-stock" });
    await expect(page.getByText("Reconnecting")).toBeVisible();
    await page.request.post(`${path}/cancel`);

    await page.unroute("**/events");
    await expectStatus(page, "Cancelled");
    await expect(page.getByText("Reconnecting")).toBeHidden();
  });
});
