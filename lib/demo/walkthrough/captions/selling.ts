import { formatRate } from "@/lib/domain/format";
import { headlinesOf } from "@/lib/domain/headlines";
import { project, projectionHeadline } from "@/lib/domain/projection";
import { purchaseOrder } from "@/lib/domain/wording";
import {
  estimateCall,
  gapsIn,
  hasCountered,
  pricedLines,
  sendingsOf,
  type Story,
  wasReplyLost,
} from "../facts";
import { type Caption, caption, list, sayGap, sayGaps, whyStopped } from "./sentences";

// From the price to the order, and what it all comes to.

function withTax({ quote: { total, totalWithTax }, format }: Story): string {
  return `${format.money(total)}${totalWithTax ? `, or ${format.money(totalWithTax)} with tax` : ""}`;
}

export function approval(story: Story): Caption {
  const { quote, format } = story;
  const {
    orderTotal,
    marginPercent,
    approval: { reasons, approvedAt },
  } = quote;
  if (pricedLines(quote).length === 0) return caption("Nothing to approve", whyStopped(quote));
  // Once a buyer has accepted, the margin and the rules are those of the order.
  const total = orderTotal
    ? `The order comes to ${format.money(orderTotal)}`
    : `The quote comes to ${format.money(quote.total)}`;
  const figures = `${total}${marginPercent ? `, at a margin of ${format.margin(marginPercent)}` : ""}.`;
  const leftOut = [...sayGaps(story), sayGap(story, "optional")];
  if (reasons.length === 0)
    return caption("No approval is needed", figures, "It breaks no rule.", ...leftOut);
  const floor = quote.thresholds.minMarginPercent;
  const isLow = marginPercent !== null && Number(marginPercent) < floor && reasons[0]?.rule === "margin";
  return caption(
    isLow ? "A low margin needs approval" : "It needs approval",
    figures,
    // The desk's own words would state the margin again.
    isLow && `That is under the floor of ${formatRate(floor, format)}.`,
    ...reasons.slice(isLow ? 1 : 0).map(({ message }) => message),
    approvedAt ? "A manager has approved it." : "It cannot go on without a manager.",
    ...leftOut,
  );
}

const saySent = ({ wasApproved = false } = {}) =>
  wasApproved ? "A manager approved, and the rep sent it." : "The rep sent it.";

export function estimate(story: Story): Caption {
  const { quote, estimates, format } = story;
  const [sending] = sendingsOf(quote);
  if (!sending) return caption("Nothing was sent", whyStopped(quote));
  if (!estimateCall(story) || !estimates)
    return caption("The quote goes out", saySent(sending), "The agent writes an Estimate in NetSuite.");
  const found = `NetSuite has ${format.count(estimates.length, "Estimate")} for this quote: ${list(estimates.map(({ tranId }) => tranId))}.`;
  if (!wasReplyLost(story)) return caption("The Estimate is written", saySent(sending), found);
  return caption(
    `NetSuite’s reply is lost, yet there ${estimates.length === 1 ? "is one Estimate" : "are Estimates"}`,
    saySent(sending),
    "We cut off NetSuite’s reply on purpose, and the agent wrote again under the same key.",
    found,
  );
}

export function offer(story: Story): Caption {
  const { quote } = story;
  if (!quote.offer) return caption("The buyer has no open quote", whyStopped(quote));
  return caption(
    "What the buyer sees",
    `${quote.customer?.name ?? "The buyer"} gets a link and a PDF, for ${withTax(story)}.`,
    "They show no cost, margin or supplier.",
    sayGap(story, "notQuoted"),
  );
}

export function counter({ quote, counter: asked, format }: Story): Caption {
  if (!hasCountered(quote))
    return caption("No counter", quote.orderTotal ? "The buyer took the prices as sent." : whyStopped(quote));
  const title = "The buyer counters";
  if (!asked) return caption(title, asked === null && "The rep answered at the desk.");
  const { before, after } = asked;
  if (!after) return caption(title, "The desk cannot apply the rep’s sentence, so it changes nothing.");
  const moves = (name: string, was: string | null, now: string | null, write: (value: string) => string) =>
    was &&
    now &&
    (write(was) === write(now)
      ? `The ${name} stays at ${write(now)}.`
      : `The ${name} goes from ${write(was)} to ${write(now)}.`);
  return caption(
    title,
    "The rep answers in one sentence, and sees what it does before applying it.",
    moves("total", before.total, after.total, format.money),
    moves(
      after.estimated ? "estimated margin" : "margin",
      before.marginPercent,
      after.marginPercent,
      format.margin,
    ),
    after.needsApproval && "That takes a manager’s approval.",
  );
}

export function revision(story: Story): Caption {
  const { quote } = story;
  const sendings = sendingsOf(quote);
  if (quote.status === "working" && !quote.offer)
    return caption("The quote is revised", "The agent does again only what the change has made stale.");
  if (!quote.offer) return caption("The buyer has no open quote", whyStopped(quote));
  if (sendings.length === 1)
    return caption(
      "The quote stands as sent",
      `It is still for ${withTax(story)}.`,
      sayGap(story, "notQuoted"),
    );
  return caption(
    "The new quote goes out",
    saySent(sendings.at(-1)),
    `Revision ${sendings.length} comes to ${withTax(story)}.`,
    "The buyer’s page says what changed.",
    sayGap(story, "notQuoted"),
  );
}

export function order(story: Story): Caption {
  const { quote, format } = story;
  const { salesOrder, supplierOrders } = quote.records;
  if (quote.status === "working")
    return caption(
      "The buyer accepts",
      "The agent checks stock, credit and dates once more before it orders.",
    );
  if (!salesOrder) return caption("There is no order", whyStopped(quote));
  const placed = supplierOrders.filter(({ orderNumber }) => orderNumber).length;
  return caption(
    gapsIn(quote).notOrdered.length > 0 ? "The buyer accepts part of it" : "The buyer accepts",
    quote.poNumber && `They order with ${purchaseOrder(quote.poNumber)}.`,
    `NetSuite has Sales Order ${salesOrder.number}, for ${format.money(salesOrder.total)}.`,
    placed > 0 && `The agent placed ${format.count(placed, "supplier order")}.`,
    ...sayGaps(story),
  );
}

export function close({ quote, insights, workload, format }: Story): Caption {
  const title = quote.records.salesOrder ? "From request to order" : "What the desk measured";
  if (!insights) return caption(title);
  const { quotes, lines, linesUnasked } = insights;
  const { margin, savings } = headlinesOf(insights, format.locale);
  const projection = project(insights, workload);
  const hours = projection && projectionHeadline(projection, format.locale);
  const settled = `${format.quantity(linesUnasked)} of ${format.count(lines, "line")} needed nobody.`;
  return caption(
    title,
    quotes > 1 ? `In ${format.count(quotes, "quote")} at this desk, ${settled}` : settled,
    margin.value && `The margin is ${margin.value}.`,
    Number(insights.savings.total) > 0 && `The simulated saving on purchases is ${savings.value}.`,
    hours &&
      `At ${format.count(workload.quotesPerMonth, "quote")} a month, that is ${hours.value} ${hours.caption}.`,
  );
}
