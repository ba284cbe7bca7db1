import { Panel } from "@/components/ui/panel";
import type { Condition } from "@/lib/contracts/reading";
import { useQuote } from "../quote-context";

const KIND_LABELS: Record<Condition["kind"], string> = {
  substitutes: "Substitutes",
  delivery: "Delivery",
  price: "Price",
  terms: "Terms",
};

export function ConditionsPanel() {
  const { conditions, shipTo } = useQuote().request;
  if (conditions.length === 0) return null;
  return (
    <Panel
      title="The customer also says"
      actions={
        <span className="text-xs text-muted">
          {shipTo ? "Only the address is applied" : "Not applied to the quote"}
        </span>
      }
    >
      <dl className="space-y-2.5 px-4 py-3 sm:space-y-1.5">
        {conditions.map(({ kind, text }, index) => (
          <div key={index} className="grid items-baseline gap-x-4 sm:grid-cols-[5.5rem_1fr]">
            <dt className="text-xs text-muted">{KIND_LABELS[kind]}</dt>
            <dd className="wrap-anywhere">“{text}”</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
