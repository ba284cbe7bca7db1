import { type ReactNode, useState } from "react";
import { useQuote } from "@/components/quote/quote-context";
import { useAddOns } from "@/components/ui/add-ons";
import { Panel } from "@/components/ui/panel";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import { Availability } from "./availability";
import { AwardFigures } from "./award-figures";
import { AwardTable } from "./award-table";
import { BidReasons } from "./bid-reasons";
import { Caveats } from "./caveats";
import { NegotiationHeadline } from "./negotiation-headline";
import { PriceChart } from "./price-chart";
import { RoundGrid } from "./round-grid";

type NegotiationPanelProps = { events: readonly StreamedQuoteEvent[]; action?: ReactNode };

/** With more, the chart moves under the grid, and a phone shows the bids in the chart alone. */
const ROOMY_SUPPLIERS = 3;

function NegotiationPicker({ shown, onPick }: { shown: string; onPick: (id: string) => void }) {
  const { negotiations } = useQuote();
  return (
    <div
      role="group"
      aria-label="Negotiations of this quote"
      className="flex flex-wrap rounded-md bg-sunken p-0.5"
    >
      {negotiations.map(({ id, current }, index) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === shown}
          onClick={() => onPick(id)}
          className="h-6 rounded px-2 text-xs font-medium text-muted hover:text-ink aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:ring aria-pressed:ring-line-strong"
        >
          {index + 1} · {current ? "In use" : "Earlier"}
        </button>
      ))}
    </div>
  );
}

export function NegotiationPanel({ events, action }: NegotiationPanelProps) {
  const { negotiations, step } = useQuote();
  const { AwardFooter } = useAddOns();
  // A choice lasts until another negotiation begins, which is then the one to watch.
  const [choice, setChoice] = useState<{ id: string; among: number }>();
  const chosen = choice?.among === negotiations.length ? choice.id : undefined;
  const negotiation =
    negotiations.find(({ id }) => id === chosen) ??
    negotiations.findLast(({ current }) => current) ??
    negotiations.at(-1);

  if (step === "check_suppliers") {
    return (
      <Panel title="Negotiation">
        <Availability events={events} />
      </Panel>
    );
  }
  if (!negotiation) return null;

  const { id, taskId, status, rounds, suppliers, award, ownAgent } = negotiation;
  const pick = (picked: string) => setChoice({ id: picked, among: negotiations.length });
  const actions = (
    <>
      {negotiations.length > 1 && <NegotiationPicker shown={id} onPick={pick} />}
      {action}
    </>
  );
  return (
    <Panel title="Negotiation" actions={actions} className="@container">
      <div key={id} className="divide-y">
        <NegotiationHeadline negotiation={negotiation} />
        {(ownAgent && status === "working") || rounds.length > 1 ? (
          <div
            data-crowded={suppliers.length > ROOMY_SUPPLIERS || undefined}
            className="grid not-data-crowded:@4xl:grid-cols-[minmax(0,1fr)_33%]"
          >
            <RoundGrid negotiation={negotiation} />
            <PriceChart negotiation={negotiation} />
          </div>
        ) : (
          rounds.length > 0 && <RoundGrid negotiation={negotiation} />
        )}
        <BidReasons negotiation={negotiation} />
        {award && award.purchases.length > 0 && (
          <>
            <AwardFigures award={award} simulated={negotiation.simulated} />
            <AwardTable negotiation={negotiation} />
          </>
        )}
        <Caveats negotiation={negotiation} />
        {AwardFooter && ownAgent && taskId && award && award.purchases.length > 0 && (
          <AwardFooter taskId={taskId} asked={suppliers} />
        )}
      </div>
    </Panel>
  );
}
