import { clsx } from "clsx";
import { Availability } from "@/components/quote/negotiation/availability";
import { AwardFigures } from "@/components/quote/negotiation/award-figures";
import { AwardTable } from "@/components/quote/negotiation/award-table";
import { BidReasons } from "@/components/quote/negotiation/bid-reasons";
import { Caveats } from "@/components/quote/negotiation/caveats";
import { NegotiationHeadline } from "@/components/quote/negotiation/negotiation-headline";
import { PriceChart } from "@/components/quote/negotiation/price-chart";
import { RoundGrid } from "@/components/quote/negotiation/round-grid";
import { FloorsTable } from "@/components/simulators/floors/floors-table";
import { ShareWon } from "@/components/simulators/floors/share-won";
import { LoadingState } from "@/components/ui/states";
import { negotiationOf, type Story } from "@/lib/demo/walkthrough/facts";
import { Nothing } from "./nothing";

export function BargainScene({ story: { quote, events, format } }: { story: Story }) {
  const negotiation = negotiationOf(quote);
  if (quote.step === "check_suppliers") return <Availability events={events} />;
  if (!negotiation)
    return quote.status === "working" ? <LoadingState label="Working" /> : <Nothing title="No negotiation" />;
  const isCrowded = negotiation.suppliers.length > 3;
  return (
    <div className="divide-y">
      <NegotiationHeadline negotiation={negotiation} />
      {negotiation.status === "working" || negotiation.rounds.length > 0 ? (
        <div
          data-crowded={isCrowded || undefined}
          className={clsx("grid grid-cols-1", !isCrowded && "@3xl:grid-cols-[minmax(0,1fr)_32%]")}
        >
          <RoundGrid negotiation={negotiation} />
          <PriceChart negotiation={negotiation} />
        </div>
      ) : (
        <ul aria-label="Suppliers asked" className="divide-y">
          {negotiation.suppliers.map(({ supplier, name, carries }) => (
            <li key={supplier} className="flex justify-between gap-4 px-4 py-3">
              <span className="font-medium">{name}</span>{" "}
              <span className="text-muted">
                {carries === null
                  ? "No answer"
                  : `Has ${format.quantity(carries)} of ${format.count(negotiation.basket.length, "item")}`}
              </span>
            </li>
          ))}
        </ul>
      )}
      <Caveats negotiation={negotiation} />
      <BidReasons negotiation={negotiation} />
    </div>
  );
}

export function AwardScene({ story: { quote } }: { story: Story }) {
  const negotiation = negotiationOf(quote);
  if (!negotiation?.award?.purchases.length) return <Nothing title="No award" />;
  return (
    <div className="divide-y">
      <AwardFigures award={negotiation.award} simulated={negotiation.simulated} />
      <AwardTable negotiation={negotiation} />
      <Caveats negotiation={negotiation} />
    </div>
  );
}

export function FloorsScene({ story: { quote, floors } }: { story: Story }) {
  const negotiation = negotiationOf(quote);
  if (!negotiation?.award?.purchases.length) return <Nothing title="No floors" />;
  if (!floors) return <LoadingState label="Loading the floors" />;
  return (
    <div className="flex min-h-full flex-col justify-center gap-6 py-6 @2xl:px-4 @2xl:text-base">
      <ShareWon floors={floors} />
      <FloorsTable suppliers={floors.suppliers} asked={negotiation.suppliers} />
    </div>
  );
}
