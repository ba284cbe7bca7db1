import { expect } from "@playwright/test";
import { agentWith } from "../support/customer-agent";
import { button, expectAccessible, expectStatus, region, test } from "./fixtures";

test("a rep gives a customer's agent a token, answers its counter, and revokes the token", async ({
  page,
}) => {
  await page.goto("/settings");
  const panel = region(page, "Customers’ agents");
  await expect(panel.getByRole("checkbox")).toBeDisabled();
  await button(panel, "New token").click();
  await button(page, "Make the token").click();
  await expect(page.getByRole("alert").filter({ hasText: "Choose the customer" })).toBeVisible();
  await page.getByRole("combobox", { name: "Customer" }).click();
  await page.getByRole("option", { name: "Bexmoor Mechanical" }).click();
  await button(page, "Make the token").click();
  const agent = agentWith(new URL(page.url()).origin, await page.getByText(/^qwc_/).textContent());
  await button(page, "Done").click();
  await expect(panel.getByRole("rowheader")).toContainText("Bexmoor Mechanical");
  await expectAccessible(page);

  await button(page, "Manager")
    .or(page.getByRole("radio", { name: "Manager" }))
    .click();
  await panel.getByRole("checkbox").click();
  await expect
    .poll(async () => (await (await page.request.get("/api/session")).json()).session.settings.autoSend)
    .toBe(true);
  const task = await agent.reaches(await agent.ask("20 x BRG-6203-ZZ"), "open");
  await agent.reply(task, { action: "counter", discountPercent: 2 });

  await page.goto("/quotes");
  await page.getByRole("link", { name: task.quote }).click();
  await expectStatus(page, "Needs input");
  await expect(region(page, "Details")).toContainText("Their agent");
  await expect(page.getByRole("list", { name: "The buyer’s requests" })).toContainText(/2% off.*Margin/s);

  await page.goto("/settings");
  await button(panel, "Revoke Bexmoor Mechanical").click();
  await button(page.getByRole("dialog"), "Revoke").click();
  await expect(panel).toContainText("No customer has a token");
  expect((await agent.call("ListTasks")).status).toBe(401);
});
