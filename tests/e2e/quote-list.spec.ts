import { expect } from "@playwright/test";
import { openShop } from "../support/shop-catalog";
import { button, expectAccessible, test } from "./fixtures";
import { joinDesk } from "./join-desk";

test("the list keeps itself fresh, filters, keeps its filters, and is the manager's inbox", async ({
  page,
}) => {
  const desk = await openShop();
  await joinDesk(page, desk);
  await page.goto("/quotes");
  await expect(page.getByText("No quotes yet")).toBeVisible();

  await desk.quote("3 x PULLEY");
  await desk.edit(await desk.quote("10 x CLAMP"), { op: "set_line", lineId: "L1", discountPercent: 15 });
  await desk.sendToBuyer(await desk.start("4 x PULLEY"));
  const numbers = page.getByRole("table", { name: "Quotes" }).getByRole("link");
  await expect(numbers).toHaveText(["Q-1003", "Q-1002", "Q-1001"]);
  await expectAccessible(page);

  const search = page.getByRole("searchbox", { name: "Search quotes" });
  await search.fill("Pulley");
  await expect(numbers).toHaveText(["Q-1003", "Q-1001"]);
  await page.getByRole("combobox", { name: "Status" }).click();
  await page.getByRole("option", { name: "Sent" }).click();
  await expect(numbers).toHaveText(["Q-1003"]);
  await page.reload();
  await expect(search).toHaveValue("Pulley");
  await expect(numbers).toHaveText(["Q-1003"]);

  await search.fill("clamp");
  await button(page, "Clear the filters").click();
  await expect(search).toHaveValue("");
  await page.getByRole("tab", { name: "Waiting for me" }).click();
  await expect(numbers).toHaveText(["Q-1001"]);
  await button(page, "Manager").click();
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Approval inbox1");
  await expect(numbers).toHaveText(["Q-1002"]);
  await numbers.click();
  await expect(button(page, "Approve")).toBeVisible();
});

test("the back office pages through the items and searches them", async ({ page }) => {
  await page.goto("/back-office");
  const rows = page.getByRole("table", { name: "Items and stock" }).getByRole("row");
  await expect(rows).toHaveCount(51);
  await button(page, "Show more items").click();
  await expect(rows).toHaveCount(101);
  await page.getByRole("searchbox", { name: "Search items" }).fill("ucp205-16");
  await expect(rows.nth(1)).toContainText("Pillow block bearing UCP205-16");
  await expect(button(page, "Show more items")).toBeHidden();
});
