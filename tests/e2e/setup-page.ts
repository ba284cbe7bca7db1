import { expect } from "@playwright/test";
import { button } from "./fixtures";

export const step = (page, title) => page.getByRole("region", { name: new RegExp(`^Step \\d: ${title}`) });

export async function choose(scope, label, option) {
  await scope.getByRole("combobox", { name: label }).click();
  await scope.page().getByRole("option", { name: option, exact: true }).click();
}

export const chooseFile = (scope, text) =>
  scope
    .locator("input[type=file]")
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

/** `found` is what the preview must count, as in "9 items". */
export async function importFile(section, text, found, chooser = section) {
  await chooseFile(chooser, text);
  await button(section, `Import ${found}`).click();
  await expect(section).toContainText(`${found} imported`);
}
