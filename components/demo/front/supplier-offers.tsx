import { ENDINGS, percentOff, standingIn } from "@/components/quote/negotiation/round-standings";
import { useQuoteFormat } from "@/components/quote/quote-context";
import { Badge } from "@/components/ui/badge";
import type { NegotiationView } from "@/lib/contracts/quote";

type OfferProps = { negotiation: NegotiationView; supplier: NegotiationView["suppliers"][number] };

function Offer({ negotiation, supplier: { supplier: slug, name, carries } }: OfferProps) {
  const { money, percent, quantity, count } = useQuoteFormat();
  const { rounds, basket, award } = negotiation;
  const standings = rounds.flatMap(({ round }) => standingIn(negotiation, round, slug) ?? []);
  const latest = standings.at(-1);
  const bid = standings.findLast(({ bidTotal }) => bidTotal !== null);
  const off = latest && percentOff(latest, latest.offerTotal)?.toDecimalPlaces(1);
  const isTooLate = latest?.lineCount === 0 && latest.status !== "missing";
  const ending = latest && !isTooLate && ENDINGS[latest.status];
  const isAwarded = award?.purchases.some(({ supplier }) => supplier === slug);

  function story() {
    if (bid?.bidTotal) return `Bid ${money(bid.bidTotal)}. ${bid.bidReason ?? ""}`;
    if (carries === null) return "Did not say what it has.";
    if (carries === 0) return "Has none of these items.";
    if (isTooLate) return "Cannot deliver in time.";
    return latest ? "No bid made." : "Asked for its prices.";
  }

  return (
    <li className="border-t py-2 text-[0.8125rem]/5">
      <p className="flex items-center gap-2">
        <span className="truncate font-medium">{name}</span>
        {latest?.offerTotal && (
          <span className="shrink-0 text-xs text-muted max-xl:hidden">
            {quantity(latest.lineCount)} of {count(basket.length, "item")}
          </span>
        )}
        {isAwarded ? <Badge tone="positive">Awarded</Badge> : ending && <Badge>{ending.label}</Badge>}
        {latest?.offerTotal && latest.openingTotal && (
          <span key={latest.offerTotal} className="ml-auto flex animate-arrive gap-2.5 numeric">
            {off?.gt(0) && (
              <>
                <s className="text-muted max-sm:hidden">{money(latest.openingTotal)}</s>
                <span className="text-positive">−{percent(off.toFixed())}</span>
              </>
            )}
            <span className="font-medium">{money(latest.offerTotal)}</span>
          </span>
        )}
      </p>
      <p className="text-muted max-xl:min-h-10">{story()}</p>
    </li>
  );
}

/** Each supplier's price for what it can deliver, and our latest bid with its reason. */
export function SupplierOffers({ negotiation }: { negotiation: NegotiationView }) {
  return (
    <ul aria-label="Suppliers’ offers" className="mb-1">
      {negotiation.suppliers.map((supplier) => (
        <Offer key={supplier.supplier} negotiation={negotiation} supplier={supplier} />
      ))}
    </ul>
  );
}
