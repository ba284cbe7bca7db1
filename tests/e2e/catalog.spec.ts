import { expect } from "@playwright/test";
import { expectAccessible, test } from "./fixtures";

const PRICE_LIST = `Lindqvist price list 2027;;
Art.-Nr.;Bezeichnung;Verkauf
LAG-6204;Kugellager 6204-2RS;1.234,50 €
LAG-6205;Kugellager 6205-2RS;9,80 €
LAG-6205;Kugellager 6205-ZZ;9,10 €
`;

test("a visitor previews a price list, corrects a column, imports it, quotes from it and undoes it", async ({
  page,
}) => {
  await page.goto("/catalog");
  const current = page.getByRole("region", { name: "Current catalog" });
  await expect(current).toContainText("all fictional");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "lager.csv", mimeType: "text/csv", buffer: Buffer.from(PRICE_LIST) });

  await page.getByRole("combobox", { name: "Read Verkauf as" }).click();
  await page.getByRole("option", { name: "Price", exact: true }).click();
  const preview = page.getByRole("table", { name: "Preview of the items" });
  await expect(preview).toContainText("€1,234.50");
  await expect(page.getByText("The workspace changes from USD to EUR")).toBeVisible();
  await page.getByRole("checkbox", { name: /Stock for 2 items/ }).check();
  await expect(preview).toContainText("Simulated");
  await expect(page.getByRole("button", { name: "Import 2 items" })).toBeEnabled();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Import 2 items" }).click();
  await expect(page.getByText("2 items imported")).toBeVisible();
  await expect(page.getByRole("table", { name: "Skipped rows" })).toContainText("duplicate of row 4");
  await expect(current).toContainText("€9.80");

  await page.getByRole("button", { name: "Quote a few of them" }).click();
  await expect(page.getByText("€12,345.00").first()).toBeVisible();

  await page.goto("/catalog");
  await page.getByRole("button", { name: "Undo import" }).click();
  await expect(current).toContainText("all fictional");
  await expect(current).not.toContainText("€");
});
