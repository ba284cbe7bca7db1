// Written from docs/architecture.md and docs/desk.md. Nothing here calls the product's own rules.
import { isDeepStrictEqual } from "node:util";
import { scheduler } from "./scheduler";
import { type Quote, type QuoteLine, type SupplierOffer, SUPPLIERS } from "./seams";
import { allLines, hasEnded, inPlay, type Policy, type Tracked, type World } from "./world";

/** Yields `[guarantee, detail]` for each breach. */
type Breaches = Generator<[string, string]>;

const sum = <Row>(rows: Row[], of: (row: Row) => number | string | null | undefined) =>
  rows.reduce((total, row) => total + Number(of(row) ?? 0), 0);
const ofSku = <Row extends { sku: string | null }>(rows: Row[], sku: string) =>
  rows.filter((row) => row.sku === sku);
const units = (rows: { quantity: number | null }[]) => sum(rows, ({ quantity }) => quantity);
const offeredUnits = (offers: SupplierOffer[], sku: string) =>
  sum(offers, ({ lines }) => units(ofSku(lines, sku)));

const itemIn = ({ items }: World, catalog: string | null, sku: string | null) =>
  items.find((item) => item.catalog === catalog && item.sku === sku);
const salesOrderOf = ({ records }: World, { id }: Quote) =>
  records.salesOrders.find(({ externalId }) => externalId === id);
const placedWith = ({ records }: World, supplier: string) =>
  records.offers.filter((offer) => offer.reference !== null && offer.supplier === supplier);
const placedFor = (world: World, view: Quote) =>
  world.records.offers.filter(({ reference }) => reference === salesOrderOf(world, view)?.tranId);
const fillsFrom = (view: Quote, supplier: string, sku: string) =>
  ofSku(inPlay(view), sku).flatMap(({ fills }) => fills.filter((fill) => fill.supplier === supplier));

function* stock(world: World): Breaches {
  const { holds, salesOrders } = world.records;
  for (const { sku, onHand } of world.goods) {
    const held = units(ofSku(holds, sku));
    const ordered = salesOrders.flatMap(({ lines }) => lines.filter(({ item }) => item === sku));
    const committed = sum(ordered, (line) => line.quantityCommitted);
    if (held + committed > onHand)
      yield ["our stock is promised once", `${sku}: ${held} held, ${committed} committed, ${onHand} on hand`];

    for (const supplier of SUPPLIERS) {
      const orders = placedWith(world, supplier).filter((offer) => offeredUnits([offer], sku) > 0);
      const had = itemIn(world, orders.at(-1)?.catalog ?? null, sku)?.shelves.get(supplier)?.stock ?? 0;
      if (offeredUnits(orders, sku) > had)
        yield [
          "a supplier's stock is sold once",
          `${supplier} sold ${offeredUnits(orders, sku)} of ${had} ${sku}`,
        ];
    }
  }
  for (const { tranId, externalId } of salesOrders) {
    if (!world.quotes.some(({ view }) => view.id === externalId))
      yield ["a quote has one Sales Order", `${tranId} is under no quote's id`];
  }
}

function* supply(world: World, { view }: Tracked): Breaches {
  if (hasEnded(view) && world.records.holds.some(({ externalId }) => externalId === view.id))
    yield ["an ended quote holds nothing", `it is ${view.status}`];

  for (const { sku } of world.goods) {
    const warns = ofSku(inPlay(view), sku).some(({ warnings }) => /No supplier could/.test(warnings.join()));
    const negotiation = view.negotiations.findLast(({ current }) => current);
    for (const supplier of SUPPLIERS) {
      const shelf = itemIn(world, view.catalog, sku)?.shelves.get(supplier);
      const counted = units(fillsFrom(view, supplier, sku));
      if (counted > (shelf?.stock ?? 0))
        yield [
          "a quote counts a supplier's stock once",
          `${counted} of ${supplier}'s ${shelf?.stock} ${sku}`,
        ];

      // A supplier with goods left may have been passed over for the date alone.
      const hasNoDate = view.needBy === null && inPlay(view).every(({ accepted }) => accepted === null);
      const wasSilent =
        negotiation?.suppliers.some((one) => one.supplier === supplier && one.carries === null) ||
        negotiation?.award?.missing.some((one) => one.supplier === supplier && !/refused/.test(one.reason));
      const left = (shelf?.stock ?? 0) - offeredUnits(placedWith(world, supplier), sku) - counted;
      if (warns && shelf && left >= shelf.minimum && (wasSilent || hasNoDate))
        yield ["silence is not shown as no stock", `${supplier} has ${left} more ${sku}`];
    }
  }
}

function* order(world: World, { view, sent, choseBackorder }: Tracked): Breaches {
  const salesOrder = salesOrderOf(world, view);
  if (!salesOrder) {
    if (view.status === "ordered") yield ["a quote has one Sales Order", "it is ordered without one"];
    return;
  }
  const accepted = (sent ? allLines(sent) : []).filter(({ id }) =>
    allLines(view).some((one) => one.id === id && one.accepted),
  );
  const written = salesOrder.lines.filter(({ item }) => item !== null);
  const asWritten = written.map(({ item, quantity, amount }) => [item, quantity, amount]).join(" ");
  const asAccepted = accepted.map(({ sku, quantity, amount }) => [sku, quantity, amount]).join(" ");
  if (asWritten !== asAccepted || ["cancelled", "declined", "expired"].includes(view.status))
    yield [
      "a Sales Order is what stands accepted",
      `${view.status}, accepted [${asAccepted}], ordered [${asWritten}]`,
    ];

  const placed = placedFor(world, view);
  for (const { sku } of world.goods) {
    const lines = ofSku(accepted, sku);
    const needed = units(lines) - sum(written, (line) => (line.item === sku ? line.quantityCommitted : 0));
    const bought = offeredUnits(placed, sku);
    const facts = `${sku}: ${needed} not committed, ${bought} bought`;
    const lots = placed.flatMap((offer) => ofSku(offer.lines, sku));
    if (lots.some(({ quantity }) => bought - quantity >= needed)) yield ["nothing is bought twice", facts];

    // A rep who sends a quote with a backorder on it has chosen that much.
    const chosen = sum(lines, (line) => (line.backorder ? line.quantity : line.backordered));
    if (hasEnded(view) && !choseBackorder && needed - bought > chosen)
      yield ["every ordered unit has a source", `${facts}, ${chosen} sent as a backorder`];
  }
}

function* margin(world: World, view: Quote): Breaches {
  const lines = inPlay(view);
  if (lines.some(({ cost }) => cost === null)) return;
  const current = view.negotiations.filter((negotiation) => negotiation.current);
  const awarded = current.flatMap(({ award }) => award?.purchases.map(({ offer }) => offer) ?? []);
  const placed = placedFor(world, view);
  const offers = world.records.offers.filter(
    (offer) => placed.includes(offer) || (view.status !== "ordered" && awarded.includes(offer.id)),
  );

  const fills = lines.flatMap((line) => line.fills);
  const ownCost = (line: QuoteLine) =>
    (line.quantity! - units(line.fills)) * Number(itemIn(world, view.catalog, line.sku)?.cost);
  const due =
    sum(lines, ownCost) + sum(offers, ({ total }) => total) - sum(fills, (one) => one.surplus?.cost);
  const shown = sum(lines, ({ cost }) => cost);
  const rounding = 0.01 * (lines.length + fills.length);
  if (Math.abs(due - shown) > rounding)
    yield ["costs are stock plus purchases", `shows ${shown.toFixed(2)}, costs ${due.toFixed(2)}`];

  for (const { sku } of world.goods) {
    for (const supplier of SUPPLIERS) {
      const lots = offers.flatMap((offer) => (offer.supplier === supplier ? ofSku(offer.lines, sku) : []));
      const taken = fillsFrom(view, supplier, sku);
      const surplus = taken.flatMap((fill) => fill.surplus ?? []);
      const dearest = Math.max(0, ...lots.map(({ unitPrice }) => Number(unitPrice)));
      const carriesFreight = sum(surplus, ({ cost }) => cost) > dearest * units(surplus) + rounding;
      if (units(taken) + units(surplus) !== units(lots) || carriesFreight)
        yield ["the surplus shows", `${supplier} offers ${units(lots)} ${sku} for ${JSON.stringify(taken)}`];
    }
    const short = sum(ofSku(lines, sku), (line) => (line.backorder ? 0 : line.quantity! - units(line.held)));
    const asked = sum(current, ({ basket }) => units(ofSku(basket, sku)));
    if (!view.records.salesOrder && offers.length > 0 && (asked !== short || current.length > 1))
      yield [
        "offers are for the present basket",
        `${sku}: ${short} short, ${asked} in ${current.length} baskets`,
      ];
  }
}

const marginOf = (lines: QuoteLine[]) =>
  100 - (100 * sum(lines, (l) => l.cost)) / sum(lines, (l) => l.amount);
const isAtALoss = ({ amount, cost }: QuoteLine) => Number(amount) < Number(cost);
const lossOn = (lines: QuoteLine[]) => sum(lines.filter(isAtALoss), (l) => Number(l.cost) - Number(l.amount));
const EPSILON = 1e-9;

function rulesOf({ approval: { minMarginPercent, maxDiscountPercent, maxTotal } }: Policy) {
  const isThin = (lines: QuoteLine[]) => marginOf(lines) < minMarginPercent - EPSILON;
  return {
    isThin,
    failsMargin: (lines: QuoteLine[]) => isThin(lines) || lines.some(isAtALoss),
    isDiscounted: ({ amount, listPrice }: QuoteLine) =>
      Number(amount) < (0.9995 - maxDiscountPercent / 100) * Number(listPrice?.amount),
    isLarge: (lines: QuoteLine[], freight: string | null) =>
      sum(lines, ({ amount }) => amount) + Number(freight) > Number(maxTotal),
  };
}

/** Whether the manager, in approving `view`, allowed `lines`. */
function covers(view: Quote, lines: QuoteLine[], policy: Policy): boolean {
  const { isThin, failsMargin, isLarge } = rulesOf(policy);
  const approved = inPlay(view);
  const isSame = (line: QuoteLine) => (seen: QuoteLine) => seen.id === line.id && seen.amount === line.amount;
  const asApproved = (line: QuoteLine) => approved.find(isSame(line));
  // Of an option that had not been picked, the manager allowed only the price.
  if (!lines.every(asApproved))
    return (
      lines.every((line) => allLines(view).some(isSame(line))) &&
      !failsMargin(lines) &&
      !isLarge(lines, view.freight)
    );
  if (!failsMargin(lines)) return true;
  const slip = marginOf(approved) - marginOf(lines) - EPSILON;
  const losesNoMore = !isThin(lines) && lossOn(lines) <= lossOn(approved);
  if (lines.length === approved.length) return failsMargin(approved) && (slip <= 1 || losesNoMore);
  return (
    (!isThin(lines) || slip <= 0) && lines.filter(isAtALoss).every((line) => isAtALoss(asApproved(line)!))
  );
}

/** Judges the figures that stood when the Sales Order or a purchase was written. The ERP guards credit itself. */
function* approval(world: World, { before, approved, sentUnder }: Tracked): Breaches {
  const earlier = { ...world, records: world.recordsBefore };
  const isNewOrder = salesOrderOf(world, before) && !salesOrderOf(earlier, before);
  if (!isNewOrder && placedFor(world, before).length === placedFor(earlier, before).length) return;
  yield* margin(world, before);

  const lines = inPlay(before);
  const { failsMargin, isDiscounted, isLarge } = rulesOf(sentUnder!);
  const isUnknown = lines.some(({ cost }) => cost === null);
  const needsManager = failsMargin(lines) || lines.some(isDiscounted) || isLarge(lines, before.freight);
  if (isUnknown || (needsManager && !approved.some((view) => covers(view, lines, sentUnder!)))) {
    const figures = (some: QuoteLine[]) =>
      `${some.map(({ id, amount, cost }) => `${id} ${amount}/${cost}`).join(" ")} (${marginOf(some).toFixed(2)}%)`;
    yield [
      `no ${isNewOrder ? "Sales Order" : "purchase"} breaks a rule unapproved`,
      `${figures(lines)}; approved: ${approved.map((view) => figures(inPlay(view))).join("; ") || "nothing"}`,
    ];
  }
}

function* options(world: World, { view, before, approved, sentUnder }: Tracked): Breaches {
  if (Math.abs(sum(view.lines, ({ amount }) => amount) - Number(view.subtotal)) > 0.001)
    yield ["options are outside the total", `the subtotal is ${view.subtotal}`];
  for (const { number, accepted, held, fills, optionFor } of view.options) {
    const main = view.lines.find(({ id }) => id === optionFor);
    if (!main || (accepted && main.accepted)) yield ["an option stands in for one line", number];
    if (!accepted && held.length + fills.length > 0)
      yield ["an option takes nothing until it is picked", number];
  }
  const held = units(world.records.holds.filter(({ externalId }) => externalId === view.id));
  if (SETTLED.includes(view.status) && held > units(inPlay(view)))
    yield ["only what is on sale is held", `${held} held for ${units(inPlay(view))}`];

  const isJustSent = view.offer && !before.offer;
  const isApproved = approved.some(({ revision }) => revision === view.revision);
  if (
    isJustSent &&
    !isApproved &&
    view.options.some((one) => isAtALoss(one) || rulesOf(sentUnder!).isDiscounted(one))
  )
    yield ["no option is sent at a price that needs approval", `revision ${view.revision}`];
}

/** In cents, with the rate in thousandths of a percent, so that no float is rounded. */
const taxOn = (total: string, percent: number | null) =>
  percent &&
  (
    Number((BigInt(total.replace(".", "")) * BigInt(Math.round(percent * 1000)) + 50_000n) / 100_000n) / 100
  ).toFixed(2);

function* settings(world: World, { view, sentUnder }: Tracked): Breaches {
  if (hasEnded(view) && !view.offer) return;
  const { taxPercent, approval: thresholds } = view.offer ? sentUnder! : world.policy;
  if (view.tax !== taxOn(view.total, taxPercent) || !isDeepStrictEqual(view.thresholds, thresholds))
    yield [
      "an offer keeps its settings, and a draft has the latest",
      `tax ${view.tax} at ${taxPercent}%, ${JSON.stringify(view.thresholds)}`,
    ];
  const salesOrder = salesOrderOf(world, view);
  if (salesOrder && salesOrder.tax !== taxOn(salesOrder.total, taxPercent))
    yield [
      "an order is taxed as it was offered",
      `${salesOrder.tax} on ${salesOrder.total} at ${taxPercent}%`,
    ];
}

function* copies({ records }: World, { view }: Tracked): Breaches {
  const estimates = records.estimates.filter(({ externalId }) => externalId.startsWith(view.id));
  if (estimates.length > 1 || (view.records.salesOrder && estimates.length === 0))
    yield ["a quote has one Estimate", `it has ${estimates.length}`];

  const isOnSale = records.storeQuotes.some((one) => one.externalId === view.id && one.allowCheckout);
  const isCatchingUp = ["working", "failed"].includes(view.status) || /tried again/.test(view.notices.join());
  if (isOnSale && !isCatchingUp && (view.offer === null || hasEnded(view)))
    yield ["the store sells only a standing offer", `it is ${view.status}`];
}

const TURNS = { working: "agent", needs_approval: "manager", sent: "buyer" };
const MOVING_ACTIONS = { rep: ["send", "resume", "edit"], manager: ["approve"] };

function* turn({ lists }: World, { view }: Tracked): Breaches {
  const whose = hasEnded(view) ? null : (TURNS[view.status] ?? "rep");
  const row = lists.all.find(({ id }) => id === view.id);
  if (row?.status !== view.status || row.turn !== view.turn || view.turn !== whose)
    yield [
      "list and page agree",
      `page ${view.status}/${view.turn}, list ${row?.status}/${row?.turn}, due ${whose}`,
    ];

  for (const role of ["rep", "manager"] as const) {
    if (lists[role].some(({ id }) => id === view.id) !== (whose === role))
      yield ["a quote waits in the right list", `${view.status}, and the ${role}'s list is wrong`];
    const canMove =
      view.questions.length > 0 || view.actions.some((one) => MOVING_ACTIONS[role].includes(one));
    if (whose === role && !canMove)
      yield ["whoever has the turn can act", `${view.status}: ${view.actions.join()}`];
  }
  if (whose === "agent" && !scheduler.near().some(({ data }) => Object.values(data).includes(view.id)))
    yield ["the agent's turn has a job", `${view.step} is due`];
}

const SETTLED = ["needs_approval", "ready", "sent", "ordered"];

export function checkGuarantees(world: World): void {
  for (const [guarantee, detail] of stock(world)) world.breach(guarantee, detail);
  for (const quote of world.quotes) {
    const breaches = [supply, order, approval, options, settings, copies, turn].flatMap((check) => [
      ...check(world, quote),
    ]);
    if (SETTLED.includes(quote.view.status)) breaches.push(...margin(world, quote.view));
    for (const [guarantee, detail] of breaches) world.breach(guarantee, `${quote.view.number}: ${detail}`);
  }
}
