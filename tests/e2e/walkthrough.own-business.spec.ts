import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { STEPS } from "@/lib/demo/walkthrough/contract";
import { DEMO_NAMES } from "../support/business";
import { pdfPages } from "../support/pdf-pages";
import { button, field, test } from "./fixtures";
import { importFile, step } from "./setup-page";

const CATALOG = `Kilbrack stock list;;;;;;
Code;Description;Cost;Price;Cork;Galway;Supplier
CY-180;Indirect hot water cylinder, 180 litre;310,00;489,00;2;1;Tolka Heating Ltd
EV-12;Expansion vessel, 12 litre;19,50;34,90;30;10;Tolka Heating Ltd
CP-25;Circulating pump 25-60;88,00;142,00;3;0;Tolka Heating Ltd
LV-22;Lever ball valve 22 mm;4,10;7,95;400;90;Suir Valves
LV-15;Lever ball valve 15 mm;2,90;5,60;500;0;Suir Valves
`;
const CUSTOMERS = `Account No,Company,Contact,Email,Price Level,Discount,Terms,Delivery Address,Their Part No,Our SKU
MUL01,Mulvey Mechanical,Orla Mulvey,orla@mulvey.example,Trade A,8%,30 days EOM,"4 Tanyard Lane, Mallow",MM-310,EV-12
MUL01,Mulvey Mechanical,,,,,,"St Brendan's School, Chapel Road, Fermoy",MM-311,LV-22
DAL02,Daly Homes,Con Daly,con@daly.example,,,COD,"19 Quay Street, Youghal",,
`;
const PRICES = `Our ref,Your code,List price,Net price
S-1,CY-180,€520.00,€352.00
S-2,CP-25,€160.00,€103.00
`;
const EMAIL = `From: Orla Mulvey <orla@mulvey.example>

Morning lads,

Hope the stocktake wasn't too painful. We won the school job, so could you price 14 of the 180 litre indirect hot water cylinders and 20 circulating pumps 25-60? We'll also need 35 x MM-310, and throw in 60 lever ball valves 22 mm.

Thanks a million,
Orla`;

function expectNoneOfTheDemo(text: string) {
  expect(text).not.toMatch(DEMO_NAMES);
  expect(text).not.toMatch(/\$\s?\d/);
}

/** With its placeholders, labels for screen readers and links, which a person may meet too. */
async function expectOwnPage(page, shows: string | RegExp) {
  await expect(page.locator("main")).toContainText(shows);
  expectNoneOfTheDemo(await page.locator("main").innerHTML());
}

async function setUp(page) {
  await page.goto("/setup");
  await field(page, "Company name").fill("Kilbrack Plumbing Supplies");
  await field(page, "Address").fill("7 Tramore Road\nCork T12 X4F2");
  for (const [label, typed] of Object.entries({ Currency: "EUR", Locale: "en-IE", "Time zone": "Dublin" })) {
    await page.getByRole("combobox", { name: label }).fill(typed);
    await page.getByRole("option", { name: typed }).first().click();
  }
  await button(page, "Save settings").click();
  await field(page, "Warehouse 1").fill("Cork");
  await field(page, "Warehouse 2").fill("Galway");
  await button(page, "Save warehouses").click();
  await expect(page.getByRole("navigation", { name: "Steps" })).toContainText(/EUR, Kilbrack.*Cork, Galway/);

  await importFile(step(page, "Catalog"), CATALOG, "5 items");
  await importFile(step(page, "Customers"), CUSTOMERS, "2 customers");
  await button(page, "Add the catalog’s vendors").click();
  await expect(page.getByRole("navigation", { name: "Steps" })).toContainText("2 simulated suppliers");
  await expect(step(page, "Suppliers")).toContainText("Saved");
  await button(page, "Add a supplier").click();
  await field(page, "Supplier 3 (simulated)").fill("Shannonside Trade");
  await importFile(
    step(page, "Suppliers"),
    PRICES,
    "2 prices",
    page.getByRole("group", { name: "Supplier 3" }),
  );
  await expectOwnPage(page, "Your business is set up.");
}

test("an Irish wholesaler is set up from three files, and nothing of the demo's shows on the way to an order", async ({
  page,
}) => {
  test.slow();
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  await setUp(page);

  await page.getByRole("link", { name: "Present the walkthrough" }).click();
  await button(page, "Set up").click();
  await field(page, "Your own request").fill(EMAIL);
  await expect(page.getByRole("dialog").getByRole("combobox")).toHaveText(/^From the e-mail/);
  await button(page, "Save and start over").click();
  await expectOwnPage(page, "stocktake");
  const steps = page.getByRole("navigation", { name: "Steps" });
  for (let position = 2; position <= STEPS.length; position++) {
    await button(steps, "Next").click();
    await expect(steps).toContainText(`Step ${position} of`);
    await expect(button(steps, "Working")).toBeHidden();
    await expectOwnPage(page, /\w/);
  }

  const saving = page.waitForEvent("download");
  await page.getByText("Save this run").click();
  const saved = readFileSync(await (await saving).path(), "utf8");
  expect(saved).toContain("Kilbrack Plumbing Supplies");
  expectNoneOfTheDemo(saved);

  const read = async (path) => (await page.request.get(path)).json();
  const { quoteId } = await read("/api/demo/walkthrough");
  const quote = await read(`/api/quotes/${quoteId}`);
  expect(quote).toMatchObject({
    status: "ordered",
    currency: "EUR",
    customer: { name: "Mulvey Mechanical" },
    lines: [
      { sku: "CY-180", quantity: 14 },
      { sku: "CP-25", quantity: 20 },
      { sku: "EV-12", quantity: 35, held: [{ warehouse: "Cork" }, { warehouse: "Galway" }] },
      { sku: "LV-22", quantity: 60 },
    ],
  });
  const offer = `/offers/${quote.offer.offerToken}`;
  const [{ text: pdf }] = await pdfPages(
    new Uint8Array(await (await page.request.get(`/api${offer}/pdf`)).body()),
  );
  expect(pdf).toMatch(/Kilbrack[^]*€/);
  expectNoneOfTheDemo(pdf);
  for (const path of [`/api${offer}/csv`, `/api/quotes/${quoteId}/email`])
    expectNoneOfTheDemo(await (await page.request.get(path, { failOnStatusCode: true })).text());

  const pages = {
    [offer]: "Mulvey Mechanical",
    "/quotes": "Mulvey Mechanical",
    "/quotes/new": "Take it from the request",
    "/catalog": "Expansion vessel",
    "/settings": "EUR",
    [`/quotes/${quoteId}`]: "in Cork",
    "/back-office": "Galway",
    "/connect": "Shannonside Trade",
  };
  for (const [path, shows] of Object.entries(pages)) {
    await page.goto(path);
    await expectOwnPage(page, shows);
    for (const tab of await page.getByRole("tablist").first().getByRole("tab").all()) {
      await tab.click();
      await expect(page.getByRole("status", { name: /^Loading/ })).toHaveCount(0);
      await expectOwnPage(page, /\w/);
    }
  }
});
