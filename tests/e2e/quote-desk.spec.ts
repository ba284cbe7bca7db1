import { expect } from "@playwright/test";
import { SUPPLIERS } from "../support/ordering";
import { sample } from "../support/samples";
import { button, expectAccessible, expectStatus, field, line, openQuote, region, test } from "./fixtures";

async function editLine(page, number, values) {
  await button(page, `Edit line ${number}`).click();
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("one quote goes through a question, an edit, approval, a second edit, approval, sending and acceptance", async ({
  page,
}) => {
  await openQuote(page, sample("unclear-line"));
  await button(page, "Buyer").click();
  await expect(page.getByRole("dialog", { name: "Nothing has been sent yet" })).toBeVisible();
  await page.keyboard.press("Escape");
  await button(region(page, "Questions"), /^Hex bolt M12 x 50/)
    .first()
    .click();
  await expectStatus(page, "Ready to send");

  await editLine(page, 1, { "Discount, %": "15" });
  await expect(region(page, "Next action")).toContainText("The discount is over 10% on line 1.");
  await expect(button(page, "Approve")).toBeHidden();
  await button(page, "Switch to manager").click();
  await button(page, "Approve").dblclick();
  await expectStatus(page, "Ready to send");

  await editLine(page, 3, { Quantity: "4", "Your unit price": "$21.50" });
  await expect(line(page, 3)).toContainText("$86.00");
  await expectStatus(page, "Needs approval");
  await button(page, "Approve").click();
  await button(page, "Send to buyer").click();
  await expectStatus(page, "Sent");
  await expect(region(page, "Records written")).toContainText(/Estimate.*B2B quote/);

  const link = await page.getByRole("link", { name: "Buyer’s page" }).getAttribute("href");
  await expect(page.getByRole("group", { name: "Act as" }).getByRole("link")).toHaveAttribute("href", link);
  await button(page, "Link and e-mail").click();
  expect(await field(page, "Message").inputValue()).toContain(link);
  await button(page, "Close").click();
  await button(page, "Download").click();
  const download = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "Quote as PDF" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);

  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Buyer’s page" }).click();
  const buyer = await opened;
  await button(buyer, "Accept and order").click();
  await buyer.getByRole("textbox", { name: "PO number" }).fill("PO-41");
  await button(buyer, /^Order for/).click();
  await expectStatus(buyer, /Order confirmed/);
  await buyer.close();
  await expectStatus(page, "Ordered");
  await expect(region(page, "Next action")).toContainText("PO-41");
  await expect(region(page, "Records written")).toContainText("Sales Order");
});

test("a quote that was sent back is revised, sent, and ordered in part by a recorded PO", async ({
  page,
}) => {
  await openQuote(page, sample("margin-approval"));
  await button(page, "Switch to manager").click();
  await button(page, "Send back").click();
  await field(page, "What should change?").fill("Raise line 1.");
  await button(page.getByRole("dialog"), "Send back").click();
  await expect(region(page, "Questions")).toContainText("Raise line 1.");

  await editLine(page, 1, { "Your unit price": "1,000" });
  await button(page, "Send to buyer").click();
  await button(page, "Record a PO").click();
  await field(page, "PO number").fill("PO-7");
  await page.getByRole("checkbox").last().uncheck();
  await button(page, "Place the order").click();
  await expect(region(page, "Next action")).toContainText("for $6,000.00");
  await expect(line(page, 2)).toContainText("Not ordered");
  await expect(region(page, "Summary")).toContainText("Order total$6,000.00");
  await page.goto("/quotes");
  await expect(page.getByRole("table", { name: "Quotes" })).toContainText("$6,000.00");
});

test("silent suppliers and unbought goods are each the rep's turn, on the page and in the list", async ({
  page,
}) => {
  await openQuote(page, { text: "2 x BRG-6205-2RS" });
  const setFaults = (...faults) => page.request.put("/api/demo/faults", { data: { faults } });
  await setFaults(...SUPPLIERS.map((system) => ({ system, kind: "fail" })));
  await editLine(page, 1, { Quantity: "4500" });
  await expect(region(page, "Questions")).toContainText("did not answer");
  await setFaults();
  await button(page, /^Ask the suppliers again/).click();
  await button(page, "Send to buyer").click();
  await button(page, "Record a PO").click();
  await field(page, "PO number").fill("PO-8");
  await button(page, "Place the order").click();
  await expect(region(page, "Next action")).toContainText("Ordered, but some goods are not bought");
  await expectAccessible(page);

  await page.goto("/quotes?waiting=true");
  await page
    .getByRole("row", { name: /Goods unbought/ })
    .getByRole("link")
    .click();
  await button(page, /^Leave them on backorder/).click();
  await expect(region(page, "Next action")).toContainText("The order is placed");
});

test("the pricing agent's question is answered, and a saving is passed on", async ({ page }) => {
  await openQuote(page, sample("tight-date"));
  await button(page, /^Accept delivery by .* landed$/).click();
  await expect(line(page, 1)).toContainText(/14 from \w+/);

  await openQuote(page, { text: "400 x BRG-6205-2RS" });
  await expect(line(page, 1)).toContainText("320 from");
  await button(page, /why this price/).click();
  const offer = button(page, /^Pass the saving on/);
  const [price] = /\$[\d.]+/.exec(await offer.textContent());
  await offer.click();
  await expect(button(page, /^Unit price, line 1/)).toHaveText(`Unit price, line 1: ${price}`);
});

test("a failed step says why, and resumes once the system is back", async ({ page }) => {
  await openQuote(page, sample("in-stock"));
  const setFaults = (...faults) => page.request.put("/api/demo/faults", { data: { faults } });
  await expectStatus(page, "Ready to send");
  await setFaults({ system: "netsuite", kind: "fail" });
  await button(page, "Send to buyer").click();
  await expectStatus(page, "Failed");
  await expect(region(page, "Next action")).toContainText("NetSuite failed to answer");

  await setFaults();
  await button(page, "Resume").click();
  await expectStatus(page, "Sent");
});

test("a hold lapses on screen and is taken again, and a cancelled quote is requoted", async ({ page }) => {
  await openQuote(page, sample("in-stock"), { holdMinutes: 0.05 });
  await expect(region(page, "Clocks")).toContainText("Lapsed");
  await page.request.patch("/api/workspace", { data: { holdMinutes: 90 } });
  await button(page, "Hold again").click();
  await expect(page.getByRole("timer")).toHaveText(/^1:[23]\d:\d\d left$/);
  await button(page, "Release").click();
  await expect(region(page, "Clocks")).toContainText("Released");

  await button(page, "Cancel quote").click();
  await button(page, "Cancel the quote").click();
  await button(page, "Requote").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Q-1002");
});
