import { expect } from "@playwright/test";
import { hangNetSuite } from "../support/hanging-workspace";
import { openShop } from "../support/shop-catalog";
import { expectStatus, test } from "./fixtures";
import { joinDesk } from "./join-desk";

test("a quote that waits for a worker says so, and goes on by itself", async ({ page }) => {
  const desk = await openShop();
  await joinDesk(page, desk);
  const { quotes, release } = await hangNetSuite(desk, "1 x HUB", 18, 20_000);
  const note = page.getByRole("status").filter({ hasText: "The server is busy." });
  try {
    await page.goto(`/quotes/${quotes.at(-1)!.id}`);
    await expect(note).toBeVisible();
    await expect(page.getByText("The lines appear once the request is read")).toBeVisible();
  } finally {
    await release();
  }
  await expectStatus(page, /Ready/);
  await expect(note).toBeHidden();
});
