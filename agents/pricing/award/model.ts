import type { SupplierOffer, Wanted } from "@/lib/contracts/supplier";
import { packQuantity } from "@/lib/domain/supplier-offer";
import { bracketsOf, thresholdStake } from "./brackets";
import { addChoice, count, packs, type Choice } from "./choices";
import { addCoverage } from "./coverage";
import { Programme, type Term } from "./programme";

/**
 * The award as a programme. Floats only choose the quantities, which `priceOrder` then prices in decimals.
 * Every line of the offers must be needed and orderable.
 */
export function awardModel(needs: ReadonlyMap<string, number>, offers: readonly SupplierOffer[]) {
  const programme = new Programme();
  const suppliers = new Map(offers.map((offer) => [offer, addLines(programme, needs, offer)]));
  for (const [sku, need] of needs) {
    const sources = [...suppliers.values()]
      .map((lines) => lines.get(sku))
      .filter((choices) => choices !== undefined);
    if (sources.length > 0) addCoverage(programme, need, sources);
  }
  for (const [offer, lines] of suppliers) addOrderTerms(programme, offer, [...lines.values()]);

  const ordered = (offer: SupplierOffer, values: Float64Array): Wanted[] => {
    const valueOf = (variable: number) => Math.round(values[variable] ?? 0);
    return [...(suppliers.get(offer)?.values() ?? [])]
      .flat()
      .filter(({ taken }) => valueOf(taken) === 1)
      .map(({ line, first, extra }) => ({
        sku: line.sku,
        quantity: packQuantity(first + valueOf(extra), line.packSize),
      }));
  };
  return { programme, ordered };
}

function addLines(programme: Programme, needs: ReadonlyMap<string, number>, offer: SupplierOffer) {
  const stake = thresholdStake(offer);
  return new Map(
    offer.lines.map((line) => {
      const brackets = bracketsOf(line, needs.get(line.sku) ?? 0, stake);
      return [line.sku, brackets.map((bracket) => addChoice(programme, bracket))];
    }),
  );
}

/** Freight, free freight and volume prices, which tie one supplier's lines together. */
function addOrderTerms(programme: Programme, offer: SupplierOffer, lines: readonly Choice[][]): void {
  const used = programme.switch(Number(offer.freight));
  programme.startAt(used, 1);
  for (const choices of lines) programme.atMost(count(choices), [[used, 1]]);

  const size = packs(lines.flat(), ({ line }) => Number(line.listPrice) * line.packSize);
  const addThreshold = (from: string, cost: number) => {
    const reached = programme.switch(cost);
    // Nothing counts for more than the threshold itself, which tightens the bound.
    const counted = size.map(([variable, value]): Term => [variable, Math.min(value, Number(from))]);
    programme.atMost([[reached, Number(from)]], counted);
    programme.atMost([[reached, 1]], [[used, 1]]);
    programme.startAt(reached, Number(programme.atStart(size) >= Number(from)));
    return reached;
  };
  addThreshold(offer.freeFreightFrom, -Number(offer.freight));
  if (offer.volumeFrom !== null) addRebate(programme, lines, addThreshold(offer.volumeFrom, 0));
}

/** Volume prices enter as one rebate on the order, which spares a second set of brackets. */
function addRebate(programme: Programme, lines: readonly Choice[][], volumeReached: number): void {
  const most = lines
    .map((choices) => Math.max(0, ...choices.map(({ last, packRebate }) => last * packRebate)))
    .reduce((total, value) => total + value, 0);
  const rebate = programme.continuous(-1, most);
  const earned = packs(lines.flat(), ({ packRebate }) => packRebate);
  programme.atMost([[rebate, 1]], earned);
  programme.atMost([[rebate, 1]], [[volumeReached, most]]);
  programme.startAt(rebate, programme.atStart(earned) * programme.atStart([[volumeReached, 1]]));
}
