import { expect, test } from "vitest";
import { fileForm, openDesk } from "../support/desk";
import { openShop } from "../support/shop-catalog";

const first = async (desk, search, quoteId?) =>
  (await desk.get(`/api/catalog/items?${new URLSearchParams({ search, ...(quoteId && { quoteId }) })}`))
    .items[0];

test("a search gives the price, and the stock that is not held", async () => {
  const desk = await openShop();
  expect(await first(desk, "gear motor")).toMatchObject({ sku: "MOTOR", unitPrice: "160.00", available: 5 });
  await desk.quote("3 x MOTOR");
  expect(await first(desk, "gear motor")).toMatchObject({ available: 2 });
  expect(await first(desk, "timber crate")).toMatchObject({ unitPrice: null, available: 50 });
});

test("the price is that of the quote's customer, who may be named only by a sheet's title", async () => {
  const desk = await openDesk();
  const sheet = "Alderbrook Packaging - spares list,\nPart,Qty\nBRG-6205-2RS,1\nVB-B62,2\n";
  const quote = await desk.quote(fileForm("spares.csv", sheet));
  expect(quote.customer.name).toBe("Alderbrook Packaging");
  expect((await first(desk, "BRG-6205-2RS", quote.id)).unitPrice).toBe(quote.lines[0].unitPrice);
  expect((await first(desk, "BRG-6205-2RS")).unitPrice).not.toBe(quote.lines[0].unitPrice);
});

test("matches use the workspace's vocabulary", async () => {
  const desk = await openShop();
  const match = async () =>
    (await desk.post("/api/catalog/matches", { texts: ["slurper"] }))[0].candidates[0];
  expect(await match()).not.toBe("PUMP");
  await desk.patch("/api/workspace", { vocabulary: "slurper = drum pump" });
  expect(await match()).toBe("PUMP");
});
