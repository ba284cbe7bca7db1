import { describeUnreadable } from "@/lib/contracts/customer";
import { linesOnSale, unapproved } from "../rules/approval";
import { type QuoteState, standingOffer } from "../state";
import { counted } from "./wording";

const MOST_LINES = 5;

function storeNotice({ storeFault, records }: QuoteState): string[] {
  if (!storeFault) return [];
  const { message, isRefusal, isWithdrawn } = storeFault;
  let standing = "The store’s copy of this quote is not up to date.";
  if (isRefusal && !records.storeQuote) standing = "The store has no copy of this quote.";
  if (isWithdrawn) standing = "The store has no copy of this revision, and the earlier one is withdrawn.";
  const outlook = isRefusal ? "The store refused it" : "It is being tried again";
  return [`${standing} The quote and its order go on without it. ${outlook}: ${message}`];
}

function customerNotice({ customer, unreadableCustomer }: QuoteState): string[] {
  if (customer || !unreadableCustomer) return [];
  return [`${describeUnreadable(unreadableCustomer)} So their request is quoted at base prices.`];
}

/** Stock can go, and suppliers can refuse, after the buyer was told the dates and a manager saw the margin. */
function offerNotices(quote: QuoteState): string[] {
  const offer = standingOffer(quote);
  if (!offer || (quote.ending ?? "ordered") !== "ordered") return [];
  const later = linesOnSale(quote).flatMap(({ line, number, settled, leadDays }) => {
    const promised = offer.lines[line.id]?.leadDays ?? null;
    if (!settled || promised === null || (leadDays ?? Infinity) <= promised) return [];
    const now = leadDays === null ? "has no date now" : `now takes ${counted(leadDays, "day")}`;
    return `Line ${number} ${now}. The buyer was told ${counted(promised, "day")}.`;
  });
  const brokenRules = quote.acceptance ? "" : unapproved(quote);
  return [
    ...later.slice(0, MOST_LINES),
    ...(later.length > MOST_LINES
      ? [`${counted(later.length - MOST_LINES, "more line")} will ship later too.`]
      : []),
    ...(brokenRules
      ? [`The buyer’s link still works, but an order would come back to you. ${brokenRules}`]
      : []),
  ];
}

export const noticesOf = (quote: QuoteState) => [
  ...customerNotice(quote),
  ...offerNotices(quote),
  ...storeNotice(quote),
];
