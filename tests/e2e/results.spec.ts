import { expect } from "@playwright/test";
import { accept, sent } from "../support/ordering";
import { openShop } from "../support/shop-catalog";
import { button, expectAccessible, expectToFit, field, region, test } from "./fixtures";
import { joinDesk } from "./join-desk";

test("the results claim nothing without quotes, and project a typed volume from those that there are", async ({
  page,
}) => {
  const desk = await openShop();
  await joinDesk(page, desk);
  await page.goto("/results");
  await expect(page.getByText("Nothing to measure yet")).toBeVisible();

  await accept(desk, await sent(desk, "1 x PUMP"));
  await desk.quote("3 x PULLEY\n5 x CLAMP\n5 x warp coil");
  await page.reload();
  await expect(region(page, "Needed nobody")).toContainText(/75%.*3 of 4.*Quotes\s*1 of 2/);
  await expect(region(page, "Win rate")).toContainText(/100%.*of 1 quote won or lost/);
  await expect(region(page, "Margin")).toContainText("Orders made 20.0%");
  await expect(region(page, "Simulated savings")).toContainText("No quote has been negotiated yet");

  const estimate = page.getByRole("status", { name: "Estimate" });
  await field(page, "Quotes a month").fill("1,200");
  await field(page, "Minutes per line today").fill("2.5");
  await expect(estimate).toContainText("240 hours a month freed");
  await expect(region(page, "What it would mean for you")).toContainText(/9,600 lines a month.*small sample/);
  await field(page, "Lines per quote").fill("lots");
  await expect(field(page, "Lines per quote")).toHaveAccessibleDescription("Enter a number.");
  await button(page, "Workspace").click();
  await expect(region(page, "Menu").getByRole("menu")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectAccessible(page);

  await page.setViewportSize({ width: 375, height: 740 });
  await page.reload();
  await expect(estimate).toContainText("240 hours");
  await expectToFit(page);
});
