import { expect } from "@playwright/test";
import { button, expectAccessible, expectStatus, line, region, test } from "./fixtures";

const MAIL = [
  "From: Jo Marsh <jo@marsh.example>",
  "Subject: Bearings",
  "MIME-Version: 1.0",
  'Content-Type: multipart/mixed; boundary="part"',
  "",
  "--part",
  "",
  "Please quote the attached.",
  "--part",
  "Content-Type: text/csv",
  'Content-Disposition: attachment; filename="list.csv"',
  "",
  "Part,Qty,Wanted,Price,Amount",
  "BRG-6205-2RS,1,10,9.00,90.00",
  "BRG-6203-ZZ,2,20,6.00,120.00",
  "",
  "--part--",
].join("\r\n");

test("a reading in doubt is corrected by choosing another column, and the pickers stay", async ({ page }) => {
  const picker = (name) => page.getByRole("combobox", { name });
  async function choose(name, option) {
    await picker(name).click();
    await page.getByRole("option", { name: option }).click();
  }
  async function readAgain() {
    await button(page, "Read again").click();
    await expect(button(page, "Read again")).toBeHidden();
  }

  await page.goto("/quotes/new");
  const mail = { name: "request.eml", mimeType: "message/rfc822", buffer: Buffer.from(MAIL) };
  await page.getByLabel("Choose a file").setInputFiles(mail);
  await button(page, "Start the quote").click();
  await expect(region(page, "Questions")).toContainText("was read as 1 at 9.00, but its amount is 90.00");

  await button(page, "Compare with the request").click();
  await choose("Read Wanted as", "Quantity");
  await expect(picker("Read Qty as")).toHaveText("Not read");
  await expectAccessible(page);
  await readAgain();
  await expectStatus(page, "Ready to send");

  await choose("Sheet", "request.eml");
  await expect(picker("Read Wanted as")).toBeDisabled();
  await readAgain();
  await expect(region(page, "Columns")).toContainText("has no table");
  await expect(picker("Sheet")).toBeEnabled();
  await page.getByRole("tab", { name: "Quote" }).click();
  await expect(line(page, 1)).toContainText("10 each");
});
