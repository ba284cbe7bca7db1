import type { Quote } from "./seams";
import { allLines, inPlay, type Tracked, type World } from "./world";

const asks = (view: Quote, kind: string) => view.questions.some((question) => question.kind === kind);
const isAccepted = (view: Quote) => allLines(view).some(({ accepted }) => accepted);
const hasPick = ({ options }: Quote) => options.some(({ accepted }) => accepted);
const isPartial = ({ lines }: Quote) => lines.some(({ accepted }) => accepted === false);
const fills = (view: Quote) => inPlay(view).flatMap((line) => line.fills);

/** What a run must keep reaching, or its guarantees hold only because nothing tries them. */
export const SITUATIONS: Record<string, (quote: Tracked, world: World) => boolean> = {
  "order with purchases": ({ view }) => view.records.supplierOrders.some(({ orderNumber }) => orderNumber),
  "partial order": ({ view }) => view.status === "ordered" && isPartial(view),
  "partial order to the manager": ({ view }) => view.status === "needs_approval" && isPartial(view),
  "option ordered": ({ view }) => view.status === "ordered" && hasPick(view),
  "option bought in": ({ view }) =>
    view.status === "ordered" && view.options.some((option) => option.fills.length > 0),
  "option to the manager": ({ view }) => view.status === "needs_approval" && hasPick(view),
  "ordered under earlier settings": ({ before, view, sentUnder }, { policy }) =>
    before.status !== "ordered" && view.status === "ordered" && sentUnder !== policy,
  "purchase to the manager": ({ view }) => view.status === "needs_approval" && !!view.records.salesOrder,
  "order returned": ({ view }) => asks(view, "order_returned"),
  "order taken back by an edit": ({ before, view }) =>
    before.status !== "working" && isAccepted(before) && view.revision > before.revision && !isAccepted(view),
  "failed order": ({ view }) => view.status === "failed" && isAccepted(view),
  "order made, reply lost": ({ view }, { records }) =>
    view.status === "failed" &&
    !view.records.salesOrder &&
    records.salesOrders.some(({ externalId }) => externalId === view.id),
  "ERP silent about the order": ({ view }) => asks(view, "order"),
  "hold lapsed before the order": ({ view }) =>
    view.step === "order" && Date.parse(view.holdExpiresAt ?? "") < Date.now(),
  "refused purchase": ({ view }) => view.records.supplierOrders.some(({ refusal }) => refusal),
  "goods unbought": ({ view }) => asks(view, "unbought"),
  "silent supplier": ({ view }) => asks(view, "suppliers"),
  "suppliers sold out": ({ view }) => view.lines.some((line) => line.backordered > 0 && !line.backorder),
  "surplus from a pack": ({ view }) => fills(view).some(({ surplus }) => surplus),
  "sourced again after an edit": ({ view }) => !isAccepted(view) && view.negotiations.length > 1,
  "sent back": ({ view }) => asks(view, "sent_back"),
  "offer expired": ({ view }) => view.status === "expired",
  "import with holds": (_quote, { records, trace }) =>
    records.holds.length > 0 && trace.at(-1)!.startsWith("import"),
};

export function noteSituations(world: World): void {
  for (const [name, isReached] of Object.entries(SITUATIONS))
    if (world.quotes.some((quote) => isReached(quote, world))) world.reached.add(name);
}
