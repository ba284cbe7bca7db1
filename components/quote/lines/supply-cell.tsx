import { clsx } from "clsx";
import { Clock, type LucideIcon, Truck, Warehouse } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Spinner } from "@/components/ui/spinner";
import type { Format } from "@/components/ui/use-format";
import type { QuoteLine } from "@/lib/contracts/quote-line";

export type Phase = "working" | "resting" | "abandoned";

const PROGRESS_LABELS: Record<Exclude<QuoteLine["progress"], "done" | "no_bid" | "question">, string> = {
  matching: "Matching",
  pricing: "Pricing",
  holding: "Checking stock",
  sourcing: "to source",
};

type SourceProps = { icon: LucideIcon; className?: string; children: ReactNode };

function Source({ icon: Icon, className, children }: SourceProps) {
  return (
    <p className={clsx("flex animate-arrive gap-1.5", className)}>
      <Icon aria-hidden className="mt-0.5 size-3.5 shrink-0 opacity-60" />
      <span>{children}</span>
    </p>
  );
}

export function SupplyCell({ line, phase, format }: { line: QuoteLine; phase: Phase; format: Format }) {
  const { quantity, money } = format;
  const { progress, held, fills, backordered } = line;
  const isWorking = phase === "working";

  if (progress === "no_bid") return <Badge>No bid</Badge>;
  if (phase === "abandoned") return <span className="text-xs text-muted">Nothing held</span>;
  if (progress === "question") return <Badge tone="accent">Needs your answer</Badge>;
  if (line.optionFor && !line.accepted) {
    const standing =
      line.accepted === null ? "Not in the total or held. The margin is an estimate." : "Not picked";
    return <span className="text-xs text-muted">{standing}</span>;
  }

  return (
    <div className="text-xs/4.5 tabular-nums @4xl:pt-px">
      {held.length > 0 && (
        <Source icon={Warehouse}>
          {held.map((part) => `${quantity(part.quantity)} in ${part.warehouse}`).join(", ")}
        </Source>
      )}
      {fills.map((fill, index) => (
        <Source key={index} icon={Truck}>
          {quantity(fill.quantity)} from {fill.name}
          {fill.surplus && (
            <span className="block text-muted">
              and {quantity(fill.surplus.quantity)} for stock ({money(fill.surplus.cost)})
            </span>
          )}
        </Source>
      ))}
      {backordered > 0 && (
        <Source icon={Clock} className="text-warning">
          {quantity(backordered)} backordered
        </Source>
      )}
      {line.nonStock && <Source icon={Truck}>Bought to order</Source>}
      {progress !== "done" && (isWorking || progress === "sourcing") && (
        <p className="flex items-center gap-1.5 text-muted">
          {isWorking ? <Spinner /> : <Truck aria-hidden className="size-3.5" />}
          {progress === "sourcing" && quantity(line.short)} {PROGRESS_LABELS[progress]}
        </p>
      )}
    </div>
  );
}
