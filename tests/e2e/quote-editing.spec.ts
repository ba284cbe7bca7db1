import { expect } from "@playwright/test";
import { button, expectStatus, field, line, openQuote, region, test } from "./fixtures";

test.describe("a stale edit", () => {
  test.use({ expectedErrors: /status of 409/ });

  test("keeps the typing, shows what changed, and can be applied again", async ({ page }) => {
    const path = await openQuote(page, { text: "10 x BRG-6205-2RS" });
    await expectStatus(page, "Ready to send");
    await button(page, "Edit line 1").click();
    await field(page, "Note to the buyer").fill("Packed in fives");

    const { revision, lines } = await (await page.request.get(path)).json();
    await page.request.patch(path, {
      data: { revision, changes: [{ op: "set_line", lineId: lines[0].id, quantity: 30 }] },
    });
    await expect(page.getByText("Revision 2")).toBeVisible();
    await button(page, "Save").click();
    await expect(page.getByRole("dialog")).toContainText("Line 1: quantity 30");
    await expect(field(page, "Note to the buyer")).toHaveValue("Packed in fives");

    await button(page, "Apply again").click();
    await expect(line(page, 1)).toContainText("Packed in fives");
    await expect(line(page, 1)).toContainText("30 each");
  });
});

test("a second edit begun before the first has landed goes through", async ({ page }) => {
  const path = await openQuote(page, { text: "10 x BRG-6205-2RS\n10 x BRG-6203-ZZ" });
  await expectStatus(page, "Ready to send");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(path, (route) => held.then(() => route.continue()));

  for (const number of [1, 2]) {
    await button(page, `Edit line ${number}`).click();
    await expect(field(page, "Quantity")).toBeFocused();
    await page.keyboard.type(`${number}5\n`);
    await page.keyboard.press("Escape");
  }
  release();
  await expect(line(page, 1)).toContainText("15 each");
  await expect(line(page, 2)).toContainText("25 each");
});

test("unclear lines are settled by keyboard alone", async ({ page }) => {
  const text = "100 x hex bolt M12 x 50\nsome BRG-6205-2RS\n5 x flux capacitor\n3 x warp coil";
  await openQuote(page, { text });
  await expectStatus(page, "Needs input");
  const focusIsOn = (words) =>
    expect(page.getByRole("group", { name: words }).locator(":focus")).toBeVisible();
  await button(page, "Answer").press("Enter");

  await page.keyboard.press("2");
  await focusIsOn("some BRG-6205-2RS");
  await page.keyboard.type("2 dozen\n");
  await focusIsOn("flux capacitor");
  await page.keyboard.press("ArrowRight");
  await focusIsOn("warp coil");
  await page.keyboard.press("n");
  await focusIsOn("flux capacitor");
  await page.keyboard.type("/BRG-6203-ZZ");
  await expect(page.getByRole("option").first()).toContainText("BRG-6203-ZZ");
  await page.keyboard.press("Enter");

  await expect(region(page, "Next action")).toBeFocused();
  await expect(line(page, 1)).toContainText("Hex bolt M12 x 50");
  await expect(line(page, 2)).toContainText("24 each");
  await expect(line(page, 3)).toContainText("Ball bearing 6203-ZZ");
  await expect(line(page, 4)).toContainText("No bid");
});

test("every unclear line is left out at once", async ({ page }) => {
  await openQuote(page, { text: "5 x flux capacitor\n10 x BRG-6205-2RS\n3 x warp coil" });
  await button(page, "No bid on all").click();
  await button(page.getByRole("dialog", { name: "No bid on 2 unclear lines?" }), "No bid on all").click();
  await expectStatus(page, "Ready to send");
  await expect(region(page, "Lines").getByText("No bid")).toHaveCount(2);
});

test("items named like a formula or like markup stay text", async ({ page }) => {
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  const buffer = Buffer.from("sku,name,price,on_hand\nAA-100,=1+1,2.50,9\nAA-200,<b>x</b>,4.00,9\n");
  await page.request.post("/api/catalog", {
    multipart: { file: { name: "items.csv", mimeType: "text/csv", buffer } },
  });
  await page.goto("/quotes/new");
  await field(page, "The customer’s request").fill("2 x AA-100\n3 x AA-200");
  await button(page, "Start the quote").click();

  await expect(line(page, 1).getByText("=1+1", { exact: true })).toBeVisible();
  await expect(line(page, 2).getByText("<b>x</b>", { exact: true })).toBeVisible();
  await expect(page.locator("main b")).toHaveCount(0);
  await expect(region(page, "Summary")).toContainText(/Margin\s*Unknown/);
});

test("a rep adds the sender as a customer, then freight, an item and a non-stock line", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("/api/customers", (route) => held.then(() => route.continue()));
  await openQuote(page, {
    text: "From: Ida Brandt <ida@fernhill.example>\nSubject: Bearings\n\n10 x BRG-6205-2RS",
  });
  await button(page, "Edit details").click();
  await field(page, "Freight").fill("12,50");
  await button(page, "New customer").click();
  await expect(field(page, "E-mail")).toHaveValue("ida@fernhill.example");
  await field(page, "Company").fill("Fernhill Mills");
  await expect(button(page, "Add customer")).toBeDisabled();
  release();
  await button(page, "Add customer").click();
  await expect(page.getByRole("combobox", { name: "Customer" })).toHaveText("Fernhill Mills");
  await button(page, "Save").click();
  await expect(region(page, "Details")).toContainText("Fernhill Mills");
  await expect(region(page, "Lines")).toContainText(/Freight\s*\$12\.50/);

  await button(page, "Add item").click();
  await page.getByRole("combobox", { name: "Item" }).fill("BRG-6203-ZZ");
  await page.getByRole("option", { name: /BRG-6203-ZZ/ }).click();
  await field(page, "Quantity").fill("0");
  await button(page, "Add").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("above zero");
  await field(page, "Quantity").fill("4");
  await button(page, "Add").click();
  await expect(line(page, 2)).toContainText("4 each");

  await button(page, "Non-stock line").click();
  const typed = {
    Description: "Custom shim",
    Quantity: "3,000",
    "Lead time, days": "9",
    "Unit price": "47.833",
  };
  for (const [name, value] of Object.entries(typed)) await field(page, name).fill(value);
  await page.keyboard.press("Enter");
  await expect(line(page, 3)).toContainText("$143,499.00");
});

test("a file's columns are read another way, and a skipped row becomes a line", async ({ page }) => {
  const buffer = Buffer.from("Part,Qty,Spare\nBRG-6205-2RS,10,2\nBRG-6203-ZZ,20,4\nTotal,30,6\n");
  await page.goto("/quotes/new");
  await page.getByLabel("Choose a file").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await button(page, "Start the quote").click();
  await expect(line(page, 1)).toContainText("10 each");

  await button(page, "Review 1 skipped row").click();
  for (const [column, role] of [
    ["Qty", "Not read"],
    ["Spare", "Quantity"],
  ]) {
    await page.getByRole("combobox", { name: `Read ${column} as` }).click();
    await page.getByRole("option", { name: role }).click();
  }
  await button(page, "Read again").click();
  await expect(button(page, "Read again")).toBeHidden();
  await button(page, "Make it a line").click();
  await page.getByRole("tab", { name: "Quote" }).click();
  await expect(line(page, 1)).toContainText("2 each");
  await expect(line(page, 3)).toContainText("Total");
});
