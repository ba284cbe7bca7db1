import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { buildSync } from "esbuild";
import { openDesk } from "../support/desk";
import { sample } from "../support/samples";
import { openShop } from "../support/shop-catalog";
import { button, expectStatus, field, region, test } from "./fixtures";
import { joinDesk } from "./join-desk";

const [hostScript] = buildSync({
  entryPoints: ["tests/e2e/app-host.ts"],
  bundle: true,
  write: false,
}).outputFiles;
const HOST_PAGE = `<!doctype html><html lang="en"><title>Assistant</title>
  <style>iframe { display: block; box-sizing: content-box; width: calc(100% - 2px); max-width: 44rem;
    border: 1px solid #8884; border-radius: 12px }</style><body>`;

/** `called` settles when the tool has returned. The host page is at the desk's origin, where its client may call. */
async function openCard(page, desk, name, input, hostContext = { theme: "light" }) {
  await page.route("/assistant", (route) => route.fulfill({ contentType: "text/html", body: HOST_PAGE }));
  await page.goto("/assistant");
  await page.addScriptTag({ content: hostScript.text });
  const called = page.evaluate((all) => window.showCard(...all), [desk.token, name, input, hostContext]);
  return { card: page.frameLocator("iframe"), called };
}

const heard = (page, what) => expect.poll(() => page.evaluate((name) => window.heard[name], what));

test("the card shows a quote, takes its answers, and follows it", async ({ page }) => {
  const desk = await openShop();
  const text = "3 x PULLEY\n2 pairs leather work gloves <b>large or medium</b>\n2 x CRATE";
  const { card, called } = await openCard(page, desk, "request_quote", { key: "k", text, waitSeconds: 50 });
  await called;
  await expectStatus(card, "Needs input");
  await expect(region(card, "Lines")).toContainText(/Cast pulley, 100 mm.*3 each at \$8\.00.*\$24\.00/);
  await expect(region(card, "Questions")).toContainText("<b>large or medium</b>");
  const { violations } = await new AxeBuilder({ page }).include(["iframe", "main"]).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

  await button(card, /Leather work glove, medium/).click();
  await field(card, "Unit price").fill("cheap");
  await button(card, "Use this").click();
  await expect(card.getByRole("alert")).toContainText("decimal");
  await field(card, "Unit price").fill("$12.50");
  await field(card, "Unit price").press("Enter");
  await expectStatus(card, "Needs approval");
  await expect(card.getByText("Total $59.00")).toBeVisible();
  await heard(page, "context").toContainEqual(expect.stringContaining("Q-1001"));

  const [{ id }] = (await desk.get("/api/quotes")).quotes;
  const quote = await desk.read(id);
  expect(quote.lines.map(({ sku }) => sku)).toEqual(["PULLEY", "GLOVE-M", "CRATE"]);
  await desk.sendToBuyer(quote);
  await expectStatus(card, "Sent");

  await card.getByRole("link", { name: "Open the quote" }).click();
  await heard(page, "links").toEqual([`${desk.url}/quotes/${id}`]);
  await joinDesk(page, desk);
  await page.goto(`${desk.url}/quotes/${id}`);
  await expectStatus(page, "Sent");
});

test("it shows the negotiation before the call returns, in the host's theme", async ({ page }) => {
  const desk = await openDesk();
  // The call cannot return while a supplier takes this long over its first round.
  const slow = { system: "tarn", kind: "slow", tool: "counter", delayMs: 6000, times: 1 };
  await desk.send("PUT", "/api/demo/faults", { faults: [slow] });
  const input = { key: "k", ...sample("supplier-down"), waitSeconds: 50 };
  const { card, called } = await openCard(page, desk, "request_quote", input, { theme: "dark" });
  await expect(region(card, "Negotiation")).toContainText(/Bargaining: \d of 5 rounds done.*Tarn/);
  await called;
  await expect(region(card, "Negotiation")).toContainText(/Awarded to.*simulated/);

  const body = card.locator("body");
  await expect(body).toHaveCSS("background-color", "rgb(20, 21, 25)");
  const variables = { "--color-background-primary": "light-dark(#faf9f5, #30302e)", "--font-sans": "serif" };
  await page.evaluate((styles) => window.bridge.setHostContext({ theme: "light", styles }), { variables });
  await expect(body).toHaveCSS("background-color", "rgb(250, 249, 245)");
  await expect(body).toHaveCSS("font-family", "serif");

  await page.setViewportSize({ width: 320, height: 800 });
  await expect.poll(() => body.evaluate((one) => one.scrollWidth <= window.innerWidth)).toBe(true);
});

test("it says why a call gave no quote", async ({ page }) => {
  const { card, called } = await openCard(page, await openDesk(), "get_quote", { quote: "Q-7" });
  await called;
  await expect(card.getByRole("alert")).toContainText('There is no quote "Q-7"');
});
