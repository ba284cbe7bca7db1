import { Badge, type Tone } from "@/components/ui/badge";
import { Fact, Facts } from "@/components/ui/facts";
import { Spinner } from "@/components/ui/spinner";
import type { BuyerView } from "@/lib/contracts/offer";
import { formatDate, formatMoney, formatQuantity } from "@/lib/domain/format";

type Standing = { label: string; tone: Tone; message: string };

function standingOf({ status, seller, validUntil, order, options }: BuyerView): Standing {
  const name = seller.companyName;
  const lastDay = formatDate(validUntil, seller);
  const standings: Record<BuyerView["status"], Standing> = {
    open: {
      label: "Awaiting your answer",
      tone: "accent",
      message: `Valid through ${lastDay}. You can order every line, or only some${options.length > 0 ? ", and pick among the options" : ""}.`,
    },
    change_requested: {
      label: "Change requested",
      tone: "neutral",
      message: `${name} has what you asked for. Until they revise this quote, you can ask for more, or accept it as it stands.`,
    },
    confirming: {
      label: "Confirming your order",
      tone: "neutral",
      message: `${name} is checking stock and dates. This page updates by itself, and it is safe to close.`,
    },
    under_review: {
      label: "Under review",
      tone: "warning",
      message: order
        ? `${name} has your order, and someone there is looking at it before it is confirmed. This page updates by itself.`
        : `Your order could not be confirmed as quoted, so nothing has been ordered yet. ${name} is reviewing it, and will send you a new quote.`,
    },
    ordered: {
      label: "Order confirmed",
      tone: "positive",
      message: `Thank you. ${name} has your order, at the prices quoted.`,
    },
    declined: {
      label: "Declined",
      tone: "neutral",
      message: `You declined this quote, and nothing was ordered. If you change your mind, ask ${name} for a new one.`,
    },
    expired: {
      label: "Expired",
      tone: "warning",
      message: `This quote was valid through ${lastDay}. Ask ${name} for current prices.`,
    },
    withdrawn: {
      label: "Withdrawn",
      tone: "neutral",
      message: `${name} has withdrawn this quote, and nothing was ordered. Ask them for a new one.`,
    },
  };
  return standings[status];
}

export function OfferStanding({ view }: { view: BuyerView }) {
  const { status, seller, order, lines, declinedRequests } = view;
  const { label, tone, message } = standingOf(view);
  const { total, tax, totalWithTax } = order ?? view;
  return (
    <div role="status" aria-label="Status" className="wrap-anywhere">
      <Badge tone={tone}>
        {status === "confirming" ? <Spinner /> : <span className="size-1.5 rounded-full bg-current" />}
        {label}
      </Badge>
      <p className="mt-3 text-[min(1.75rem,7.5vw)]/9 font-semibold tracking-tight tabular-nums">
        {formatMoney(totalWithTax ?? total, seller)}
      </p>
      <p className="text-xs text-muted">
        {order ? "Order" : "Quote"} total, {tax ? `with ${formatMoney(tax, seller)} tax` : "tax excluded"}
      </p>
      <p className="mt-3 text-muted">{message}</p>
      {status === "open" && declinedRequests.length > 0 && (
        <div className="mt-4 border-t pt-4">
          <p className="font-medium">
            {seller.companyName} has read your request, and kept this quote as it is.
          </p>
          {declinedRequests.map((request) => (
            <p key={request} className="mt-1 line-clamp-4 whitespace-pre-line text-muted">
              “{request}”
            </p>
          ))}
        </div>
      )}
      {order && (
        <Facts className="mt-4 border-t pt-4">
          {order.number && <Fact name="Order number">{order.number}</Fact>}
          {order.poNumber && <Fact name="Your PO number">{order.poNumber}</Fact>}
          <Fact name="Lines">
            {formatQuantity(order.lineIds.length, seller)} of {formatQuantity(lines.length, seller)}
          </Fact>
        </Facts>
      )}
    </div>
  );
}
