import { clsx } from "clsx";
import { useQuoteFormat } from "@/components/quote/quote-context";
import { ENDINGS, percentOff, type Standing } from "./round-standings";

export function OfferCell({ standing, before }: { standing: Standing; before: Standing | undefined }) {
  const { money, percent } = useQuoteFormat();
  const { status, offerTotal, bidTotal, lineCount } = standing;
  const off = percentOff(standing, offerTotal)?.toDecimalPlaces(1);
  const isUnchanged = before?.status === status && before.offerTotal === offerTotal && bidTotal === null;
  const ending = ENDINGS[status];

  if (isUnchanged) return <span className="text-muted">{offerTotal ? money(offerTotal) : "—"}</span>;
  if (lineCount === 0 && status !== "missing")
    return <span className="text-xs text-muted">None in time</span>;
  return (
    <div className="animate-arrive">
      {offerTotal && (
        <p className="flex gap-x-2 @max-xl:flex-col @xl:flex-row-reverse @xl:items-baseline">
          <span className="font-medium">{money(offerTotal)}</span>{" "}
          {off?.gt(0) && <span className="text-xs text-positive">−{percent(off.toFixed())}</span>}
        </p>
      )}
      {bidTotal && <p className="text-xs text-muted in-data-crowded:@max-xl:hidden">Bid {money(bidTotal)}</p>}
      {ending && <p className={clsx("text-xs font-medium", ending.colour)}>{ending.label}</p>}
    </div>
  );
}
