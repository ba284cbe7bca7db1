import { expect } from "@playwright/test";
import { openShop } from "../support/shop-catalog";
import { button, expectAccessible, expectStatus, field, line, region, test } from "./fixtures";
import { joinDesk } from "./join-desk";

test("a pasted chatty e-mail becomes a quote, and an instruction changes it", async ({ page }) => {
  await page.request.post("/api/workspaces", { data: { pace: "instant" } });
  await page.goto("/quotes/new");
  await field(page, "The customer’s request").fill(
    "Hi Sam, hope the move went well! Can you get me a price on 20 of the 6205 2RS bearings and maybe 5 B62 belts? Actually make the bearings 30.\n\nThx, Joe",
  );
  await button(page, "Start the quote").click();
  await expectStatus(page, "Ready to send");
  await expect(line(page, 1)).toContainText(/BRG-6205-2RS.*30 each/);
  await expect(line(page, 2)).toContainText(/VB-B62.*5 each/);
  await expect(line(page, 1)).toContainText("With “Actually make the bearings 30”");
  await expect(page.getByRole("table", { name: "Lines" })).not.toContainText("Joe");

  await page.setViewportSize({ width: 1440, height: 500 });
  await field(page, "Tell the agent what to change").fill("bearings to 16, drop the belts");
  await page.keyboard.press("Enter");
  await expect(region(page, "Instruction")).toContainText(/quantity 30 → 16.*Drop .*Read by the rules\./);
  await expect(button(region(page, "Instruction"), /^Apply/)).toBeInViewport({ ratio: 1 });
  await button(region(page, "Instruction"), /^Apply/).click();
  await expect(line(page, 1)).toContainText("16 each");
  await expect(page.getByRole("table", { name: "Lines" })).not.toContainText("VB-B62");
  await expectStatus(page, "Ready to send");
});

test("an instruction, a buyer's requests and a pasted reply each change the quote", async ({ page }) => {
  const desk = await openShop();
  const quote = await desk.quote("1 x PULLEY\n5 x CLAMP\n2 x HUB");
  await joinDesk(page, desk);
  await page.goto(`/quotes/${quote.id}`);
  await expectStatus(page, "Ready to send");
  const [box, input] = [region(page, "Instruction"), field(page, "Tell the agent what to change")];

  await test.step("by keyboard alone, while someone else edits", async () => {
    await page.keyboard.press("Control+k");
    await page.keyboard.type("add 2 flux capacitors\n");
    await expect(box).toContainText("This cannot be applied as written");
    await page.keyboard.press("Escape");
    await page.keyboard.type("pulleys to 3, drop the clamps\n");
    await expect(box).toContainText(/quantity 1 → 3.*Drop Hose clamp.*\$110\.67 → \$119\.67/);
    await expectAccessible(page);

    await desk.edit(quote, { op: "set_details", freight: "10" });
    await expect(box).toContainText(/The quote changed.*Freight: 10\.00.*→ \$129\.67/);
    await expectStatus(page, "Ready to send");
    await page.keyboard.press("Enter");
    await expect(page.getByText("Revision 3")).toBeVisible();
    await expect(line(page, 1)).toContainText("3 each");
    await expect(input).toBeEmpty();
  });

  await test.step("the buyer's requests", async () => {
    const { offer } = await desk.sendToBuyer(quote);
    for (const message of ["Please make it 4 pulleys", "Can we have 5% off the hubs?"])
      await desk.buyer.post(`/api/offers/${offer.offerToken}/request-change`, { message });
    const questions = region(page, "Questions");
    await expect(questions).toContainText(/3 → 4.*withdraws the buyer’s link.*Applying agrees to it/);
    await expectAccessible(page);
    await button(questions, "Apply").first().click();
    await expect(line(page, 1)).toContainText("4 each");
    await expect(questions).not.toContainText("4 pulleys");
    await button(questions, "Apply").click();
    await expectStatus(page, "Ready to send");
  });

  await test.step("a reply pasted as a new request", async () => {
    await page.goto("/quotes/new");
    await field(page, "The customer’s request").fill(
      `Subject: Re: ${quote.number}\n\nPlease make it 6 hubs.`,
    );
    await button(page, "Start the quote").click();
    await page.getByRole("link", { name: `Amend ${quote.number}` }).click();
    await expect(box).toContainText("quantity 2 → 6");
    await page.keyboard.press("Enter");
    await expect(line(page, 2)).toContainText("6 each");
    expect((await desk.get("/api/quotes")).quotes).toHaveLength(1);
  });
});
