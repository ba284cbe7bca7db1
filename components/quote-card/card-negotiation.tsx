import { clsx } from "clsx";
import { ENDINGS, percentOff } from "@/components/quote/negotiation/round-standings";
import { Spinner } from "@/components/ui/spinner";
import type { OutlineNegotiation } from "@/lib/contracts/quote-outline";
import { type Conventions, formatMoney, formatPercent } from "@/lib/domain/format";

type Props = { negotiation: OutlineNegotiation; conventions: Conventions };

export function CardNegotiation({ negotiation, conventions }: Props) {
  const { status, progress, roundsDone, roundBudget, suppliers, landedCost, bargainingSaving } = negotiation;
  const money = (value: string) => formatMoney(value, conventions);
  return (
    <section aria-label="Negotiation" className="space-y-2 px-4 py-3">
      <p role="status" className="flex items-center gap-2 font-medium">
        {status === "working" && <Spinner />}
        {progress}
      </p>
      {status === "working" && (
        <div aria-hidden className="flex gap-1">
          {Array.from({ length: roundBudget }, (_, round) => (
            <span
              key={round}
              className={clsx("h-1 grow rounded-full", round < roundsDone ? "bg-ink" : "bg-line")}
            />
          ))}
        </div>
      )}
      <ul className="space-y-1 text-xs empty:hidden">
        {suppliers.map((supplier) => {
          const { name, offerTotal } = supplier;
          const [ending, off] = [
            ENDINGS[supplier.status],
            percentOff(supplier, offerTotal)?.toDecimalPlaces(1),
          ];
          return (
            <li key={name} className="flex items-baseline gap-3">
              <span className="min-w-0 grow wrap-anywhere">
                <span className="mr-1">{name}</span>{" "}
                {ending && <span className="whitespace-nowrap text-muted">{ending.label}</span>}
              </span>
              {off?.gt(0) && (
                <span className="numeric text-positive">−{formatPercent(off.toFixed(), conventions)}</span>
              )}
              {offerTotal && <span className="min-w-16 numeric">{money(offerTotal)}</span>}
            </li>
          );
        })}
      </ul>
      {landedCost && (
        <p className="text-xs text-muted">
          Landed cost{status === "completed" ? "" : " so far"}: {money(landedCost)}.
          {Number(bargainingSaving) > 0 &&
            bargainingSaving &&
            ` Bargaining saved ${money(bargainingSaving)}.`}
          {negotiation.simulated && " The suppliers are simulated."}
        </p>
      )}
    </section>
  );
}
