import { expect } from "@playwright/test";
import { DEMO_NAMES, openBusiness } from "../support/business";
import { openDesk } from "../support/desk";
import { openShop } from "../support/shop-catalog";
import { button, expectAccessible, expectToFit, field, openPage, region, test } from "./fixtures";
import { joinDesk } from "./join-desk";

const dollars = (amount) => Number(amount).toLocaleString("en-US", { style: "currency", currency: "USD" });
const email = (page) => field(page, "The customer’s e-mail");
const figure = (page, name) =>
  region(page, "Live run").locator("dl", { hasText: name }).getByRole("definition").first();
const shownQuote = (page, desk) => desk.settled(new URL(page.url()).searchParams.get("quote"));

async function visit(page, desk, path = "/") {
  await joinDesk(page, desk);
  await openPage(page, path);
  return region(page, "Live run");
}

async function runOwn(page, text) {
  await email(page).fill(text);
  await button(page, "Run your e-mail").click();
}

test("the first screen has the run's own prices and reasons, and ends on the quote, time and saving", async ({
  page,
}) => {
  const desk = await openDesk();
  const run = await visit(page, desk);
  await expect(page.getByRole("navigation").getByRole("link")).toHaveCount(4);
  await expect(page.getByRole("group", { name: "Act as" })).toBeHidden();
  const frame = await run.boundingBox();

  await button(page, "Run a live quote").click();
  await button(run, "Nitrile coated work glove, large").click();
  await expect(run).toContainText("Quoted, for a manager to approve");
  const { total, savings, negotiations } = await shownQuote(page, desk);
  const [{ rounds }] = negotiations;
  await expect(run.getByRole("list", { name: /^Our cost/ }).getByRole("listitem")).toContainText(
    rounds.map(({ bestLandedCost }) => dollars(bestLandedCost)),
  );
  const standings = rounds.flatMap(({ suppliers }) => suppliers).filter(({ bidReason }) => bidReason);
  const lastBids = new Map<string, any>(standings.map((bid) => [bid.name, bid]));
  for (const [name, { bidTotal, bidReason }] of lastBids) {
    const offer = run.getByRole("list", { name: "Suppliers’ offers" }).locator("li", { hasText: name });
    await expect(offer).toContainText(`Bid ${dollars(bidTotal)}. ${bidReason}`);
  }
  await expect(figure(page, "Total")).toHaveText(dollars(total));
  await expect(figure(page, "Simulated saving")).toHaveText(dollars(savings.bargaining));
  await expect(figure(page, "Time taken")).toHaveText(/^\d+\.\d s$/);
  await expect(run).toBeInViewport({ ratio: 1 });
  expect(await run.boundingBox()).toEqual(frame);
  await expectAccessible(page);

  await run.getByRole("link", { name: "Open Q-1001" }).click();
  expect(standings.length).toBeGreaterThan(3);
  for (const { name, bidReason } of standings)
    await expect(page.getByRole("group", { name: `Our bids to ${name}` })).toContainText(bidReason);
  await button(page, "Workspace").click();
  await page.getByRole("menuitem", { name: "Settings" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
});

test.describe("a visitor's own e-mail", () => {
  test.use({ expectedErrors: /status of 422/ });

  test("is kept when it is refused, has its questions answered in place, and outlasts a reload", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 375, height: 740 });
    const run = await visit(page, await openDesk());
    const sample = await email(page).inputValue();
    await runOwn(page, "Hi Sam,\n\nThanks,\nJoe");
    await expect(run.getByRole("alert")).toContainText("Nothing in the request names an item");
    await expect(email(page)).toHaveValue(/Joe$/);

    await runOwn(page, "2 x purple zeppelin moorings");
    await button(run, "No bid").click();
    await expect(run).toContainText("There is nothing to quote");

    await runOwn(page, "Please quote BRG-6203-ZZ");
    await field(run, "Quantity").fill("4");
    await expectToFit(page);
    await page.keyboard.press("Enter");
    await expect(run).toContainText("Stock covers it all");
    await page.reload();
    await expect(run).toContainText("4 held");
    await expect(email(page)).toHaveValue("Please quote BRG-6203-ZZ");
    await button(run, "Reset").click();
    await expect(email(page)).toHaveValue(sample);
  });

  test("that fails says why, and resumes", async ({ page }) => {
    const desk = await openDesk();
    const run = await visit(page, desk);
    const setFaults = (...faults) => desk.send("PUT", "/api/demo/faults", { faults });
    await setFaults({ system: "netsuite", kind: "fail", tool: "price_lines" });
    await runOwn(page, "4 x BRG-6203-ZZ");
    await expect(run).toContainText("The run has stopped", { timeout: 90_000 });
    await expect(run).toContainText((await shownQuote(page, desk)).failure.message);
    await setFaults();
    await button(run, "Resume").click();
    await expect(run).toContainText("Ready to send");
  });
});

test("in a workspace that is set up as another business, the page quotes that one alone", async ({
  page,
}) => {
  const desk = await openBusiness();
  const run = await visit(page, desk);
  expect(await (await page.request.get("/")).text()).not.toMatch(DEMO_NAMES);
  await expect(email(page)).toHaveValue(/heater|tank|pex|valve|pump/i);
  await runOwn(page, "12 x WH-50G");
  await expect(run).toContainText("Awarded to");
  await expect(run.getByRole("list", { name: "Suppliers’ offers" })).toContainText("Laurentide Heating");
  expect((await shownQuote(page, desk)).currency).toBe("CAD");
  await expect(figure(page, "Total")).toHaveText("$14,988.00");
  await expect(page.getByRole("main")).not.toContainText(DEMO_NAMES);

  await openPage(page, "/scenarios");
  const scenarios = page.getByRole("list", { name: "Scenarios" }).getByRole("button");
  await expect(scenarios).toHaveText([/A date that cannot be met/]);
});

test("a ladder's other quantities are shown as options, outside the total", async ({ page }) => {
  const run = await visit(page, await openShop());
  await expect(email(page)).not.toHaveValue("");
  await runOwn(page, "CLAMP qty 5, 50 and 500");
  await expect(run.getByRole("list", { name: "Lines" }).getByRole("listitem")).toContainText([
    "5 held",
    "An option of 50, not in the total",
    "An option of 500, not in the total",
  ]);
  await expect(figure(page, "Total")).toHaveText("$5.00");
});

test("how it works colours its source, and each missing exchange has the way to get it", async ({ page }) => {
  await visit(page, await openDesk(), "/how-it-works");
  const bid = region(page, "A bid names its negotiation");
  const colourOf = (token) =>
    bid
      .getByRole("figure")
      .getByText(token, { exact: true })
      .first()
      .evaluate((element) => getComputedStyle(element).color);
  expect(await colourOf("await")).not.toBe(await colourOf("Bargaining"));

  await button(bid, "Run it and see").click();
  await bid.getByRole("button").nth(1).click();
  await expect(bid).toContainText("This run ended without one");
  await button(bid, "Run it again").click();
  await button(bid, /^Accept delivery by/).click();
  await expect(bid.getByRole("group", { name: "Request body" })).toContainText('"name": "counter"');
});
