import { expect } from "@playwright/test";
import { openShop } from "../support/shop-catalog";
import { button, expectAccessible, expectStatus, field, line, region, test } from "./fixtures";
import { joinDesk } from "./join-desk";

test("a manager sets the tax, the rep adds a discount and options, and the buyer picks one", async ({
  page,
}) => {
  test.slow();
  const desk = await openShop();
  const { id } = await desk.quote("5 x CLAMP\n2 x FUSE\nDeliver to the job site at 45 King St W, Toronto.");
  await joinDesk(page, desk, "manager");

  await page.goto("/settings");
  await field(page, "Tax rate, %").fill("130");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Enter 0 to 100.")).toBeVisible();
  await field(page, "Tax rate, %").fill("13");
  await page.keyboard.press("Enter");
  await expect(region(page, "Changes")).toContainText("Tax rate: none → 13%");

  await page.goto(`/quotes/${id}`);
  await expect(region(page, "Details")).toContainText("45 King St W, Toronto");
  await button(page, "Add options").click();
  await field(page, "Quantities").fill("50, 1,000");
  await page.keyboard.press("Enter");
  await expect(line(page, 3)).toContainText(/1b.*Option.*\$950\.00/);
  await button(page, "Add a discount").click();
  await expect(field(page, "Discount on every line, %")).toBeFocused();
  await page.keyboard.type("10");
  await page.keyboard.press("Enter");
  await expect(region(page, "Lines")).toContainText(
    /excluded\$20\.70Tax at 13%\$2\.69Total with tax\$23\.39/,
  );
  await expectAccessible(page);

  const { offer } = await desk.sendToBuyer({ id });
  await page.goto(`/offers/${offer.offerToken}`);
  await expectStatus(page, /\$23\.39Quote total, with \$2\.69 tax/);
  await expect(region(page, "Options")).toContainText(/1b.*Norvik NC-25.*10% off \$0\.95.*\$855\.00/);
  await button(page, "Accept and order").click();
  await page.getByRole("radio", { name: "1,000 each at $0.855" }).check();
  await expectAccessible(page);
  await button(page, "Order for $984.46").click();
  await expectStatus(page, /Order confirmed\$984\.46/);

  await page.goto(`/quotes/${id}`);
  await expect(line(page, 3)).toContainText("Picked option");
  await expect(region(page, "Lines")).toContainText("Accepted, with options$984.46");
});
