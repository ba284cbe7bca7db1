import { useQuoteFormat } from "@/components/quote/quote-context";
import { Badge } from "@/components/ui/badge";
import { Spinner } from "@/components/ui/spinner";
import type { NegotiationView } from "@/lib/contracts/quote";
import { negotiationProgress } from "@/lib/domain/negotiation-progress";

const ITEMS_NAMED = 6;

export function NegotiationHeadline({ negotiation }: { negotiation: NegotiationView }) {
  const format = useQuoteFormat();
  const { status, current, basket } = negotiation;
  const named = basket
    .slice(0, ITEMS_NAMED)
    .map(({ sku, quantity }) => `${format.quantity(quantity)} × ${sku}`);
  return (
    <div className="px-4 py-3">
      <p role="status" className="flex flex-wrap items-center gap-x-2 font-medium">
        {status === "working" && <Spinner />}
        {negotiationProgress(negotiation, format.count)}
        {!current && <Badge>No longer in use</Badge>}
      </p>
      <p className="mt-0.5 text-xs wrap-anywhere text-muted">
        For what stock does not cover: {named.join(", ")}
        {basket.length > named.length && ` and ${format.count(basket.length - named.length, "more item")}`}
      </p>
    </div>
  );
}
