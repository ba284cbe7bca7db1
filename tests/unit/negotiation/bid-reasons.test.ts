import { expect, test } from "vitest";
import { nextBids } from "@/agents/pricing/strategy";
import { RoundArtifact } from "@/lib/contracts/pricing";
import { drawMarket } from "../../support/negotiation/market";
import { play } from "../../support/negotiation/play";

const lineOf = (offer, sku) => offer?.lines.find((line) => line.sku === sku);
const priceIn = (bids, sku) => Number(bids.find((bid) => bid.sku === sku)?.unitPrice);
const skusOf = (bids) => bids.map(({ sku }) => sku).toSorted();
const percentOff = (offer, sku, price) => 100 * (1 - price / lineOf(offer, sku).listPrice);
const asksOf = ({ bids, own }) => bids.map(({ sku, unitPrice }) => percentOff(own.offers[0], sku, unitPrice));
const isAbout = (percent) => (ask) => Math.abs(ask - percent) < 0.1;

/** What the supplier had given on the lines of our first bid, after that many rounds. */
function given({ offers, bids: [tested] }, round) {
  const each = tested.map(({ sku }) => percentOff(offers[0], sku, lineOf(offers[round], sku).volumePrice));
  return each.reduce((sum, one) => sum + one) / each.length;
}
const stoppedWithUs = (own) => given(own, 1) > 0 && given(own, 2) === given(own, 1);

/** What must be so for each reason to be true. */
const CLAIMS: [RegExp, (move, ...figures: number[]) => boolean][] = [
  [
    /^There is no later round.* ([\d.]+)% off/,
    (move, ask) => move.isLast && asksOf(move).every(isAbout(ask)),
  ],
  [
    /^We test them by asking ([\d.]+)% off(?: (\d+) of their \d+ items)?\.$/,
    (move, ask, count) => asksOf(move).every(isAbout(ask)) && move.bids.length === (count || 1),
  ],
  [/open wide/, (move) => stoppedWithUs(move.own) && asksOf(move).some((ask) => ask > 20)],
  [
    /meet them halfway/,
    ({ own, bids }) =>
      stoppedWithUs(own) && own.bids[0].every(({ sku, unitPrice }) => priceIn(bids, sku) > unitPrice),
  ],
  [
    /^They held out.* (\d+)% off/,
    (move, ask) => given(move.own, 1) < 0.5 && asksOf(move).every(isAbout(ask)),
  ],
  [
    /^Rivals are cheaper on every item/,
    ({ own, rivals, bids }) =>
      bids.every(({ sku }) =>
        rivals.some(
          ({ offers }) =>
            Number(lineOf(offers.at(-1), sku)?.volumePrice) <
            Number(lineOf(own.offers.at(-1), sku).volumePrice),
        ),
      ),
  ],
  [
    /test again without conceding/,
    ({ own, bids }) =>
      String(skusOf(bids)) === String(skusOf(own.bids[0])) &&
      // A price is rounded up to five digits.
      bids.every(({ sku, unitPrice }) => unitPrice <= 1.0002 * priceIn(own.bids[0], sku)),
  ],
  [
    /^They have given ground/,
    ({ own, bids }) =>
      given(own, 1) > 0 &&
      bids.every(({ sku, unitPrice }) => unitPrice < Number(lineOf(own.offers.at(-1), sku).volumePrice)),
  ],
];

test("every bid has one short reason, and the bids and offers bear it out", () => {
  const heard = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const strategy = (table) => {
      const moves = nextBids(table);
      for (const { supplier, bids, reason = "" } of moves) {
        const own = table.suppliers.find((history) => history.supplier === supplier);
        const rivals = table.suppliers.filter((history) => history !== own);
        const claims = CLAIMS.filter(([wording]) => wording.test(reason));
        expect(claims, reason).toHaveLength(1);
        const [[wording, holds]] = claims;
        const figures = wording.exec(reason)!.slice(1).map(Number);
        const move = { own, rivals, bids, isLast: table.round === table.rounds };
        expect(holds(move, ...figures), `${reason} Seed ${seed}, round ${table.round}`).toBe(true);
        expect(reason.length).toBeLessThan(70);
        heard.add(wording);
      }
      return moves;
    };
    play(drawMarket(`reasons/${seed}`, 1 + (seed % 6)), strategy, 1 + (seed % 7));
  }
  expect(heard.size).toBe(CLAIMS.length);
});

test("a round that was stored without reasons, or comes from another agent, has none", () => {
  const totals = { lineCount: 1, openingTotal: "10.00", bidTotal: "9.00", offerTotal: "9.50" };
  const suppliers = [{ supplier: "north", name: "North", status: "open", ...totals }];
  const round = RoundArtifact.parse({ kind: "round", round: 1, suppliers, bestLandedCost: "9.50" });
  expect(round.suppliers[0].bidReason).toBeNull();
});
