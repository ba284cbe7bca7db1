import { expect, test } from "vitest";
import { withPriceAndStock } from "@/lib/systems/price-and-stock";

const ITEMS: any[] = [{ sku: "A" }, { sku: "B", orderMultiple: 25 }];

async function search(listStock) {
  const calls: any[] = [];
  const erp = async ({ name }, { lines }) => {
    calls.push(name);
    if (name === "list_stock") return listStock();
    return { lines: lines.map(({ id, quantity }) => ({ id, price: { unitPrice: `${quantity}.00` } })) };
  };
  return { items: await withPriceAndStock({ erp } as any, ITEMS, {}), calls };
}

test.each([
  ["lacks list_stock", () => Promise.reject(new Error("No such tool"))],
  ["never answers it", () => new Promise(() => {})],
])("items keep their prices if the ERP %s", async (_, listStock) =>
  expect(await search(listStock)).toMatchObject({
    items: [
      { sku: "A", unitPrice: "1.00", available: null },
      { sku: "B", unitPrice: "25.00", available: null },
    ],
    calls: ["price_lines", "list_stock"],
  }),
);
