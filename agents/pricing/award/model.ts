import type { OfferLine, SupplierOffer, Wanted } from "@/lib/contracts/supplier";
import { packQuantity, packRange, packsFor, priceAt } from "@/lib/domain/supplier-offer";
import { addQuantities } from "@/lib/domain/units";
import { Programme, type Term } from "./programme";

/** A run of pack counts at one price. `taken` buys its first count, and `extra` counts the packs beyond. */
type Bracket = { line: OfferLine; first: number; taken: number; extra: number | null; last: number };

/**
 * The award as a programme. Floats only choose the quantities, which `priceOrder` then prices in decimals.
 * Every line of the offers must be needed and orderable.
 */
export function awardModel(needs: ReadonlyMap<string, number>, offers: readonly SupplierOffer[]) {
  const programme = new Programme();
  const brackets = new Map(offers.map((offer) => [offer, addSupplier(programme, needs, offer)]));

  const bySku = new Map<string, Bracket[]>();
  for (const bracket of [...brackets.values()].flat()) {
    bySku.set(bracket.line.sku, [...(bySku.get(bracket.line.sku) ?? []), bracket]);
  }
  for (const [sku, need] of needs) addCoverage(programme, need, bySku.get(sku) ?? []);

  const ordered = (offer: SupplierOffer, values: Float64Array): Wanted[] => {
    const valueOf = (variable: number | null) => (variable === null ? 0 : Math.round(values[variable] ?? 0));
    return (brackets.get(offer) ?? [])
      .filter(({ taken }) => valueOf(taken) === 1)
      .map(({ line, first, extra }) => ({
        sku: line.sku,
        quantity: packQuantity(first + valueOf(extra), line.packSize),
      }));
  };
  return { programme, ordered };
}

function addSupplier(programme: Programme, needs: ReadonlyMap<string, number>, offer: SupplierOffer) {
  const used = programme.variable({ cost: Number(offer.freight), start: 1 });
  const threshold = Math.max(Number(offer.freeFreightFrom), Number(offer.volumeFrom ?? 0));
  const brackets = offer.lines.flatMap((line) => {
    const own = addBrackets(programme, line, needs.get(line.sku) ?? 0, threshold);
    programme.atLeast(0, [[used, 1], ...own.map(({ taken }): Term => [taken, -1])]);
    return own;
  });
  const size = brackets.flatMap((bracket) => perUnit(bracket, Number(bracket.line.listPrice)));

  const freeFreight = programme.variable({ cost: -Number(offer.freight) });
  programme.atLeast(0, [...size, [freeFreight, -Number(offer.freeFreightFrom)]]);
  programme.atLeast(0, [
    [used, 1],
    [freeFreight, -1],
  ]);

  if (offer.volumeFrom !== null) {
    const volume = programme.variable({ cost: 0 });
    programme.atLeast(0, [...size, [volume, -Number(offer.volumeFrom)]]);
    const saving = ({ line, first }: Bracket) =>
      priceOf(line, "unitPrice", first) - priceOf(line, "volumePrice", first);
    const largest = new Map(
      brackets.map((bracket) => [bracket.line, saving(bracket) * bracket.last * bracket.line.packSize]),
    );
    const most = [...largest.values()].reduce((total, value) => total + value, 0) * 1.1;
    const rebate = programme.variable({ cost: -1, most, whole: false });
    programme.atLeast(0, [...brackets.flatMap((bracket) => perUnit(bracket, saving(bracket))), [rebate, -1]]);
    programme.atLeast(0, [
      [volume, most],
      [rebate, -1],
    ]);
  }
  return brackets;
}

function priceOf(line: OfferLine, tier: "unitPrice" | "volumePrice", packs: number): number {
  return Number(priceAt(line[tier], line, packQuantity(packs, line.packSize)));
}

function perUnit({ line, first, taken, extra }: Bracket, value: number): Term[] {
  const base: Term = [taken, first * line.packSize * value];
  return extra === null ? [base] : [base, [extra, line.packSize * value]];
}

function addBrackets(programme: Programme, line: OfferLine, need: number, threshold: number): Bracket[] {
  const { fewest, most } = packRange(line);
  const edges = [need, ...line.breaks.map(({ from }) => from)].map((edge) => packsFor(edge, line.packSize));
  const worthBuying = Math.max(
    fewest,
    ...edges,
    Math.ceil(threshold / (Number(line.listPrice) * line.packSize)),
  );
  const top = Math.min(most, worthBuying);
  const firsts = [...new Set([fewest, ...edges])]
    .filter((packs) => packs >= fewest && packs <= top)
    .toSorted((a, b) => a - b);

  return firsts.map((first, index) => {
    const last = (firsts[index + 1] ?? top + 1) - 1;
    const packCost = priceOf(line, "unitPrice", first) * line.packSize;
    const taken = programme.variable({ cost: first * packCost, start: Number(last === top) });
    if (last === first) return { line, first, last, taken, extra: null };
    const extra = programme.variable({
      cost: packCost,
      most: last - first,
      start: last === top ? last - first : 0,
    });
    programme.atLeast(0, [
      [taken, last - first],
      [extra, -1],
    ]);
    return { line, first, last, taken, extra };
  });
}

/** Coverage comes before cost: a line gets its need, or else all that the suppliers have. */
function addCoverage(programme: Programme, need: number, brackets: readonly Bracket[]): void {
  const tops = new Map(brackets.map(({ line, last }) => [line, packQuantity(last, line.packSize)]));
  const target = Math.min(need, addQuantities([...tops.values()]));
  const covering = (bracket: Bracket): Term[] =>
    packQuantity(bracket.first, bracket.line.packSize) >= target
      ? [[bracket.taken, target]]
      : perUnit(bracket, 1);
  programme.atLeast(target, brackets.flatMap(covering));
}
