import { describe, expect, test } from "vitest";
import { fileForm, until } from "../support/desk";
import { download, pdfText, sheetRows } from "../support/documents";
import { accept, link, sent, supplierOrders } from "../support/ordering";
import { openShop } from "../support/shop-catalog";

async function lapsedOffer(desk, request) {
  await desk.patch("/api/workspace", { holdMinutes: 0.02 });
  const offered = await sent(desk, request);
  const lapses = offered.negotiations.flatMap(({ award }) =>
    award.purchases.map(({ expiresAt }) => expiresAt),
  );
  await until(
    () => new Date().toISOString(),
    (now) => [offered.holdExpiresAt, ...lapses].every((lapse) => lapse < now),
  );
  expect(await desk.backOffice("holds")).toEqual([]);
  await desk.patch("/api/workspace", { holdMinutes: 15 });
  return offered;
}

describe("sending", () => {
  test("nothing is written outside before it, and sending again updates the same two records", async () => {
    const desk = await openShop();
    const ready = await desk.quote("3 x PULLEY");
    expect(await desk.backOffice("store-quotes")).toEqual([]);

    const first = await desk.sendToBuyer(ready);
    expect(first.status).toBe("sent");
    const edited = await desk.edit(first, { op: "set_line", lineId: "L1", quantity: 4 });
    expect((await desk.buyer.send("POST", `${link(first)}/accept`, {})).status).toBe(410);
    expect(await desk.backOffice("store-quotes")).toMatchObject([{ status: 5 }]);
    expect((await desk.send("GET", `/api/quotes/${first.id}/email`)).status).toBe(409);

    const second = await desk.sendToBuyer(edited);
    expect(await desk.backOffice("estimates")).toMatchObject([
      { tranId: first.records.estimate, total: "32.00", status: "open" },
    ]);
    expect(await desk.backOffice("store-quotes")).toMatchObject([
      { quoteNumber: first.records.storeQuote, total: "32.00", status: 2 },
    ]);
    expect((await desk.buyer.send("GET", link(first))).status).toBe(410);
    expect(await desk.buyer.get(link(second))).toMatchObject({ status: "open", total: "32.00" });
    expect((await desk.get(`/api/quotes/${second.id}/email`)).body).toContain(second.offer.buyerUrl);
  });

  test("all that the rep set reaches the PDF, the Estimate and the order", async () => {
    const desk = await openShop();
    await desk.patch("/api/workspace", { currency: "EUR", locale: "de-DE", paperSize: "A4" });
    const [priceLevel] = (await desk.get("/api/customers")).priceLevels;
    const customer = await desk.post("/api/customers", {
      name: "Müller Förderbau",
      contact: "Ina Roth",
      shipTo: "Werkstraße 4",
      terms: "Net 45",
      priceLevel,
    });
    const edited = await desk.edit(
      await desk.quote("3000 pcs HUB\n2 pairs GLOVE-L"),
      {
        op: "set_details",
        customerId: customer.id,
        reference: "RFQ-77",
        notes: "Dock 2 only",
        freight: "12.5",
      },
      { op: "set_line", lineId: "L2", sku: "GLOVE-M", substitute: true },
      {
        op: "add_non_stock",
        description: "Custom bracket",
        quantity: 2,
        unitCost: "10",
        unitPrice: "30",
        leadDays: 9,
      },
    );
    const quote = await accept(desk, await desk.sendToBuyer(edited), { poNumber: "PO-1" });
    expect(quote).toMatchObject({ status: "ordered", total: "143581.50" });

    const pdf = await pdfText(desk, `/api/quotes/${quote.id}`);
    for (const words of [
      "Müller Förderbau",
      "Werkstraße 4",
      "Net 45",
      "RFQ-77",
      "Dock 2 only",
      "Custom bracket",
      "143.499,00",
      "€",
    ]) {
      expect(pdf).toContain(words);
    }
    const record = {
      entity: customer.id,
      terms: "Net 45",
      currency: "EUR",
      shipAddress: "Werkstraße 4",
      message: "Dock 2 only",
      total: "143581.50",
      lines: [
        { item: "HUB", rate: "47.833", amount: "143499.00" },
        { item: "GLOVE-M", description: expect.stringContaining("Substitute for: GLOVE-L") },
        { item: null, description: "Custom bracket", costEstimate: "20.00" },
        { description: "Freight", amount: "12.50" },
      ],
    };
    expect(await desk.backOffice("estimates")).toMatchObject([
      { ...record, otherRefNum: "RFQ-77", status: "processed" },
    ]);
    expect(await desk.backOffice("sales-orders")).toMatchObject([
      { ...record, otherRefNum: "PO-1", createdFrom: quote.records.estimate },
    ]);
  });

  test("nothing that a buyer can reach names a cost, a margin or a supplier", async () => {
    const desk = await openShop();
    const quote = await sent(desk, "37 x MOTOR\n7 x HUB");
    const [{ award, suppliers }] = quote.negotiations;
    expect(award.purchases.length).toBeGreaterThan(0);
    const secrets = [
      ...suppliers.flatMap(({ supplier, name }) => [supplier, name]),
      ...award.purchases.flatMap(({ lines }) =>
        lines.flatMap((line) => [line.partNumber, line.unitPrice, line.amount]),
      ),
      ...quote.lines.flatMap(({ cost, marginPercent }) => [cost, marginPercent]),
      quote.marginPercent,
      "81.53",
      "21.377",
    ];

    const reachable = async () =>
      Object.entries({
        api: JSON.stringify(await desk.buyer.get(link(quote))),
        pdf: await pdfText(desk.buyer, link(quote)),
        csv: JSON.stringify(await sheetRows(desk.buyer, link(quote), "csv")),
        xlsx: JSON.stringify(await sheetRows(desk.buyer, link(quote), "xlsx")),
        email: JSON.stringify(await desk.get(`/api/quotes/${quote.id}/email`)),
        store: JSON.stringify(await desk.backOffice("store-quotes")),
        page: new TextDecoder().decode(await download(desk.buyer, `/offers/${quote.offer.offerToken}`)),
      });
    const whileOpen = await reachable();
    await accept(desk, quote);
    for (const [place, text] of [...whileOpen, ...(await reachable())]) {
      const words = text.replaceAll(/(?<=\d),(?=\d{3})/g, "");
      // Each place shows the price, so the search is of the real thing.
      expect(words, place).toContain(place === "email" ? quote.total : "47.833");
      // A style's margin and a random token are no leak, so only whole words count.
      expect(words, place).not.toMatch(
        /(?<![\w-])((unit|landed)?cost|margin(Percent)?|suppliers?)(?![\w-]|:0)/i,
      );
      for (const secret of secrets) {
        expect(words, place).not.toMatch(
          new RegExp(`(?<![\\w.-])${secret.replaceAll(".", "\\.")}(?![\\w-])`, "i"),
        );
      }
    }
    const headers = { Authorization: `Bearer ${quote.offer.offerToken}` };
    expect((await desk.buyer.send("GET", `/api/quotes/${quote.id}`, undefined, headers)).status).toBe(401);
  });
});

describe("the buyer's answer", () => {
  test("acceptance makes one Sales Order, commits the stock and orders the firm offers", async () => {
    const desk = await openShop();
    const offered = await sent(desk, "20 x MOTOR");
    expect(await supplierOrders(desk)).toEqual([]);
    const quote = await accept(desk, offered, { poNumber: "PO-9" });

    expect(quote).toMatchObject({ status: "ordered", poNumber: "PO-9", holdExpiresAt: null });
    expect(quote.negotiations).toHaveLength(1);
    expect(await desk.backOffice("sales-orders")).toMatchObject([
      { total: offered.total, lines: [{ quantityCommitted: 5 }] },
    ]);
    expect(await supplierOrders(desk)).toHaveLength(quote.negotiations[0].award.purchases.length);
    expect(await desk.backOffice("holds")).toEqual([]);
    expect(await desk.buyer.get(link(offered))).toMatchObject({
      status: "ordered",
      order: { number: quote.records.salesOrder.number },
    });
    expect((await desk.buyer.send("POST", `${link(offered)}/decline`, {})).status).toBe(409);
    expect((await desk.send("POST", `/api/quotes/${quote.id}/cancel`, {})).status).toBe(409);
  });

  test("goods that a supplier has since sold to another order are sourced again before the Sales Order", async () => {
    const desk = await openShop();
    const [first, second] = [await sent(desk, "90000 x MOTOR"), await sent(desk, "90000 x MOTOR")];
    expect(second.lines[0].fills).not.toEqual([]);
    await accept(desk, first);
    expect(await accept(desk, second)).toMatchObject({
      status: "ordered",
      lines: [{ fills: [], backordered: 90_000 }],
      records: { supplierOrders: [] },
    });
  });

  test("accepting some lines orders those alone", async () => {
    const desk = await openShop();
    const offered = await sent(desk, "20 x MOTOR\n3 x PULLEY");
    expect((await desk.buyer.send("POST", `${link(offered)}/accept`, { lineIds: ["L9"] })).status).toBe(422);
    const quote = await accept(desk, offered, { lineIds: ["L2"] });
    expect(quote.records).toMatchObject({ salesOrder: { total: "24.00" }, supplierOrders: [] });
    expect((await desk.quote("5 x MOTOR")).lines[0].short).toBe(0);
  });

  test("the rep records a PO that came by e-mail", async () => {
    const desk = await openShop();
    const quote = await desk.act(await sent(desk, "3 x PULLEY"), "record-order", { poNumber: "4500012" });
    expect(quote.status).toBe("ordered");
    expect(await desk.backOffice("sales-orders")).toMatchObject([{ otherRefNum: "4500012" }]);
  });

  test("edits and cancels get 409 while the order is being placed", async () => {
    const desk = await openShop();
    const offered = await lapsedOffer(desk, "20 x MOTOR");
    await desk.patch("/api/workspace", { pace: "demo" });
    expect((await desk.buyer.post(`${link(offered)}/accept`, {})).status).toBe("confirming");

    const edit = { revision: offered.revision, changes: [{ op: "drop_line", lineId: "L1" }] };
    const path = `/api/quotes/${offered.id}`;
    for (const reply of [
      await desk.send("PATCH", path, edit),
      await desk.send("POST", `${path}/cancel`, {}),
    ]) {
      expect([reply.status, reply.body.detail]).toEqual([409, expect.stringContaining("being placed")]);
    }
    await desk.patch("/api/workspace", { pace: "instant" });
    expect((await desk.settled(offered.id)).status).toBe("ordered");
  });

  test("declining releases the holds and closes the records, and a requote starts afresh", async () => {
    const desk = await openShop();
    const offered = await sent(desk, "20 x MOTOR");
    await desk.buyer.post(`${link(offered)}/decline`, { reason: "Too late" });
    const declined = await desk.settled(offered.id);
    expect(declined.status).toBe("declined");
    expect(await desk.backOffice("holds")).toEqual([]);
    expect(await desk.backOffice("estimates")).toMatchObject([{ status: "closed" }]);
    const withdrawals = (await desk.eventsOf(declined)).filter(
      ({ tool, caller }) => tool === "withdraw" && caller === "quoting",
    );
    expect(new Set(withdrawals.map(({ server }) => server))).toEqual(
      new Set(offered.negotiations[0].award.purchases.map(({ supplier }) => supplier)),
    );

    const again = await desk.settled((await desk.post(`/api/quotes/${offered.id}/requote`)).id);
    expect(again).toMatchObject({ number: "Q-1002", total: offered.total, offer: null });

    for (const [row, total] of [
      ["MOTOR,Gear motor,170.00,50", "3400.00"],
      ["OTHER,Something else,1.00,50", offered.total],
    ]) {
      await desk.post("/api/catalog", fileForm("new.csv", `sku,name,price,on_hand\n${row}\n`));
      expect((await desk.settled((await desk.post(`/api/quotes/${offered.id}/requote`)).id)).total).toBe(
        total,
      );
    }
  });

  test("a request for a change goes to the rep, who may keep the offer", async () => {
    const desk = await openShop();
    const offered = await sent(desk, "3 x PULLEY");
    await desk.buyer.post(`${link(offered)}/request-change`, { message: "Can you do 7.50?" });
    const [question] = (await desk.settled(offered.id)).questions;
    expect(question).toMatchObject({ kind: "buyer_change", prompt: "Can you do 7.50?" });
    expect(await desk.backOffice("store-quotes")).toMatchObject([{ status: 2, allowCheckout: true }]);

    expect((await desk.act(offered, "answers", { questionId: question.id, optionId: "keep" })).status).toBe(
      "sent",
    );
    expect((await accept(desk, offered)).status).toBe("ordered");
  });

  test("a quote valid until today is accepted", async () => {
    const desk = await openShop();
    // Wherever it is nearest noon, so that the day cannot end during the test.
    const hoursEast = 12 - new Date().getUTCHours();
    await desk.patch("/api/workspace", {
      validDays: 0,
      timeZone: `Etc/GMT${hoursEast > 0 ? "-" : "+"}${Math.abs(hoursEast)}`,
    });
    const offered = await sent(desk, "3 x PULLEY");
    const { issuedOn, validUntil } = await desk.buyer.get(link(offered));
    expect(validUntil).toBe(issuedOn);
    expect((await accept(desk, offered)).status).toBe("ordered");
  });
});

describe("acceptance after every hold and offer has lapsed", () => {
  test("with the stock still there, it holds and sources again and orders at the quoted price", async () => {
    const desk = await openShop();
    const offered = await lapsedOffer(desk, "20 x MOTOR");
    const quote = await accept(desk, offered);
    expect(quote.negotiations.map(({ current }) => current)).toEqual([false, true]);
    expect(quote.records.salesOrder.total).toBe(offered.total);
    expect(quote.records.supplierOrders.every(({ orderNumber }) => orderNumber)).toBe(true);
    expect(await desk.backOffice("sales-orders")).toMatchObject([{ lines: [{ quantityCommitted: 5 }] }]);
  });

  test("with the stock gone and time to buy it in, it still orders at the quoted price", async () => {
    const desk = await openShop();
    const offered = await lapsedOffer(desk, { text: "5 x MOTOR", needBy: "2199-01-01" });
    await desk.quote("5 x MOTOR");
    const quote = await accept(desk, offered);
    expect(quote).toMatchObject({
      status: "ordered",
      lines: [{ short: 5 }],
      records: { salesOrder: { total: "800.00" } },
    });
    expect(quote.records.supplierOrders.length).toBeGreaterThan(0);
  });

  test("with the stock gone and the date lost, it goes back to the rep with the PO number", async () => {
    const desk = await openShop();
    const offered = await lapsedOffer(desk, "5 x MOTOR");
    await desk.quote("5 x MOTOR");
    const returned = await accept(desk, offered, { poNumber: "PO-3" });
    expect(returned).toMatchObject({
      status: "needs_input",
      poNumber: "PO-3",
      questions: [{ kind: "order_returned" }],
    });
    expect(returned.questions[0].prompt).toContain("can no longer ship");
    expect(await desk.backOffice("sales-orders")).toEqual([]);
    expect((await desk.buyer.get(link(offered))).status).toBe("under_review");
    expect((await desk.buyer.send("POST", `${link(offered)}/accept`, {})).status).toBe(409);

    expect(await accept(desk, await desk.sendToBuyer(returned))).toMatchObject({
      status: "ordered",
      poNumber: "PO-3",
    });
  });

  test("with the stock gone and the margin lost, it goes back to the rep", async () => {
    const desk = await openShop();
    const offered = await lapsedOffer(desk, { text: "1 x PUMP", needBy: "2199-01-01" });
    await desk.quote("1 x PUMP");
    expect((await accept(desk, offered)).questions[0].prompt).toContain("cost more");
  });

  test("credit is checked again", async () => {
    const desk = await openShop();
    const returned = await accept(desk, await sent(desk, { text: "1 x PULLEY", customerId: "C-1009" }));
    expect(returned.questions[0].prompt).toContain("credit");
    expect(await desk.backOffice("sales-orders")).toEqual([]);
  });
});
