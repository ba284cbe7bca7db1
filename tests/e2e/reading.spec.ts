import { expect } from "@playwright/test";
import { button, expectAccessible, field, line, openQuote, region, test } from "./fixtures";

test("the rep sees how a request was read, and what stock and price a search finds", async ({ page }) => {
  const text =
    "Hi Sam,\n\nPlease quote 2 BRG-6203-ZZ and 3 VB-B62. No substitutes, <b>ever</b>.\n\nIda\nDunmarrow Dairy";
  await openQuote(page, { text });
  await expect(line(page, 1)).toContainText("Read and matched by a rule");
  await expect(region(page, "Details")).toContainText("Price level");
  await expect(region(page, "The customer also says")).toContainText("No substitutes, <b>ever</b>.");

  await button(page, "Add item").click();
  await page.getByRole("dialog").getByRole("combobox").fill("BRG-6205-2RS");
  await expect(page.getByRole("option").first()).toContainText(/\$[\d.]+ each\s*\d+ available/);

  await page.reload();
  await page.getByRole("tab", { name: "Request" }).click();
  await expect(page.getByRole("mark")).toHaveText(["2 BRG-6203-ZZ", "3 VB-B62"]);
  await expect(page.getByRole("group", { name: "The request’s text" })).toHaveText(text);
  await expectAccessible(page);
});

test("a bad line of vocabulary is named, and a good one is kept", async ({ page }) => {
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  await page.goto("/settings");
  await field(page, "Your own words").fill("whiz wheel = cut-off wheel\npookie");
  await button(page, "Save settings").click();
  await expect(region(page, "Vocabulary").getByRole("alert")).toContainText("Line 2, “pookie”");

  await field(page, "Your own words").fill("whiz wheel = cut-off wheel");
  await button(page, "Save settings").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  await expect(field(page, "Your own words")).toHaveValue("whiz wheel = cut-off wheel");
});
