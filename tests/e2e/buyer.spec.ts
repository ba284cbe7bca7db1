import { expect } from "@playwright/test";
import { until } from "../support/desk";
import { openShop } from "../support/shop-catalog";
import { button, expectAccessible, expectStatus, field, line, region, test } from "./fixtures";
import { joinDesk } from "./join-desk";

const openOffer = (page, quote) => page.goto(`/offers/${quote.offer.offerToken}`);

async function order(page, poNumber, total) {
  await button(page, "Accept and order").click();
  await field(page, "PO number").fill(poNumber);
  await button(page, `Order for ${total}`).click();
}

async function lapsedOffer(desk, request) {
  await desk.patch("/api/workspace", { holdMinutes: 0.02 });
  const offered = await desk.sendToBuyer(await desk.start(request));
  const offers = offered.negotiations.flatMap(({ award }) => award.purchases);
  const lapses = [offered.holdExpiresAt, ...offers.map(({ expiresAt }) => expiresAt)];
  await until(Date.now, (now) => lapses.every((lapse) => Date.parse(lapse) < now));
  expect(await desk.backOffice("holds")).toEqual([]);
  await desk.patch("/api/workspace", { holdMinutes: 15 });
  return offered;
}

test("the buyer accepts some lines, and the order arrives in the back office", async ({ page, context }) => {
  test.slow();
  const desk = await openShop();
  const draft = await desk.quote("20 x MOTOR\n3 x PULLEY");
  const quote = await desk.sendToBuyer(await desk.edit(draft, { op: "set_details", freight: "12.50" }));

  await openOffer(page, quote);
  await expectStatus(page, /Awaiting your answer.*\$3,236\.50/);
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", /noindex/);
  await expectAccessible(page);
  await expect(page.getByRole("link", { name: "Back to the desk" })).toBeHidden();
  expect(await context.cookies()).toEqual([]);

  const office = await context.newPage();
  await joinDesk(office, desk);
  await office.goto("/back-office?view=holds");
  await expect(office.getByRole("row", { name: /MOTOR/ }).getByRole("timer")).toHaveText(/^1\d:\d\d$/);
  await office.getByRole("tab", { name: "Sales Orders" }).click();
  await expect(office.getByText("No Sales Orders yet")).toBeVisible();

  await button(page, "Accept and order").click();
  await field(page, "PO number").fill("PO-77");
  await page.getByRole("checkbox", { name: /Cast pulley/ }).uncheck();
  await expectAccessible(page);
  await button(page, "Order for $3,212.50").click();
  await expectStatus(page, /Order confirmed.*\$3,212\.50.*PO-77/);
  await expect(line(page, 2)).toContainText("Not ordered");
  expect(await page.locator("body").innerText()).not.toMatch(/cost|margin|supplier/i);

  const arrived = office.getByRole("row", { name: /PO-77/ });
  await expect(arrived).toContainText("$3,212.50");
  await arrived.getByRole("button").click();
  await expect(office.getByRole("table", { name: /^Lines of/ }).getByRole("row")).toHaveText([
    /Item/,
    /Gear motor.*\sNorvik NM-90.*\$3,200\.00/,
    /Freight.*\$12\.50/,
  ]);
  await expectAccessible(office);
  await office.getByRole("tab", { name: "Supplier orders" }).click();
  const { records } = await desk.settled(quote.id);
  await expect(button(office, records.supplierOrders[0].orderNumber)).toBeVisible();

  await page.reload();
  await expect(page.getByRole("link", { name: "Back to the desk" })).toBeVisible();
});

test.describe("after every hold and offer has lapsed", () => {
  test("with the stock still there, the order goes through at the quoted price", async ({ page }) => {
    const desk = await openShop();
    const offered = await lapsedOffer(desk, "20 x MOTOR");
    await openOffer(page, offered);
    await order(page, "PO-1", "$3,200.00");
    await expectStatus(page, /Order confirmed/);
    expect(await desk.backOffice("sales-orders")).toMatchObject([{ otherRefNum: "PO-1", total: "3200.00" }]);

    await joinDesk(page, desk);
    await page.goto(`/quotes/${offered.id}`);
    const panel = region(page, "Negotiation");
    await expect(button(panel, "2 · In use")).toHaveAttribute("aria-pressed", "true");
    await button(panel, "1 · Earlier").click();
    await expect(panel).toContainText("No longer in use");
  });

  test("with the stock gone, nothing is ordered and the page says so", async ({ page }) => {
    const desk = await openShop();
    const offered = await lapsedOffer(desk, "5 x MOTOR");
    await desk.quote("5 x MOTOR");
    await openOffer(page, offered);
    await order(page, "PO-2", "$800.00");
    await expectStatus(page, /Under review.*nothing has been ordered/);
    await expect(button(page, "Accept and order")).toBeHidden();
    expect(await desk.backOffice("sales-orders")).toEqual([]);
    expect(await desk.read(offered.id)).toMatchObject({ status: "needs_input", poNumber: "PO-2" });
  });
});

test("formulas and markup stay text, and the buyer asks for a change and then declines", async ({ page }) => {
  const desk = await openShop();
  const nonStock = { op: "add_non_stock", quantity: 1, unitCost: "1", unitPrice: "5", leadDays: 2 };
  const draft = await desk.edit(
    await desk.quote("3 x PULLEY"),
    { ...nonStock, description: "=1+1" },
    { ...nonStock, description: "<b>x</b>" },
    { op: "set_details", notes: "</script><b>x</b>" },
  );
  await openOffer(page, await desk.sendToBuyer(draft));
  await expect(line(page, 2)).toContainText("=1+1");
  await expect(line(page, 3)).toContainText("<b>x</b>");
  await expect(region(page, "Notes")).toContainText("</script><b>x</b>");
  await expect(page.locator("b")).toHaveCount(0);

  await button(page, "Ask for a change").click();
  await field(page, "What should change?").fill("Can you do 7.50?");
  await button(page, "Send request").click();
  await expectStatus(page, /Change requested/);
  expect((await desk.settled(draft.id)).questions).toMatchObject([{ prompt: "Can you do 7.50?" }]);

  await button(page, "Decline").click();
  await button(page, "Decline the quote").click();
  await expectStatus(page, /Declined/);
});

test.describe("a link that does not stand", () => {
  test.use({ expectedErrors: /status of (404|410)/ });

  test("says why, also on a page that was opened before the revision", async ({ page }) => {
    const desk = await openShop();
    const offered = await desk.sendToBuyer(await desk.start("3 x PULLEY"));
    await openOffer(page, offered);
    await button(page, "Accept and order").click();
    await desk.edit(offered, { op: "set_line", lineId: "L1", quantity: 4 });
    await button(page, "Order for $24.00").click();
    await expect(page.getByText("This quote has been revised")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Quote not available" })).toBeAttached();

    for (const token of ["unknown", "%00"]) {
      expect((await page.goto(`/offers/${token}`))?.status()).toBe(404);
      await expect(page.getByText("There is no quote at this link")).toBeVisible();
    }
  });
});
