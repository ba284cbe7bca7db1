import { expect, test } from "vitest";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";
import { read } from "./reading";
import { MESSAGES, SPREADSHEETS } from "./saved-as";

const REQUEST = [
  ["Line", "Part no", "Description", "Qty"],
  [1, "007412", "Threadlocker, 50 ml", 3],
  [2, null, "Grease gun & hose", 6],
  [3, "BV-12", 'Ball valve 1/2" Größe 2', 1200],
  [4, "1-2", "Air hose <10 bar", 62.5],
];

test.each(Object.entries({ ...SPREADSHEETS, ...MESSAGES }))(
  "a request reads the same as %s",
  async (_, save) => {
    const { lines, notices } = await read(await save(REQUEST));
    expect(
      lines.map((line) => [
        Number(line.customerLine),
        line.partNumbers[0] ?? null,
        line.description,
        line.requestedQuantity,
      ]),
    ).toEqual(REQUEST.slice(1));
    expect(notices).toEqual([]);
  },
);

const CATALOG = [
  ["SKU", "Name", "Manufacturer", "Price"],
  ["007412", "Threadlocker, 50 ml", null, 12.5],
  ["BV-12", 'Ball valve 1/2" Größe 2', "Marsh & Co", 1200],
  ["1-2", "Air hose <10 bar", "Norwick", 0.0052],
];

test.each(Object.entries(SPREADSHEETS))("a catalog reads the same as %s", async (_, save) => {
  const { items, skipped } = await readCatalog(await save(CATALOG), "USD");
  expect(
    items.map(({ sku, name, manufacturer, price }) => [sku, name, manufacturer || null, Number(price)]),
  ).toEqual(CATALOG.slice(1));
  expect(skipped).toEqual([]);
});
