import { describe, expect, onTestFinished, test } from "vitest";
import { STORE_QUOTE_STATUS, storeTools } from "@/lib/contracts/store";
import { addDays, dateIn } from "@/lib/domain/calendar";
import { discover, linesOf, mayWrite, newKey, store } from "./targets";

describe.skipIf(store.builtIn)("the store", () => {
  test("answers every line of a batch, for a walk-in and for a customer", async () => {
    const { catalog, items, customers } = await discover();
    const lines = linesOf(items);
    for (const customerId of [null, customers[0]?.id ?? null]) {
      const reply = await store.call(storeTools.getBuyerPrices, { catalog, customerId, lines });
      expect(reply.lines.map(({ id }) => id).toSorted()).toEqual(lines.map(({ id }) => id).toSorted());
    }
  });

  test.runIf(mayWrite)(
    "keeps one quote per externalId, which cannot be bought once it is withdrawn",
    async () => {
      const { catalog, items } = await discover(1);
      const [{ sku, name }] = items;
      const externalId = newKey();
      const write = (sequence, status, more = {}) =>
        store.call(storeTools.upsertQuote, {
          externalId,
          sequence,
          status,
          title: "Contract test",
          // A customer would see it at once.
          customerId: null,
          catalog,
          contact: { name: "Contract test", email: "contract-test@example.com" },
          expiredAt: addDays(dateIn("UTC"), 1),
          currency: "USD",
          notes: "",
          total: "1.00",
          lines: [{ sku, name, quantity: 1, basePrice: "1.00", discount: "0", offeredPrice: "1.00" }],
          ...more,
        });
      const withdraw = () =>
        write(3, STORE_QUOTE_STATUS.expired, { allowCheckout: false, expiredAt: addDays(dateIn("UTC"), -2) });
      onTestFinished(withdraw);
      const made = await write(1, STORE_QUOTE_STATUS.inProcess);
      expect(await write(1, STORE_QUOTE_STATUS.inProcess)).toEqual(made);
      expect(await write(2, STORE_QUOTE_STATUS.updatedByCustomer)).toEqual(made);

      expect(await withdraw()).toEqual(made);
      await write(2, STORE_QUOTE_STATUS.inProcess);
      await expect(store.call(storeTools.checkoutQuote, { externalId })).rejects.toThrow();
    },
  );
});
