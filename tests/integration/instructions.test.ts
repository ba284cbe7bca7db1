import { describe, expect, test } from "vitest";
import { Decimal } from "@/lib/domain/money";
import { fileForm } from "../support/desk";
import { openShop } from "../support/shop-catalog";

const instruct = (desk, { id }, text) => desk.post(`/api/quotes/${id}/instructions`, { text });
const ask = (desk, { offer }, message) =>
  desk.buyer.send("POST", `/api/offers/${offer.offerToken}/request-change`, { message });
const linesOf = ({ lines }) => lines.map(({ quantity, sku }) => `${quantity} ${sku}`);
const NOTHING = { changes: [], summary: [], preview: null };

describe("an instruction", () => {
  test("changes nothing, and previews the figures that applying it then gives", async () => {
    const desk = await openShop();
    const quote = await desk.quote("1 x PULLEY\n5 x CLAMP\n2 x HUB");
    const holds = await desk.backOffice("holds");
    const text = "pulleys to 3, drop the clamps, 15% off the hubs, add 30 SHIM, freight 40";
    const { changes, summary, unclear, preview } = await instruct(desk, quote, text);

    expect(unclear).toEqual([]);
    expect(summary).toEqual([
      "Cast pulley, 100 mm (line 1): quantity 1 → 3, unit price $10.00 → $8.00",
      "Drop Hose clamp, 25 mm (line 2)",
      "Coupling hub, 1 in bore (line 3): discount none → 15%, unit price $47.833 → $40.65805",
      "Add Brass shim, 0.1 mm: 50 at $0.0154. Rounded up from 30: sold in multiples of 25",
      "Freight: none → $40.00",
    ]);
    expect(await desk.read(quote.id)).toEqual(quote);
    expect(await desk.backOffice("holds")).toEqual(holds);

    const edited = await desk.edit(quote, ...changes);
    expect(edited).toMatchObject({ revision: 2, total: "146.09", status: "needs_approval" });
    expect(preview).toEqual({
      total: edited.total,
      marginPercent: edited.marginPercent,
      approvalReasons: edited.approval.reasons,
      estimated: true,
      unpricedLines: 0,
    });
  });

  test("has an exact margin unless a line must be held or sourced again", async () => {
    const desk = await openShop();
    const quote = await desk.quote("20 x MOTOR");
    const more = await instruct(desk, quote, "motors to 30");
    const cost = new Decimal("81.53").times(10).plus(quote.lines[0].cost);
    const estimate = new Decimal(100).minus(cost.div(48)).toFixed(2);
    expect(more.preview).toMatchObject({ total: "4800.00", marginPercent: estimate, estimated: true });
    const fewer = await instruct(desk, quote, "motors to 4");
    expect(fewer.preview).toMatchObject({ total: "640.00", marginPercent: "49.04", estimated: true });

    const { changes, preview } = await instruct(desk, quote, "5% off the motors");
    const { marginPercent, negotiations } = await desk.edit(quote, ...changes);
    expect(preview).toMatchObject({ marginPercent, estimated: false });
    expect(negotiations).toHaveLength(1);
  });

  test("waits for the lines of a request that has only just been sent, as an edit does", async () => {
    const desk = await openShop();
    const changes = [{ op: "set_line", lineId: "L1", quantity: 3 }];
    const proposal = await instruct(desk, await desk.start("1 x PULLEY"), "pulleys to 3");
    expect(proposal).toMatchObject({ changes, readBy: "rule", notice: null });

    const { id } = await desk.start("1 x PULLEY");
    expect(linesOf(await desk.edit({ id, revision: 1 }, ...changes))).toEqual(["3 PULLEY"]);
  });

  test("counts the lines that its figures leave out", async () => {
    const desk = await openShop();
    const quote = await desk.quote("1 x PULLEY\n4 pairs leather work gloves");
    const { preview } = await instruct(desk, quote, "pulleys to 2");
    expect(preview).toMatchObject({ total: "18.00", unpricedLines: 1 });
  });

  test("gives no change if one part is unclear, or would be refused", async () => {
    const desk = await openShop();
    const quote = await desk.quote("1 x PULLEY");
    expect(await instruct(desk, quote, "pulleys to 3, add 2 flux capacitors")).toMatchObject({
      ...NOTHING,
      unclear: [{ words: expect.stringContaining("flux") }],
    });

    await desk.edit(quote, { op: "set_details", notes: "x".repeat(3999) });
    expect(await instruct(desk, quote, "note: call before delivery")).toMatchObject({
      ...NOTHING,
      unclear: [{ why: expect.stringContaining("4,000") }],
    });

    await desk.act(quote, "cancel");
    expect(await instruct(desk, quote, "pulleys to 3")).toMatchObject({
      ...NOTHING,
      unclear: [{ why: expect.stringContaining("cancelled") }],
    });
  });

  test("is refused when empty, too long, or about another workspace's quote", async () => {
    const desk = await openShop();
    const path = `/api/quotes/${(await desk.quote("1 x PULLEY")).id}/instructions`;
    for (const text of [" ", "x".repeat(20_001), undefined])
      expect((await desk.send("POST", path, { text })).status).toBe(400);
    expect((await (await openShop()).send("POST", path, { text: "pulleys to 3" })).status).toBe(404);
  });

  test("that swaps an item leaves the meaning of the customer's words alone", async () => {
    const desk = await openShop();
    const request = { text: "4 pairs leather work gloves", customerId: "C-1001" };
    const asked = await desk.quote(request);
    const quote = await desk.act(asked, "answers", { questionId: asked.questions[0].id, value: "GLOVE-M" });

    const { changes, summary } = await instruct(desk, quote, "make the gloves large");
    expect(summary).toEqual(["Leather work glove, medium (line 1) → Leather work glove, large"]);
    const swapped = await desk.edit(quote, ...changes);
    expect(linesOf(swapped)).toEqual(["4 GLOVE-L"]);
    await desk.edit(swapped, { op: "set_line", lineId: "L1", substitute: true });
    expect((await desk.quote(request)).lines[0]).toMatchObject({ sku: "GLOVE-M", matchedBy: "remembered" });
  });
});

describe("a buyer's requests", () => {
  const sent = async (desk) => desk.sendToBuyer(await desk.start("1 x PULLEY\n5 x CLAMP\n2 x HUB"));

  test("are all kept, and applied by the rep one by one, with the line numbers that the buyer saw", async () => {
    const desk = await openShop();
    const offered = await sent(desk);
    const requests = ["Please drop line 1.\n\nThanks,\nJoe", "Change line 2 to 20"];
    for (const message of [...requests, requests[1]]) await ask(desk, offered, message);
    let quote = await desk.settled(offered.id);
    expect(quote).toMatchObject({ revision: offered.revision, total: offered.total });

    for (const [index, changeRequest] of requests.entries()) {
      expect(quote.questions).toMatchObject([{ kind: "buyer_change", requests: requests.slice(index) }]);
      const { revision, changes } = await instruct(desk, quote, changeRequest);
      await desk.patch(`/api/quotes/${quote.id}`, { revision, changes, changeRequest });
      quote = await desk.settled(quote.id);
    }
    expect(quote).toMatchObject({ status: "ready", feedback: null });
    expect(linesOf(quote)).toEqual(["20 CLAMP", "2 HUB"]);
  });

  test("are not dismissed unseen, and stay in view while the rep edits by hand", async () => {
    const desk = await openShop();
    const offered = await sent(desk);
    await ask(desk, offered, "Cheaper?");
    const [{ id: questionId }] = (await desk.settled(offered.id)).questions;
    await ask(desk, offered, "Sooner?");
    const keep = await desk.send("POST", `/api/quotes/${offered.id}/answers`, {
      questionId,
      optionId: "keep",
    });
    expect(keep.status).toBe(404);

    const edited = await desk.edit(offered, { op: "set_details", freight: "5" });
    expect(edited.feedback.message).toBe("Cheaper?\n\nSooner?");
  });

  test("are refused past ten", async () => {
    const desk = await openShop();
    const offered = await sent(desk);
    for (let count = 1; count <= 11; count++)
      expect((await ask(desk, offered, `Request ${count}`)).status).toBe(count > 10 ? 409 : 200);
  });
});

describe("a reply about an open quote", () => {
  const related = async (desk, body) =>
    (await desk.post("/api/quotes/related", body)).quotes.map(
      ({ number, evidence }) => `${number} ${evidence}`,
    );

  test("is found by its number, the covering e-mail or the link, until the quote ends", async () => {
    const desk = await openShop();
    const quote = await desk.sendToBuyer(await desk.start("1 x PULLEY"));
    const { number } = quote;
    const { body } = await desk.get(`/api/quotes/${quote.id}/email`);
    const text = `Make it 3 pulleys please.\n\nOn Monday, Sam wrote:\n${body.replaceAll(/^/gm, "> ")}`;

    expect(await related(desk, { text })).toEqual([`${number} number`]);
    expect(await related(desk, { text: `About ${quote.offer.buyerUrl}` })).toEqual([`${number} link`]);
    expect(await related(desk, { text: `2 x AB-${number}` })).toEqual([]);
    expect(await related(await openShop(), { text })).toEqual([]);

    const mail = `From: joe@example.com\r\nSubject: Re: Quote ${number}\r\nMIME-Version: 1.0\r\n\r\nMake it 3 pulleys.`;
    const found = await desk.post("/api/quotes/related", fileForm("reply.eml", mail));
    expect(found.quotes).toMatchObject([{ id: quote.id, status: "sent" }]);
    for (const reply of [text, found.text])
      expect((await instruct(desk, quote, reply)).changes).toEqual([
        { op: "set_line", lineId: "L1", quantity: 3 },
      ]);

    await desk.act(quote, "cancel");
    expect(await related(desk, { text })).toEqual([]);
  });

  test("is found by the request that the same customer quotes, and can still start a quote", async () => {
    const desk = await openShop();
    const request = "Hi Sam,\nplease quote 2 x HUB and 5 x CLAMP for the new line.\n\nThanks,\nJoe";
    const { id, number, customer } = await desk.quote({ text: request, customerId: "C-1001" });
    const text =
      "Add 3 x PULLEY.\n\nOn Monday, Joe wrote:\n> Hi Sam,\n> please quote 2 x HUB and\n> 5 x CLAMP for the new line.";
    const from = (email) => `From: ${email}\nSubject: Re: parts\n\n${text}`;

    for (const body of [{ text }, { text, customerId: "C-1001" }, { text: from(customer.email) }])
      expect(await related(desk, body)).toEqual([`${number} request`]);
    for (const body of [
      { text: request },
      { text, customerId: "C-1002" },
      { text: from("ann@other.example") },
    ])
      expect(await related(desk, body)).toEqual([]);
    expect((await desk.start(text)).id).not.toBe(id);
  });
});
