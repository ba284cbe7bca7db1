import { expect } from "@playwright/test";
import { sent } from "../support/ordering";
import { openShop } from "../support/shop-catalog";
import { button, expectAccessible, expectStatus, field, region, test } from "./fixtures";

test.use({ expectedErrors: /status of 410/ });

test("a buyer who asks for a change and waits on the page is taken to the reply", async ({ page }) => {
  const desk = await openShop();
  const asked = await sent(desk, "3 x PULLEY");
  await page.clock.install();
  const poll = (locator) =>
    expect(async () => {
      await page.clock.fastForward(10_000);
      await expect(locator).toBeVisible({ timeout: 1000 });
    }).toPass();

  await page.goto(`/offers/${asked.offer.offerToken}`);
  await button(page, "Ask for a change").click();
  await field(page, "What should change?").fill("Make it 4");
  await button(page, "Send request").click();
  await expectStatus(page, /Change requested/);

  const draft = await desk.edit(await desk.settled(asked.id), { op: "set_line", lineId: "L1", quantity: 4 });
  await poll(page.getByText("is not sent yet"));
  const reply = await desk.sendToBuyer(draft);
  await poll(region(page, "What changed"));
  await expect(page).toHaveURL(`/offers/${reply.offer.offerToken}`);
  await expect(region(page, "What changed")).toContainText(
    /from 3 each to 4 each.*from \$24\.00 to \$32\.00/,
  );
  await expectAccessible(page);
});
