import { expect } from "@playwright/test";
import { PLUMBING } from "../support/business";
import { button, expectAccessible, expectToFit, field, test } from "./fixtures";
import { choose, chooseFile, importFile, step } from "./setup-page";

test("a column and a discount are corrected, a vendor is taken from the catalog, and a bad file is explained", async ({
  page,
}) => {
  await page.goto("/setup");
  await expect(
    page.getByText("Still the demo’s: company, warehouses, catalog, customers, and suppliers."),
  ).toBeVisible();
  await importFile(step(page, "Catalog"), PLUMBING.catalog, "9 items");

  const warehouses = step(page, "Warehouses");
  await field(warehouses, "Warehouse 1").fill("Hamilton");
  await field(warehouses, "Warehouse 2").fill("Sudbury");
  await button(warehouses, "Save warehouses").click();
  await warehouses.getByRole("link", { name: "import it again" }).click();
  await importFile(step(page, "Catalog"), PLUMBING.catalog, "9 items");
  await expect(warehouses).not.toContainText("import it again");

  const customers = step(page, "Customers");
  await chooseFile(customers, "Who;Level\nBirch & Co;Platinum\n");
  await expect(customers).toContainText("No column is headed as the customer's name");
  await choose(customers, "Read Who as", "Customer’s name");
  await field(customers, "Platinum").fill("lots");
  await button(customers, "Import 1 customer").click();
  await expect(customers).toContainText("Correct the marked discount first.");
  await field(customers, "Platinum").fill("12.5%");
  await expectAccessible(page);
  await button(customers, "Import 1 customer").click();
  await expect(customers.getByRole("table", { name: "First customers" })).toContainText("Birch & Co");

  const suppliers = step(page, "Suppliers");
  await button(suppliers, "Add the catalog’s vendors").click();
  await expect(suppliers).toContainText("Saved");
  await field(suppliers, "Supplier 2 (simulated)").fill("Laurentide");
  await chooseFile(suppliers.getByRole("group", { name: "Supplier 1" }), "SKU,Price\nXT-2,€9.00\n");
  await expect(suppliers).toContainText("The file's prices are in EUR");
  await button(suppliers, "Cancel").click();
  await expect(suppliers).toContainText("3 items from Laurentide Heating Ltd.");

  expect(await (await page.request.get("/api/business")).json()).toMatchObject({
    customers: { levels: [{ name: "Platinum", percentOff: 12.5 }] },
    suppliers: [{ name: "Kawartha Pipe & Valve", prices: null }, { name: "Laurentide" }],
  });
  await page.setViewportSize({ width: 375, height: 800 });
  await expectToFit(page);
  await expectAccessible(page);
});

test("a presenter is told of quotes that would keep the demo's names", async ({ page }) => {
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  await page.request.post("/api/quotes", { data: { text: "10 x hex bolts" }, failOnStatusCode: true });
  await page.goto("/setup");
  await expect(page.locator("main")).toContainText("has 1 quote with the demo’s names");
  await expect(button(page, "Erase the workspace")).toBeVisible();
});
