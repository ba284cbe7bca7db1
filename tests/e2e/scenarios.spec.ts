import { expect } from "@playwright/test";
import { button, expectAccessible, expectStatus, line, openPage, region, test } from "./fixtures";

const EURO_CATALOG = {
  name: "euro.csv",
  mimeType: "text/csv",
  buffer: Buffer.from("sku,name,price\nA-1,Anchor,€ 4.50"),
};

const reasons = (page) => page.getByRole("list", { name: "Reasons for approval" }).getByRole("listitem");
const map = (page) => page.getByRole("img", { name: /^System map/ });

/** What each scenario's hint tells a visitor to look for, by its title. */
const POINTS = {
  "Everything in stock": async (page) => {
    await expectStatus(page, "Ready to send");
    for (const position of [1, 2, 3, 4])
      await expect(line(page, position)).toContainText(/\d in (Columbus|Reno)/);
    await expect(map(page)).toHaveAccessibleName(/[1-9] to NetSuite.* pricing agent: 0\./);
  },
  "Tiered prices": async (page) => {
    await expectStatus(page, "Ready to send");
    await expect(line(page, 6)).toContainText("75");
    await button(line(page, 1), /why this price/).click();
    await expect(page.getByRole("dialog")).toContainText("a price of their own");
    await page.keyboard.press("Escape");
  },
  "An unclear line": async (page) => {
    await expectStatus(page, "Needs input");
    await expect(region(page, "Summary")).toContainText("2 of 3 lines priced");
    await button(region(page, "Questions"), /^Hex bolt M12 x 50/)
      .first()
      .click();
    await expectStatus(page, "Ready to send");
  },
  "A three-supplier split": async (page) => {
    await expectStatus(page, "Ready to send");
    await expect(region(page, "Negotiation")).toContainText("Awarded to 3 suppliers");
  },
  "A date that cannot be met": async (page) => {
    await expectStatus(page, "Needs input");
    await expect(map(page)).toContainText("INPUT_REQUIRED");
    await button(page, /^Accept delivery by/).click();
    await expectStatus(page, "Ready to send");
  },
  "A thin margin": (page) => expect(reasons(page)).toHaveText([/^Margin is .* floor/]),
  "A hold that lapses": async (page) => {
    await expect(region(page, "Clocks")).toContainText("Lapsed");
    await button(page, "Hold again").click();
    await expect(page.getByRole("timer")).toHaveText(/^1[45]:\d\d left$/);
  },
  "A customer on credit hold": (page) => expect(reasons(page)).toHaveText([/credit would block/]),
  "A supplier down": async (page) => {
    await expectStatus(page, "Ready to send");
    await expect(region(page, "Negotiation")).toContainText("Tarn & Mercer did not say what it has");
    await expect(map(page)).toHaveAccessibleName(/suppliers\. The last call to tarn failed\.$/);
  },
  "A customer’s agent": async (page) => {
    await expectStatus(page, "Ready to send");
    await expect(map(page)).toContainText(/Buyer’s agent.*Quoting agent.*Pricing agent/);
    await expect(map(page)).toHaveAccessibleName(/pricing agent: [1-9].* buyer’s agent: [1-9]/);
  },
};

async function runAll(page) {
  const figures = {};
  for (const [title, expectPoint] of Object.entries(POINTS)) {
    await button(page, new RegExp(`^${title}`)).dblclick();
    await expect(page.getByRole("note", { name: "What to look for" })).toContainText(title);
    await expectPoint(page);
    figures[title] = await region(page, "Summary").getByRole("definition").allTextContents();
    expect(figures[title][0]).toMatch(/^\$\d/);
    await page.goBack();
  }
  return figures;
}

test("every scenario makes its point, and again with the same figures after an import in euros", async ({
  page,
}) => {
  test.slow();
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  await openPage(page, "/scenarios");
  await expect(page.getByRole("list", { name: "Scenarios" }).getByRole("button")).toContainText(
    Object.keys(POINTS),
  );
  await expectAccessible(page);
  const first = await runAll(page);

  await page.request.post("/api/catalog", { multipart: { file: EURO_CATALOG }, failOnStatusCode: true });
  const { session } = await (await page.request.get("/api/session")).json();
  expect(session.settings.currency).toBe("EUR");
  await openPage(page, "/scenarios");
  await expect(page.getByRole("link", { name: "Scenarios" })).toBeVisible();
  expect(await runAll(page)).toEqual(first);

  const { quotes } = await (await page.request.get("/api/quotes")).json();
  expect(quotes).toHaveLength(2 * Object.keys(POINTS).length);
});
