import { expect, test } from "vitest";
import { storeTools } from "@/lib/contracts/store";
import { until } from "../support/desk";
import { accept, link, sent, setFaults } from "../support/ordering";
import { openShop } from "../support/shop-catalog";
import { connect } from "../support/simulators";

const canBuy = async ({ url, token }, { id }) =>
  (await connect(url, "bigcommerce", token))(storeTools.checkoutQuote, { externalId: id }).then(
    () => true,
    () => false,
  );

test("the store's copy cannot be bought once the offer is cancelled, declined, replaced or ordered", async () => {
  const desk = await openShop();
  const endings = {
    cancelled: (quote) => desk.act(quote, "cancel"),
    declined: (quote) => desk.buyer.post(`${link(quote)}/decline`, {}),
    ready: (quote) => desk.edit(quote, { op: "set_line", lineId: "L1", quantity: 4 }),
    ordered: (quote) => accept(desk, quote),
  };
  for (const [status, end] of Object.entries(endings)) {
    const quote = await sent(desk, "3 x PULLEY");
    expect(await canBuy(desk, quote), status).toBe(true);
    await end(quote);
    expect(await desk.settled(quote.id)).toMatchObject({ status, notices: [] });
    expect(await canBuy(desk, quote), status).toBe(false);
  }

  const [[order], [estimate]] = [await desk.backOffice("sales-orders"), await desk.backOffice("estimates")];
  expect(order).toMatchObject({ createdFrom: estimate.tranId, lines: [{ quantityCommitted: 3 }] });
  expect(order.externalId).not.toBe(estimate.externalId);
});

test("its contact is the customer's, else the sender, else the seller, and freight is its shipping", async () => {
  const desk = await openShop();
  const draft = await desk.quote({ text: "3 x PULLEY", customerId: "C-1001" });
  await desk.sendToBuyer(await desk.edit(draft, { op: "set_details", freight: "12.00" }));
  await sent(desk, "From: Jo Marsh <jo@marsh.example>\nSubject: Parts\n\n3 x PULLEY");
  await sent(desk, "3 x PULLEY");
  expect((await desk.backOffice("store-quotes")).toReversed()).toMatchObject([
    { contact: { name: "Dana Whitlock", email: "dana.whitlock@alderbrook.example" }, shipping: "12.00" },
    { contact: { name: "Jo Marsh", email: "jo@marsh.example" } },
    { contact: { name: "Harlow Industrial Supply", email: "quotes@harlow.example" } },
  ]);
});

test("a quote that the store refuses tells the rep each reason, and is ordered all the same", async () => {
  const desk = await openShop();
  await desk.patch("/api/workspace", { companyAddress: "4100 Foundry Road" });
  const draft = await desk.edit(await desk.quote("2.5 ft CHAIN"), {
    op: "add_non_stock",
    description: "Cutting to length",
    quantity: 1,
    unitPrice: "20.00",
    unitCost: "5.00",
    leadDays: 2,
  });
  const quote = await desk.sendToBuyer(draft);
  expect(quote).toMatchObject({ status: "sent", records: { storeQuote: null } });
  expect(quote.notices).toEqual([
    expect.stringMatching(/^The store has no copy.*needs a contact.*“Cutting to length”.*2\.5 × “CHAIN”/),
  ]);
  expect((await accept(desk, quote)).status).toBe("ordered");
  expect(await desk.backOffice("store-quotes")).toEqual([]);
});

test("when a revision is refused, the earlier one is withdrawn, even if the store was down for the edit", async () => {
  const desk = await openShop();
  const first = await sent(desk, { text: "3 x PULLEY", customerId: "C-1001" });
  await setFaults(desk, { system: "bigcommerce", tool: "upsert_quote", kind: "fail" });
  const second = await desk.sendToBuyer(await desk.edit(first, { op: "set_details", customerId: "C-1002" }));
  expect(await canBuy(desk, second)).toBe(true);

  await setFaults(desk);
  const { notices } = await until(
    () => desk.read(second.id),
    (quote) => !/tried again/.test(quote.notices.join()),
  );
  expect(notices).toEqual([expect.stringMatching(/earlier one is withdrawn.*company cannot change/)]);
  expect(await canBuy(desk, second)).toBe(false);
});
