import { expect } from "@playwright/test";
import { button, expectAccessible, field, test } from "./fixtures";

async function choose(page, name, typed) {
  await page.getByRole("combobox", { name }).fill(typed);
  await page.getByRole("option", { name: typed }).click();
}

test("settings show their effect, keep the typing through an error, and are saved", async ({ page }) => {
  await page.goto("/settings");
  const example = page.getByRole("group", { name: "Example" });
  await expect(example).toContainText("$12,345.60");

  await field(page, "Company name").fill("Nordhafen Technik");
  await choose(page, "Currency", "EUR · Euro");
  const currency = page.getByRole("combobox", { name: "Currency" });
  await currency.fill("zzz");
  await currency.press("Escape");
  await currency.press("Escape");
  await expect(currency).toHaveValue("EUR · Euro");
  await choose(page, "Locale", "de-DE");
  await choose(page, "Time zone", "Berlin");
  await expect(example).toContainText("12.345,60 €");
  await field(page, "Stock hold, in minutes").fill("2,5");
  await field(page, "Validity, in days").fill("400");
  await button(page, "Save settings").click();
  await expect(page.getByText("Enter a whole number of days, up to 365.")).toBeVisible();
  await expect(field(page, "Company name")).toHaveValue("Nordhafen Technik");
  await expectAccessible(page);

  await field(page, "Validity, in days").fill("14");
  await button(page, "Save settings").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  const { session } = await (await page.request.get("/api/session")).json();
  expect(session.settings).toMatchObject({
    companyName: "Nordhafen Technik",
    currency: "EUR",
    locale: "de-DE",
    timeZone: "Europe/Berlin",
    holdMinutes: 2.5,
    validDays: 14,
  });
  await page.reload();
  await expect(field(page, "Stock hold, in minutes")).toHaveValue("2,5");
});
