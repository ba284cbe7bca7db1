import { expect, test } from "vitest";
import { withWarehouseColumns } from "@/lib/simulators/catalog-import/find-layout";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";

async function itemOf(text, warehouses: string[] = []) {
  const upload = { name: "list.csv", bytes: Buffer.from(`${text}\n`) };
  const refine = (layout) => withWarehouseColumns(layout, warehouses);
  return (await readCatalog(upload, "USD", {}, { refine })).items[0];
}

test("a vendor is the supplier, and so never shown as the brand, except in Shopify", async () => {
  expect(await itemOf("SKU,Name,Vendor\nB-1,Bolt,Ash Ltd")).toMatchObject({
    vendor: "Ash Ltd",
    manufacturer: null,
  });
  const fromShopify = await itemOf(
    "Handle,Title,Vendor,Variant SKU,Variant Price\nbolt,Bolt,Ash Ltd,B-1,2.00",
  );
  expect([fromShopify.vendor, fromShopify.manufacturer]).toEqual([undefined, "Ash Ltd"]);
});

test.each([
  ["On hand,Leeds North qty,Leeds,Leeds bin", "9,4,5,12", [5, 4]],
  ["Stock (Leeds North),Leeds reorder level", "4,50", [0, 4]],
  ["On hand,Leeds North", "9,4", [9, 4]],
])("the stock under %s is that of the warehouses named", async (headings, cells, onHand) => {
  const { stock } = await itemOf(`SKU,Name,${headings}\nB-1,Bolt,${cells}`, ["Leeds", "Leeds North"]);
  expect(stock.map((shelf) => shelf.onHand)).toEqual(onHand);
});
