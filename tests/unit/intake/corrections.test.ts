import { expect, test } from "vitest";
import type { ColumnRole } from "@/lib/contracts/reading";
import { eml } from "./documents";
import { file, linesOf, read } from "./reading";
import { tabbed } from "./short-tables";

const roles: ColumnRole[] = ["description", "quantity", "quantity"];
const FIRST = "Item|Qty|Spare; Nut M8|40|4";

test.each([
  ["a later header that moves it", `${FIRST}; ; Item|Spare|Qty; Gun|1|6`],
  ["a later header that spells it otherwise", `${FIRST}; ; Item|Quantity|Spares|Price; Gun|6|1|9.50`],
  ["prose", `${FIRST}; Marsh Pumps Ltd; Continued; Item|Qty|Spare; Gun|6|1`],
])("a newly chosen quantity column takes over, also after %s", async (_, table) => {
  expect(await linesOf(tabbed(table), { choice: { roles } })).toEqual(["4: Nut M8", "1: Gun"]);
});

test("a section without the chosen column keeps its own quantities", async () => {
  const upload = file("list.tsv", tabbed(`${FIRST}; ; Item|Price|Qty; Gun|9.50|6`));
  expect(await linesOf(upload, { choice: { roles } })).toEqual(["4: Nut M8", "6: Gun"]);
});

test("the sheets can still be chosen when the chosen one has no table", async () => {
  const mail = eml("RFQ", [
    { type: "text/plain", content: "Also 6 x grease gun" },
    { type: "text/csv", name: "list.tsv", content: tabbed(FIRST) },
  ]);
  const { table } = await read(mail, { choice: { sheet: 0 } });
  expect(table).toEqual({ sheets: ["request.eml", "list.tsv"], sheet: 0, columns: [] });
});
