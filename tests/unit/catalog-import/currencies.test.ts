import { describe, expect, test } from "vitest";
import { read } from "./read";

const LISTS = {
  "a column for each": ["sku;name;price-EUR;price-GBP;cost-EUR;cost-GBP", "N-8;Nut;2.00;3.00;1.00;1.50"],
  "headings in two languages": [
    "sku;name;Preis (€);Price (£);EK (€);Cost (£)",
    "N-8;Nut;2.00;3.00;1.00;1.50",
  ],
  "signs only in the cells": ["sku;name;Price A;Price B;Cost A;Cost B", "N-8;Nut;€2.00;£3.00;€1.00;£1.50"],
  "both in one cell": ["sku;name;price;cost", "N-8;Nut;2,00 EUR,3.00 GBP;£1.50 / €1.00"],
  "a row for each": ["sku;name;price;cost;currency", "N-8;Nut;2.00;1.00;EUR", "N-8;Nut;3.00;1.50;GBP"],
};

describe.each(Object.entries(LISTS))("prices in two currencies, with %s", (_, lines) => {
  test.each([
    ["EUR", { price: "2.00", cost: "1.00" }],
    ["GBP", { price: "3.00", cost: "1.50" }],
  ])("in a workspace in %s", async (own, expected) => {
    const { items, currency, notes, skipped } = await read(lines, {}, own);
    expect([currency, items]).toMatchObject([own, [expected]]);
    const told = [...notes, ...skipped.map(({ reason }) => reason)];
    expect(told).toContainEqual(expect.stringMatching(/EUR.*GBP|GBP.*EUR/));
  });
});

test("without the workspace's currency, the first is read and a note names the others", async () => {
  const { currency, notes } = await read(LISTS["a column for each"]);
  expect(currency).toBe("EUR");
  expect(notes).toContain("The file has prices in EUR, GBP. Only those in EUR were read.");
});

test("an item that lacks the currency has no price", async () => {
  const { items } = await read(["sku;name;price", "N-8;Nut;2 EUR,3 USD", "B-8;Bolt;4 EUR"]);
  expect(items.map(({ price }) => price)).toEqual(["3.00", null]);
});

test.each(["Price;MSRP (USD)", "Price (EUR);Old price (USD)"])(
  "the workspace's currency does not promote the second of %s",
  async (headings) => {
    expect((await read([`sku;name;${headings}`, "N-8;Nut;2.00;3.00"])).items).toMatchObject([
      { price: "2.00" },
    ]);
  },
);
