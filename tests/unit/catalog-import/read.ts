import type { ImportChoices } from "@/lib/simulators/catalog-import/contract";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";

export const read = (lines: string[], choices: ImportChoices = {}, currency = "USD") =>
  readCatalog({ name: "list.csv", bytes: Buffer.from(`${lines.join("\n")}\n`) }, currency, choices);

/** Each item as "sku | name | price | on hand". */
export async function itemsOf(lines: string[]) {
  const { items } = await read(lines);
  return items.map(({ sku, name, price, stock }) =>
    [sku, name, price ?? "?", stock[0]?.onHand ?? "?"].join(" | "),
  );
}
