import { describe, expect, test } from "vitest";
import { awardBasket } from "@/agents/pricing/award/award-basket";
import { roundTotals } from "@/agents/pricing/award/round-totals";
import { summariseAward } from "@/agents/pricing/award/summary";
import { deliverable, remainderOf } from "@/lib/domain/supplier-offer";
import { BASKET_KINDS, drawMarket } from "../../support/negotiation/market";
import { namedOffer, NOW, offerLine } from "./offers";

const request = (needs, offers, maxLeadDays = null) => ({
  basket: Object.entries(needs).map(([sku, quantity]) => ({ sku, quantity })),
  offers,
  maxLeadDays,
  now: NOW,
});
const bought = ({ orders }) =>
  orders.flatMap(({ name, lines }) => lines.map(({ sku, quantity }) => `${name} ${quantity} ${sku}`));

describe("the award", () => {
  test.each([
    ["whole packs", 40, { packSize: 10 }, 40, "400.00"],
    ["the next whole pack", 41, { packSize: 10 }, 50, "500.00"],
    ["the minimum", 2, { minimum: 5 }, 5, "50.00"],
    ["up to a break that costs less in all", 98, { breaks: [{ from: 100, percentOff: 5 }] }, 100, "950.00"],
    ["fractional packs without float dust", 2.1, { packSize: 0.1, minimum: 0.1 }, 2.1, "21.00"],
    ["a free item", 3, { listPrice: "0", unitPrice: "0", volumePrice: "0" }, 3, "0.00"],
  ])("buys %s", async (_, need, terms, quantity, landedCost) => {
    const award = await awardBasket(
      request({ bolt: need }, [namedOffer("Ash", [offerLine("bolt", "10", terms)])]),
    );
    expect(award).toMatchObject({
      orders: [{ lines: [{ quantity }] }],
      unsupplied: [],
      landedCost,
      gapPercent: 0,
    });
  });

  test("buys a little more when that saves the freight", async () => {
    const offer = namedOffer("Ash", [offerLine("bolt", "10")], { freight: "45", freeFreightFrom: "500" });
    expect(bought(await awardBasket(request({ bolt: 48 }, [offer])))).toEqual(["Ash 50 bolt"]);
    expect(bought(await awardBasket(request({ bolt: 45 }, [offer])))).toEqual(["Ash 45 bolt"]);
  });

  test("splits a line, says what nobody has, and awards the rest", async () => {
    const offers = [
      namedOffer("Ash", [offerLine("bolt", "1", { stock: 30 }), offerLine("nut", "1", { stock: 4 })]),
      namedOffer("Elm", [offerLine("bolt", "2"), offerLine("gear", "5", { leadDays: 9 })]),
    ];
    const award = await awardBasket(request({ bolt: 50, nut: 1e9, gear: 1, cam: 2 }, offers, 8));
    expect(bought(award)).toEqual(["Ash 30 bolt", "Ash 4 nut", "Elm 20 bolt"]);
    expect(award.unsupplied).toEqual([
      { sku: "nut", quantity: 1e9 - 4 },
      { sku: "gear", quantity: 1 },
      { sku: "cam", quantity: 2 },
    ]);
  });

  test("adds repeated lines together", async () => {
    const basket = [
      { sku: "bolt", quantity: 3 },
      { sku: "bolt", quantity: 3 },
    ];
    const offers = [namedOffer("Ash", [offerLine("bolt", "1", { stock: 5 })])];
    expect((await awardBasket({ ...request({}, offers), basket })).unsupplied).toEqual([
      { sku: "bolt", quantity: 1 },
    ]);
  });

  test("counts an offer as expired from the instant that it names", async () => {
    const offers = [namedOffer("Ash", [offerLine("bolt", "1")], { expiresAt: NOW.toISOString() })];
    expect(await awardBasket(request({ bolt: 1 }, offers))).toMatchObject({ orders: [], landedCost: "0.00" });
  });
});

describe("a large award", () => {
  test("gathers its lines at one supplier, where only that earns volume prices", async () => {
    const skus = Array.from({ length: 200 }, (_, index) => `item-${index}`);
    const offerOf = (name, volumePriceAt) =>
      namedOffer(
        name,
        skus.map((sku, index) => offerLine(sku, "10", { volumePrice: volumePriceAt(index) })),
        { volumeFrom: "1900" },
      );
    const offers = [offerOf("Ash", () => "9"), offerOf("Elm", (index) => (index % 2 ? "8.90" : "9.90"))];
    const award = await awardBasket(request(Object.fromEntries(skus.map((sku) => [sku, 1])), offers));
    expect(award).toMatchObject({ orders: [{ name: "Ash" }], landedCost: "1800.00", unsupplied: [] });
  });

  test.each(Object.keys(BASKET_KINDS))(
    "of the kind “%s” buys all there is, near the least cost",
    async (kind) => {
      const { basket, negotiations } = drawMarket(`large/${kind}`, 140, BASKET_KINDS[kind]);
      const offers = negotiations.map(({ offer }) => ({ supplier: offer.negotiation, name: "", offer }));
      const award = await awardBasket({ basket, offers, maxLeadDays: null, now: new Date(0) });
      const onShelves = offers.flatMap(({ offer }) => deliverable(offer, basket, null));
      expect(award.unsupplied).toEqual(remainderOf(basket, onShelves));
      expect(award.gapPercent).toBeLessThan(1.5);
    },
  );
});

describe("the summary", () => {
  const opening = [
    namedOffer("Ash", [offerLine("bolt", "10"), offerLine("nut", "12")]),
    namedOffer("Elm", [offerLine("bolt", "13"), offerLine("nut", "10")]),
  ];
  const summarise = async (needs, closing) => {
    const closed = request(needs, closing);
    return summariseAward(closed, await awardBasket(closed), opening);
  };

  test("keeps what bargaining saved apart from what splitting saved", async () => {
    const bargained = namedOffer("Ash", [offerLine("bolt", "9"), offerLine("nut", "11")]);
    expect(await summarise({ bolt: 10, nut: 10 }, [bargained, opening[1]])).toMatchObject({
      landedCost: "190.00",
      bargainingSaving: "10.00",
      splittingSaving: "20.00",
      bestSingle: { name: "Ash", landedCost: "200.00" },
      explanation: expect.stringMatching(/Ash and Elm costs 5\.0% less.* all from Ash/),
    });
  });

  test("says of splitting what its figure says", async () => {
    expect((await summarise({ bolt: 10, nut: 10 }, opening)).explanation).toMatch(/^Splitting saved 9\.1%/);

    const ashAlone = [namedOffer("Ash", [offerLine("bolt", "10"), offerLine("nut", "9")]), opening[1]];
    const bargained = namedOffer("Elm", [offerLine("bolt", "13"), offerLine("nut", "8")]);
    const closed = request({ bolt: 10, nut: 10 }, [ashAlone[0], bargained]);
    expect(await summariseAward(closed, await awardBasket(closed), ashAlone)).toMatchObject({
      bargainingSaving: "10.00",
      splittingSaving: "0.00",
      explanation: expect.stringMatching(/^Splitting saved nothing[^%]*$/),
    });
  });

  test("charges a walk-away to the bargaining, but not a supplier that fell silent", async () => {
    const walked = namedOffer("Ash", [], { status: "withdrawn" });
    expect((await summarise({ bolt: 10 }, [walked, opening[1]])).bargainingSaving).toBe("-30.00");
    expect((await summarise({ bolt: 10 }, [opening[1]])).bargainingSaving).toBe("0.00");
  });

  test("never counts goods that were lost as a saving", async () => {
    const walked = opening.map(({ name }) => namedOffer(name, [], { status: "withdrawn" }));
    expect(await summarise({ bolt: 10 }, walked)).toMatchObject({
      bargainingSaving: "0.00",
      bestSingle: null,
    });
  });

  test("says when lines stay short", async () => {
    expect((await summarise({ bolt: 10, cam: 1 }, opening)).explanation).toMatch(
      /^Ash .* 1 line cannot be supplied in full\.$/,
    );
  });
});

test("a round's three totals price the same goods", () => {
  const lines = [offerLine("bolt", "10", { packSize: 5 }), offerLine("nut", "1", { stock: 4 })];
  const { offer: opening } = namedOffer("Ash", lines, { freight: "30", freeFreightFrom: "999" });
  const offer = { ...opening, lines: [{ ...lines[0], unitPrice: "9.50" }, lines[1]] };
  const bids = [{ sku: "bolt", quantity: 10, unitPrice: "9" }];
  expect(roundTotals({ ...request({ bolt: 8, nut: 9 }, []), opening, bids, offer })).toEqual({
    lineCount: 2,
    openingTotal: "104.00",
    bidTotal: "94.00",
    offerTotal: "99.00",
  });
});
