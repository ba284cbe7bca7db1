import { clsx } from "clsx";
import { Clock, type LucideIcon, Truck, Warehouse } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Spinner } from "@/components/ui/spinner";
import type { QuoteLine } from "@/lib/contracts/quote";
import { useQuote, useQuoteFormat } from "../quote-context";

const PROGRESS_LABELS: Record<Exclude<QuoteLine["progress"], "done" | "no_bid" | "question">, string> = {
  matching: "Matching",
  pricing: "Pricing",
  holding: "Checking stock",
  sourcing: "to source",
};

function Source({
  icon: Icon,
  className,
  children,
}: {
  icon: LucideIcon;
  className?: string;
  children: ReactNode;
}) {
  return (
    <p className={clsx("flex animate-arrive gap-1.5", className)}>
      <Icon aria-hidden className="mt-0.5 size-3.5 shrink-0 opacity-60" />
      <span>{children}</span>
    </p>
  );
}

export function SupplyCell({ line }: { line: QuoteLine }) {
  const { status, needBy, questions } = useQuote();
  const { quantity, date } = useQuoteFormat();
  const { progress, held, fills, backordered, promisedDate } = line;

  if (progress === "no_bid") return <Badge>No bid</Badge>;
  if (progress === "question")
    return questions.length > 0 ? (
      <Badge tone="accent">Needs your answer</Badge>
    ) : (
      <Badge>Not answered</Badge>
    );

  const isLate = needBy !== null && promisedDate !== null && promisedDate > needBy;
  return (
    <div className="text-xs/4.5 tabular-nums @4xl:pt-px">
      {held.map(({ warehouse, quantity: units }) => (
        <Source key={warehouse} icon={Warehouse}>
          {quantity(units)} in {warehouse}
        </Source>
      ))}
      {fills.map(({ supplier, name, quantity: units }) => (
        <Source key={supplier} icon={Truck}>
          {quantity(units)} from {name}
        </Source>
      ))}
      {backordered > 0 && (
        <Source icon={Clock} className="text-warning">
          {quantity(backordered)} backordered
        </Source>
      )}
      {progress !== "done" && (status === "working" || progress === "sourcing") && (
        <p className="flex items-center gap-1.5 text-muted">
          {status === "working" ? <Spinner /> : <Truck aria-hidden className="size-3.5" />}
          {progress === "sourcing" && quantity(line.short)} {PROGRESS_LABELS[progress]}
        </p>
      )}
      {promisedDate && (
        <p className={clsx("pl-5", isLate ? "text-warning" : "text-muted")}>Promised {date(promisedDate)}</p>
      )}
    </div>
  );
}
