import { expect } from "@playwright/test";
import { openShop } from "../support/shop-catalog";
import { button, expectAccessible, expectStatus, expectToFit, field, line, test } from "./fixtures";
import { joinDesk } from "./join-desk";

const cell = (page, name, number) => button(page, new RegExp(`^${name}, line ${number}:`));
const unsaved = (page) => page.getByRole("group", { name: "Unsaved figures" });

async function open(page, text, settings = {}) {
  const desk = await openShop();
  await desk.patch("/api/workspace", settings);
  const quote = await desk.quote(text);
  await joinDesk(page, desk);
  await page.goto(`/quotes/${quote.id}`);
  return { desk, quote };
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("figures are typed as in a spreadsheet, in the workspace's format, ahead of the server", async ({
  page,
}) => {
  const { desk, quote } = await open(page, "3 x HUB\n5 x CLAMP", { locale: "de-DE", currency: "EUR" });
  await cell(page, "Quantity", 1).focus();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(`/api/quotes/${quote.id}`, (route) => held.then(() => route.continue()));

  await page.keyboard.type("1.250");
  await press(page, "Tab");
  await page.keyboard.type("45,5");
  await press(page, "ArrowRight");
  await page.keyboard.type("2,25\n");
  await expect(cell(page, "Discount", 2)).toBeFocused();
  await press(page, "9", "Escape", "ArrowLeft", "Enter");
  await expect(field(page, "Unit price, line 2")).toHaveValue("1,00");
  await press(page, "Shift+Tab");
  await page.keyboard.type("3 boxes\n");
  await press(page, "F2", "Home", "Delete", "4");
  release();

  await expect(line(page, 1)).toContainText(/1\.250 each.*45,50\s€.*2,25%.*55\.595,31\s€/);
  await expect(line(page, 2)).toContainText("3 × box");
  await expect(field(page, "Quantity, line 2")).toHaveValue("4 boxes");
  await expect(field(page, "Quantity, line 2")).toBeFocused();
  await press(page, "ArrowUp", "ArrowRight", "Delete", "Enter");
  await expect(line(page, 1)).toContainText("47,833");
  expect(await desk.settled(quote.id)).toMatchObject({
    revision: 7,
    lines: [
      { quantity: 1250, repPrice: null, discountPercent: 2.25 },
      { quantity: 40, repPrice: null, discountPercent: 0 },
    ],
  });
});

test.describe("a figure that cannot be saved", () => {
  test.use({ expectedErrors: /status of (409|422)/ });

  test("stays in its cell, and says why", async ({ page }) => {
    const { desk, quote } = await open(page, "3 x PULLEY");
    await cell(page, "Discount", 1).click();
    await page.keyboard.type("120\n");
    await expect(field(page, "Discount, line 1")).toHaveAccessibleDescription(/Enter 0 to 100/);
    await expectAccessible(page);
    await press(page, "Escape", "ArrowLeft", "ArrowLeft");

    const quantity = field(page, "Quantity, line 1");
    await page.keyboard.type("2 drums\n");
    await expect(unsaved(page)).toContainText("is not sold in");
    await expect(quantity).toBeFocused();
    await page.getByRole("tab", { name: "History" }).click();
    await page.getByRole("tab", { name: "Quote" }).click();
    await expect(quantity).toHaveValue("2 drums");

    await quantity.fill("12");
    await desk.edit(quote, { op: "set_line", lineId: "L1", quantity: 30 });
    await expect(line(page, 1)).toContainText("$240.00");
    await press(page, "Enter");
    await expect(unsaved(page)).toContainText("Line 1: quantity 30");
    await expect(quantity).toHaveValue("12");
    await button(page, "Apply again").click();
    await expect(line(page, 1)).toContainText("12 each");
  });
});

test("on a phone, a tap elsewhere saves, unless that would withdraw the buyer's link", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  const { desk, quote } = await open(page, "3 x PULLEY");
  await expect(line(page, 1).getByText("Line 1", { exact: true })).toBeVisible();
  async function typeAndLeave(text) {
    await cell(page, "Quantity", 1).click();
    await page.keyboard.type(text);
    await page.getByRole("heading", { name: "Lines" }).click();
  }
  await typeAndLeave("4");
  await expect(line(page, 1)).toContainText("$32.00");

  await desk.sendToBuyer(quote);
  await expectStatus(page, "Sent");
  await typeAndLeave("5");
  await expect(unsaved(page)).toContainText("withdraws the buyer’s link");
  await expectToFit(page);
  expect((await desk.read(quote.id)).status).toBe("sent");
  await button(unsaved(page), "Save").click();
  await expect(line(page, 1)).toContainText("$40.00");
});

test("an edit to a long quote fetches one block of lines, and every line still shows", async ({ page }) => {
  const skus = Array.from({ length: 120 }, (_, index) => `P${index + 1}X`);
  const catalog = ["sku,name,cost,price,on_hand", ...skus.map((sku) => `${sku},Part,1,2,999`)].join("\n");
  const desk = await openShop({ catalog });
  const { id } = await desk.quote(skus.map((sku, index) => `${index + 1} x ${sku}`).join("\n"));
  await joinDesk(page, desk);
  await page.goto(`/quotes/${id}`);

  await button(page, "Next page").click();
  await cell(page, "Quantity", 60).focus();
  const saved = page.waitForResponse((response) => response.request().method() === "PATCH");
  await page.keyboard.type("333\n");
  expect((await (await saved).json()).lines).toHaveLength(50);

  const expected = skus.map((sku, index) => {
    const quantity = index === 59 ? 333 : index + 1;
    return new RegExp(`^${index + 1}\\D.*${sku}.*${quantity} each.*\\$${2 * quantity}\\.00`);
  });
  const rows = page.getByRole("table", { name: "Lines" }).locator("tbody").getByRole("row");
  await expect(rows).toHaveText(expected.slice(50, 100));
  await button(page, "Next page").click();
  await expect(rows).toHaveText(expected.slice(100));
  await button(page, "Previous page").dblclick();
  await expect(rows).toHaveText(expected.slice(0, 50));
});
