import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { erpTools } from "@/lib/contracts/erp";
import { addDays, dateIn } from "@/lib/domain/calendar";
import { ToolError } from "@/lib/platform/mcp/errors";
import { discover, erp, linesOf, mayOrder, mayWrite, newKey } from "./targets";

describe.skipIf(erp.builtIn)("the ERP", () => {
  const { call } = erp;
  let catalog, items, customers;
  beforeAll(async () => {
    ({ catalog, items, customers } = await discover());
  });

  test("pages its items, with none lost or repeated", async () => {
    const first = await call(erpTools.listItems, { catalog, limit: 2 });
    const cursor = first.nextCursor;
    const second =
      cursor === null ? [] : (await call(erpTools.listItems, { catalog, limit: 2, cursor })).items;
    expect([...first.items, ...second]).toEqual(items.slice(0, 4));
    expect(new Set(items.map(({ sku }) => sku)).size).toBe(items.length);
  });

  test("finds a customer by id, and nobody by an id that it lacks", async () => {
    const last = customers.slice(-1);
    const ids = [...last.map(({ id }) => id), newKey()];
    expect((await call(erpTools.listCustomers, { catalog, ids })).items).toEqual(last);
  });

  test("prices every line of a batch, for a walk-in and for a customer", async () => {
    for (const customerId of [null, customers[0]?.id ?? null]) {
      const lines = linesOf(items, 10);
      const priced = (await call(erpTools.priceLines, { catalog, customerId, lines })).lines;
      expect(priced.map(({ id }) => id).toSorted()).toEqual(lines.map(({ id }) => id).toSorted());
      const prices = priced.flatMap(({ price }) => price ?? []);
      expect(prices.length).toBeGreaterThan(0);
      // An average over brackets may be rounded to the cent.
      for (const { unitPrice, amount } of prices)
        expect(Math.abs(10 * Number(unitPrice) - Number(amount))).toBeLessThan(0.06);
    }
  });

  test("gives no price for an item that it lacks", async () => {
    const reply = await call(erpTools.priceLines, { catalog, lines: linesOf([{ sku: newKey() }]) }).catch(
      (error) => {
        if (!(error instanceof ToolError)) throw error;
      },
    );
    expect(reply?.lines[0]?.price ?? null).toBeNull();
  });

  describe.runIf(mayWrite)("writing", () => {
    const transaction = (externalId, quantity) => ({
      externalId,
      catalog,
      entity: customers.find(({ credit }) => credit.hold !== "on")?.id ?? null,
      tranDate: dateIn("UTC"),
      otherRefNum: "Contract test",
      terms: customers[0]?.terms ?? "",
      currency: "USD",
      shipAddress: "",
      message: "Made by a contract test",
      lines: [
        {
          item: items[0].sku,
          description: items[0].name,
          quantity,
          units: items[0].unit,
          price: "Custom",
          rate: "1.00",
          amount: `${quantity}.00`,
          costEstimate: null,
        },
      ],
    });
    const estimate = (externalId, sequence, quantity, status: any = "open") =>
      call(erpTools.upsertEstimate, {
        ...transaction(externalId, quantity),
        sequence,
        status,
        dueDate: addDays(dateIn("UTC"), 1),
      });

    test("holds stock once per externalId, and lets only a higher sequence change it", async () => {
      const externalId = newKey();
      const hold = async (sequence, lines) => {
        const reply = await call(erpTools.setHolds, { externalId, sequence, catalog, minutes: 2, lines });
        return reply.lines.flatMap(({ allocations }) => allocations.map(({ quantity }) => quantity));
      };
      onTestFinished(() => hold(4, []));
      const lines = linesOf(items.slice(0, 20));
      const held = await hold(2, lines);
      expect(held.length, "None of the first 20 items could be held").toBeGreaterThan(0);
      expect(Math.max(...held)).toBeLessThanOrEqual(1);
      expect(await hold(2, lines)).toEqual(held);
      expect(await hold(1, [])).toEqual(held);
      expect(await hold(3, [])).toEqual([]);
    });

    test("keeps one Estimate per externalId, and ignores a lower sequence", async () => {
      const externalId = newKey();
      onTestFinished(() => estimate(externalId, 4, 3, "voided"));
      const { tranId, total } = await estimate(externalId, 2, 2);
      expect(Number(total)).toBe(2);
      expect(await estimate(externalId, 1, 1)).toEqual({ tranId, total });
      const changed = await estimate(externalId, 3, 3);
      expect([changed.tranId, Number(changed.total)]).toEqual([tranId, 3]);
    });

    test.runIf(mayOrder)("makes one customer per externalId", async () => {
      const { priceLevels, terms } = await call(erpTools.listCustomers, { limit: 1 });
      const details = {
        externalId: newKey(),
        name: "Contract test",
        priceLevel: priceLevels[0],
        terms: terms[0],
      };
      const { id } = await call(erpTools.upsertCustomer, details);
      expect(await call(erpTools.upsertCustomer, details)).toMatchObject({ id, name: details.name });
    });

    test.runIf(mayOrder)("makes one Sales Order, however often it is sent", async () => {
      const externalId = newKey();
      const order = { ...transaction(externalId, 1), createdFrom: (await estimate(newKey(), 1, 1)).tranId };
      const made = await call(erpTools.upsertSalesOrder, order);
      expect(Number(made.total)).toBe(1);
      expect(await call(erpTools.upsertSalesOrder, order)).toEqual(made);
    });
  });
});
