import type { NegotiationView } from "@/lib/contracts/quote";
import { roundNumbers, standingIn } from "./round-standings";
import { colourOf, Swatch } from "./swatch";

type Stretch = { from: number; to: number; reason: string };

/** Rounds in a row that have the same reason are told once. */
function stretchesOf(negotiation: NegotiationView, slug: string): Stretch[] {
  const stretches: Stretch[] = [];
  for (const round of roundNumbers(negotiation)) {
    const reason = standingIn(negotiation, round, slug)?.bidReason;
    const last = stretches.at(-1);
    if (last && last.reason === reason && last.to === round - 1) last.to = round;
    else if (reason) stretches.push({ from: round, to: round, reason });
  }
  return stretches;
}

export function BidReasons({ negotiation }: { negotiation: NegotiationView }) {
  const explained = negotiation.suppliers
    .map(({ supplier, name }) => ({ supplier, name, stretches: stretchesOf(negotiation, supplier) }))
    .filter(({ stretches }) => stretches.length > 0);
  if (explained.length === 0) return null;

  return (
    <div className="p-4">
      <h3 className="font-semibold">Why we bid what we did</h3>
      <div className="mt-3 grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-x-6 gap-y-4 text-xs/4.5">
        {explained.map(({ supplier, name, stretches }) => (
          <div key={supplier} role="group" aria-label={`Our bids to ${name}`}>
            <p className="font-medium">
              <Swatch colour={colourOf(negotiation.suppliers, supplier)} />
              {name}
            </p>
            <dl className="mt-1.5 space-y-1.5">
              {stretches.map(({ from, to, reason }) => (
                <div key={from} className="flex animate-arrive gap-2">
                  <dt className="w-18 shrink-0 text-muted tabular-nums">
                    {from === to ? `Round ${from}` : `Rounds ${from}–${to}`}
                  </dt>
                  <dd className="min-w-0 text-pretty wrap-anywhere">{reason}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </div>
  );
}
