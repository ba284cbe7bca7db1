import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

/** Any error in the console fails a test, unless it matches `expectedErrors`. */
export const test = base.extend<{ expectedErrors: RegExp | null; cleanConsole: void }>({
  expectedErrors: [null, { option: true }],
  cleanConsole: [
    async ({ context, expectedErrors }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use();
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Runs axe in both themes. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveClass(new RegExp(`\\b${colorScheme}\\b`));
    const { violations } = await new AxeBuilder({ page })
      // No page has a frame, so axe needs no second page to join their results in.
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  }
}

/** Gives the browser a workspace without the suppliers' delays, and opens a new quote in it. */
export async function openQuote(page, request, settings = {}) {
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  await page.request.patch("/api/workspace", { data: settings, failOnStatusCode: true });
  const reply = await page.request.post("/api/quotes", { data: request, failOnStatusCode: true });
  const { id } = await reply.json();
  await page.goto(`/quotes/${id}`);
  return `/api/quotes/${id}`;
}

/** Opens a page whose buttons are in its HTML, and waits until they work: it then asks for its session. */
export const openPage = (page, path) => Promise.all([page.waitForRequest("**/api/session"), page.goto(path)]);

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const line = (page, position) =>
  page.getByRole("table", { name: "Lines" }).getByRole("row").nth(position);
export const expectStatus = (page, status) =>
  expect(page.getByRole("status", { name: "Status" })).toHaveText(status, { timeout: 90_000 });
export const expectToFit = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
export const quoteCount = async (page) =>
  (await (await page.request.get("/api/quotes")).json()).quotes.length;
