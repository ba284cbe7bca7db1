import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { openDesk } from "../support/desk";
import { openShop } from "../support/shop-catalog";
import { tell as setRequest, WALKTHROUGH, walkTo } from "../support/walkthrough";
import { button, expectAccessible, field, region, test } from "./fixtures";
import { joinDesk } from "./join-desk";

const STORY = [
  /A messy e-mail/,
  /One line is unclear.*5 of 6 lines/,
  /Stock is short\. What there is gets held/,
  /3 suppliers bargained/,
  /The award is split/,
  /A low margin needs approval.*\$9,320\.92.*19\.\d%/,
  /reply is lost, yet there is one Estimate.*1 Estimate for this quote: EST-5001/,
  /What the buyer sees.*for \$9,320\.92/,
  /The buyer counters.*from \$9,320\.92 to \$9,226\.12/,
  /The new quote goes out.*A manager approved.*Revision 2 comes to \$9,226\.12/,
  /The buyer accepts.*with PO-48213.*SO-7001, for \$9,226\.12/,
  /The floors are revealed.*won \d+\.\d%/,
  /From request to order.*5 of 6 lines needed nobody.*hours a month freed/,
];

const caption = (page) => page.getByRole("status", { name: "Caption" });
const steps = (page) => page.getByRole("navigation", { name: "Steps" });
const expectStep = (page, position) => expect(steps(page)).toContainText(`Step ${position + 1} of`);

async function press(page, key) {
  await expect(
    steps(page).getByRole("button", { name: /Right|Down/.test(key) ? "Next" : "Back" }),
  ).toBeEnabled();
  await page.keyboard.press(key);
}

async function open(page, desk) {
  await joinDesk(page, desk);
  await page.goto("/walkthrough");
}

/** Gives each step's caption. `atStep` runs once the step is on screen, and `next` leaves it. */
async function tell(
  page,
  story,
  { next = () => press(page, "ArrowRight"), atStep = async (_position) => {} } = {},
) {
  const captions: string[] = [];
  for (const [position, expected] of story.entries()) {
    if (position > 0) await next();
    await expectStep(page, position);
    await expect(caption(page)).toHaveText(expected);
    captions.push(await caption(page).textContent());
    await atStep(position);
  }
  return captions;
}

test("three runs have the same figures, through reloads, going back, double clicks and an import", async ({
  page,
}) => {
  const desk = await openDesk();
  await open(page, desk);
  const first = await tell(page, STORY, { atStep: () => expectAccessible(page) });

  await button(page, "Reset").click();
  const second = await tell(page, STORY, {
    async next() {
      await expect(button(page, "Next")).toBeEnabled();
      await button(page, "Next").dblclick({ delay: 60 });
    },
    async atStep(position) {
      await page.reload();
      await expect(caption(page)).toHaveText(first[position]);
      if (position === 0) return;
      await press(page, "ArrowLeft");
      await expectStep(page, position - 1);
      await press(page, "ArrowRight");
      await expect(caption(page)).toHaveText(first[position]);
    },
  });

  await page.request.post("/api/catalog", {
    multipart: {
      file: { name: "theirs.csv", mimeType: "text/csv", buffer: Buffer.from("sku,name,price\nA,Bolt,1") },
    },
    failOnStatusCode: true,
  });
  await button(page, "Start over").click();
  const third = await tell(page, STORY, {
    async next() {
      await expect(button(page, "Next")).toBeEnabled();
      for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down("PageDown");
      await page.keyboard.up("PageDown");
    },
  });

  expect(second).toEqual(first);
  expect(third).toEqual(first);
  expect(await desk.backOffice("estimates")).toHaveLength(1);
});

test("the notes stay in step, and a reload or a reset in mid-bargaining loses nothing", async ({
  page,
  context,
}) => {
  const desk = await openDesk({ pace: "demo" });
  await walkTo(desk, "stock");
  await open(page, desk);
  const [notes] = await Promise.all([context.waitForEvent("page"), button(page, "Notes").click()]);
  await expect(notes.getByRole("main")).toContainText("A hold keeps another rep");
  await expectAccessible(notes);

  await press(notes, "PageDown");
  await expect(caption(page)).toContainText("3 suppliers bargain, live");
  await page.reload();
  await expect(caption(page)).toContainText("The best award opened at");
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Working")).toBeDisabled();
  await expectStep(notes, 3);

  await button(page, "Reset").click();
  await expectStep(notes, 0);
  await desk.patch("/api/workspace", { pace: "instant" });
  await tell(page, STORY.slice(0, 6));
  await expect(caption(notes)).toHaveText(STORY[5]);
});

test("a prospect's brand and catalog, the file left behind, and erasing", async ({
  page,
  context,
}, testInfo) => {
  const name = "Vale <b>&</b> Sons";
  const desk = await openShop();
  await open(page, desk);
  await button(page, "Set up").click();
  await field(page, "Your own request").fill("2 x PUL");
  await page.getByRole("link", { name: "Set up the business" }).click();
  await field(page, "Company name").fill(name);
  await Promise.all([page.waitForResponse("/api/workspace"), page.keyboard.press("Enter")]);
  await field(page, "Colour").fill("ffd400");
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><rect width="4" height="1"/></svg>';
  await page
    .getByLabel("Choose a logo")
    .setInputFiles({ name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  await expect(button(page, "Remove the logo")).toBeVisible();
  await page.goto("/walkthrough");
  await button(page, "Set up").click();
  await button(page, "Write one from the catalog").click();
  await expect(field(page, "Your own request")).toHaveValue(/6\. \d+ \w+ leather work glove/);
  await button(page, "Put mine back").click();
  await expect(field(page, "Your own request")).toHaveValue("2 x PUL");
  await expectAccessible(page);

  const text = '2 x PULLEY\n\nThanks,\n<script>document.title = "ran"</script><img src=x>';
  await field(page, "Your own request").fill(text);
  await button(page, "Save and start over").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  // At the first step a reset changes nothing on screen, and a press before its reply is dropped.
  await Promise.all([page.waitForResponse(`${WALKTHROUGH}/reset`), button(page, "Reset").click()]);
  await expect(page.getByRole("banner")).toContainText(name);
  await expect(region(page, "Scene")).toContainText("<script>");
  await tell(page, [
    /A request comes in/,
    /Every line is clear/,
    /The stock is held.*None of them is short/,
    /No need to bargain/,
    /No award/,
    /No approval is needed.*\$18\.00/,
    /one Estimate/,
    /What the buyer sees/,
    /The buyer counters.*from \$18\.00 to \$17\.46/,
    /The new quote goes out/,
    /The buyer accepts.*\$17\.46/,
    /No floors to reveal/,
    /1 of 1 line needed nobody/,
  ]);
  await field(page, "Quotes a month").fill("900");
  await page.keyboard.press("ArrowLeft");
  await expect(caption(page)).toContainText("At 900 quotes a month, that is 315 hours a month freed");
  await expect.poll(() => desk.get(WALKTHROUGH)).toMatchObject({ workload: { quotesPerMonth: 900 } });

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save this run" }).click(),
  ]);
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  const { offer } = await desk.read((await desk.get(WALKTHROUGH)).quoteId);
  const source = readFileSync(path, "utf8");
  expect(source).not.toContain(offer.offerToken);
  expect(source).not.toMatch(/<script|href=|Bearer|eyJ[\w-]+\.eyJ/);

  const saved = await context.newPage();
  const requested: string[] = [];
  saved.on("request", (request) => requested.push(request.url()));
  await saved.goto(pathToFileURL(path).href);
  await expect(saved.getByRole("banner")).toHaveText(name);
  await expect(saved.getByRole("main")).toContainText(text);
  await expect(saved.getByRole("main")).toContainText(
    /Results.*315 hours.*\$17\.46.*imported catalog.*2 tries/s,
  );
  expect(
    await saved.getByRole("img").evaluate((logo: HTMLImageElement) => logo.naturalWidth),
  ).toBeGreaterThan(0);
  expect(requested).toEqual([saved.url()]);
  expect((await new AxeBuilder({ page: saved }).analyze()).violations).toEqual([]);
  await saved.close();

  await button(page, "Erase the workspace").click();
  await button(page, "Erase everything").click();
  await page.waitForURL("/");
  expect((await desk.send("GET", "/api/quotes")).status).toBe(401);
});

test("the presenter searches the catalog and types the rep's sentence, and the notes know both next time", async ({
  page,
}) => {
  const desk = await openShop();
  await setRequest(desk, "2 x CRATE\n3 x flux capacitor\n2 x PULLEY");
  await walkTo(desk, "unclear");
  await open(page, desk);
  await button(page, "Answer line 2").click();
  await page.getByRole("combobox", { name: "Search the catalog" }).fill("fuse");
  await page.getByRole("option", { name: /Cartridge fuse/ }).click();
  await expect(caption(page)).toContainText("Line 2 was settled by the rep");

  await walkTo(desk, "counter");
  await page.reload();
  await field(page, "The rep’s sentence").fill("pulleys to 5");
  // The first press only shows what the new sentence does.
  await page.keyboard.press("PageDown");
  await expect(caption(page)).toContainText("from $45.00 to $67.00");
  await press(page, "PageDown");
  await expect(caption(page)).toContainText("Revision 2 comes to $67.00");
  await expect(caption(page)).toContainText("Line 1 is not quoted");

  await desk.post(`${WALKTHROUGH}/reset`);
  await walkTo(desk, "stock");
  await page.goto("/walkthrough/notes");
  await expect(page.getByRole("main")).toContainText("answers “FUSE” for line 2, as in rehearsal");
});
