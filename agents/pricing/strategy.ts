import type { Bid, OfferLine, SupplierOffer, Wanted } from "@/lib/contracts/supplier";
import { Decimal, lessPercent, PRICE_PLACES, toPrice } from "@/lib/domain/money";
import { deliverable, offeredLines } from "@/lib/domain/supplier-offer";

/** `offers[0]` is the opening offer, and `offers[n]` answers `bids[n - 1]`. */
export type SupplierHistory = {
  supplier: string;
  offers: readonly SupplierOffer[];
  bids: readonly (readonly Bid[])[];
};

export type Table = {
  basket: readonly Wanted[];
  maxLeadDays: number | null;
  /** The round to bid in, from 1 to `rounds`. */
  round: number;
  rounds: number;
  suppliers: readonly SupplierHistory[];
};

/** `reason` is one line for our own people. The supplier is never sent it. */
type Move = { bids: Bid[]; reason?: string };
export type SupplierBids = Move & { supplier: string };

// Asks and concessions are in percent under the list price.
/** Offends nobody, however little room they have. */
const POLITE_ASK = 6.8;
/** Beyond anyone's floor. */
const BOLD_ASK = 25;
/** How far past its floor we dare to push a supplier that might take offence. */
const REACH = 4.9;
/** A first concession under `TOKEN` is a stall. One over `GENEROUS` is no tit for tat. */
const TOKEN = 0.45;
const GENEROUS = 2.5;
/** The share of a supplier's goods, by value, that the first bid puts at risk. */
const TEST_SHARE = 0.15;

type Item = Wanted & { line: OfferLine };
type SupplierState = {
  history: SupplierHistory;
  items: Item[];
  rivals: Map<string, Item>;
  roundsLeft: number;
};

/** This round's bids. A supplier that is left out keeps its standing offer, and no bids end the bargaining. */
export function nextBids({ basket, maxLeadDays, round, rounds, suppliers }: Table): SupplierBids[] {
  const present = suppliers.flatMap((history) => {
    const offer = history.offers.at(-1);
    if (!offer || offer.status === "withdrawn") return [];
    return [
      { history, status: offer.status, items: offeredLines(offer, deliverable(offer, basket, maxLeadDays)) },
    ];
  });
  return present
    .filter(({ status, items }) => status === "open" && items.length > 0 && round <= rounds)
    .map(({ history, items }) => {
      const rivals = cheapestBySku(
        present.flatMap((other) => (other.history === history ? [] : other.items)),
      );
      const state = { history, items, rivals, roundsLeft: rounds - round };
      const move = history.bids.length === 0 ? firstMove(state) : laterMove(state);
      return { supplier: history.supplier, ...move };
    });
}

/** A bid that is taken, or that offends, cannot be undone. So it first goes on small lines, and on lines a rival leads. */
function firstMove({ items, rivals, roundsLeft }: SupplierState): Move {
  if (roundsLeft === 0) {
    const reason = `There is no later round, so we ask a safe ${POLITE_ASK}% off.`;
    return { bids: bidOn(items, () => POLITE_ASK), reason };
  }
  const valueOf = ({ quantity, line }: Item) => quantity * Number(line.listPrice);
  const stake = (item: Item) => valueOf(item) / (askToWin(item, rivals) > 0 ? 3 : 1);
  let budget = TEST_SHARE * items.reduce((total, item) => total + valueOf(item), 0);
  const tested = items
    .toSorted((a, b) => stake(a) - stake(b))
    .filter((item, index) => (budget -= valueOf(item)) >= 0 || index === 0);
  const scope = items.length > 1 ? ` ${tested.length} of their ${items.length} items` : "";
  return {
    bids: bidOn(tested, () => POLITE_ASK),
    reason: `We test them by asking ${POLITE_ASK}% off${scope}.`,
  };
}

function laterMove({ history, items, rivals, roundsLeft }: SupplierState): Move {
  const { tested, concessions, firstAsks, lastAsks } = read(history);
  const [first = 0, second] = concessions;

  // It moved, well short of our ask, and stopped when we did: it trades concessions. Open wide, then meet halfway.
  if (first > 0 && first < POLITE_ASK - 1 && second === first) {
    const bids = bidOn(items, ({ sku }) => {
      const opened = firstAsks.get(sku);
      if (opened === undefined) return roundsLeft > 0 ? BOLD_ASK : first / 2;
      return (opened + first / 2) / 2;
    });
    const opensWide = roundsLeft > 0 && items.some(({ sku }) => !firstAsks.has(sku));
    const plan = opensWide ? "open wide, to have room to give" : "meet them halfway";
    return { bids, reason: `They move only when we do, so we ${plan}.` };
  }

  // It is holding out, and would take any ask short of its floor just before it gave that much.
  if (first < TOKEN) {
    const reason = `They held out against our test, so we ask ${BOLD_ASK}% off and wait.`;
    return { bids: bidOn(items, () => BOLD_ASK), reason };
  }

  const safeAsk = ({ sku, line }: Item) => {
    const conceded = lastAsks.has(sku) ? percentOff(line, line.volumePrice) : (concessions.at(-1) ?? 0);
    return Math.max(lastAsks.get(sku) ?? POLITE_ASK, justOutOfReach(conceded, concessions.length));
  };

  // If no safe ask would win it a line, the rivals are a full fallback. Ask what it would take to beat them.
  if (items.every((item) => askToWin(item, rivals) > safeAsk(item))) {
    return {
      bids: bidOn(items, (item) => Math.min(BOLD_ASK, askToWin(item, rivals) + 2)),
      reason: "Rivals are cheaper on every item, so we can risk a hard bid.",
    };
  }

  // A modest first step fits both a trader and one who takes offence. A round without a concession tells them apart.
  if (second === undefined && first < GENEROUS && roundsLeft >= 2) {
    const again = items.filter(({ sku }) => tested.has(sku));
    return { bids: bidOn(again, safeAsk), reason: "They gave a little, so we test again without conceding." };
  }

  const reason = "They have given ground, so we bid just past their next step.";
  return { bids: bidOn(items, safeAsk), reason };
}

/** A supplier that still bargains has about one more step in it. Ask for that step, and as much more as is safe. */
function justOutOfReach(conceded: number, steps: number): number {
  const withinFloor = (conceded * (steps + 1)) / (steps + 0.25);
  return Math.min(BOLD_ASK, withinFloor + REACH * (1 - withinFloor / 100));
}

/** What the supplier must give on this line to match the best rival that could ship as much. */
function askToWin({ sku, quantity, line }: Item, rivals: SupplierState["rivals"]): number {
  const rival = rivals.get(sku);
  return rival && rival.quantity >= quantity ? percentOff(line, rival.line.volumePrice) : 0;
}

/** `concessions` has, for each round so far, the mean of all that it has given on the lines we tested it with. */
function read({ offers, bids }: SupplierHistory) {
  const [opening, ...answers] = offers;
  const tested = new Set(bids[0]?.map(({ sku }) => sku));
  const concessions = answers.map(({ lines }) => {
    const given = lines
      .filter(({ sku }) => tested.has(sku))
      .map((line) => percentOff(line, line.volumePrice));
    return given.reduce((total, percent) => total + percent, 0) / Math.max(1, given.length);
  });
  const asks = (opening ? offeredLines(opening, bids.flat()) : []).map(
    ({ sku, line, unitPrice }) => [sku, percentOff(line, unitPrice)] as const,
  );
  return { tested, concessions, firstAsks: new Map(asks.toReversed()), lastAsks: new Map(asks) };
}

function cheapestBySku(items: Item[]): Map<string, Item> {
  const dearestFirst = items.toSorted((a, b) => Number(b.line.volumePrice) - Number(a.line.volumePrice));
  return new Map(dearestFirst.map((item) => [item.sku, item]));
}

function percentOff({ listPrice }: OfferLine, price: string): number {
  return Number(listPrice) > 0 ? 100 * (1 - Number(price) / Number(listPrice)) : 0;
}

/** Bids on all that the supplier could ship, which opens its volume prices. Rounds up, so never into a lowball. */
function bidOn(items: Item[], ask: (item: Item) => number): Bid[] {
  return items.map((item) => {
    const price = lessPercent(item.line.listPrice, ask(item).toFixed(2))
      .toSignificantDigits(5, Decimal.ROUND_UP)
      .toDecimalPlaces(PRICE_PLACES, Decimal.ROUND_UP);
    return { sku: item.sku, quantity: item.quantity, unitPrice: toPrice(price) };
  });
}
