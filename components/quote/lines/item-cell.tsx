import { clsx } from "clsx";
import { TriangleAlert } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import type { MatchMethod } from "@/lib/contracts/catalog";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { makeOf } from "@/lib/domain/wording";
import { shorten } from "@/lib/platform/process/text";

const READ_BY: Record<QuoteLine["readBy"], string> = {
  rule: "Read by a rule",
  model: "Read by the model",
  person: "Added by a person",
};

const MATCHED_BY: Record<MatchMethod, string> = {
  sku: "a rule (our SKU)",
  mpn: "a rule (maker’s number)",
  customer_part: "a rule (customer’s number)",
  remembered: "a rule (earlier answer)",
  description: "a rule (description)",
  rep: "a person",
  buyer: "the buyer’s agent",
};

/** "Read and matched by a rule (our SKU)", or "Read by the model, matched by a person". */
function provenanceOf({ readBy, chosenBy, matchedBy }: QuoteLine): string {
  if (!matchedBy || (readBy === "person" && chosenBy === "person")) return READ_BY[readBy];
  const matcher = chosenBy === "model" ? "the model, confirmed by a person" : MATCHED_BY[matchedBy];
  return `${readBy === chosenBy ? "Read and" : `${READ_BY[readBy]},`} matched by ${matcher}`;
}

const MAX_QUOTED = 120;

function Quoted({ words }: { words: string }) {
  return (
    <span title={words} className="mr-1">
      “{shorten(words, MAX_QUOTED)}”
    </span>
  );
}

export function ItemCell({ line }: { line: QuoteLine }) {
  const { name, sku, source, context, quantityNote, note, warnings, simulated } = line;
  // An option's words, and who read them, are those of the line above it.
  const isOwn = line.optionFor === null;
  const showsSource = isOwn && name !== null && source !== "" && source !== name && source !== sku;
  return (
    <div className="space-y-0.5 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-x-2">
        <span
          className={clsx(
            "line-clamp-3",
            name === null || line.progress === "no_bid" ? "text-muted" : "font-medium",
          )}
        >
          {name ?? `“${source}”`}
        </span>
        {line.optionFor &&
          (line.accepted ? <Badge tone="positive">Picked option</Badge> : <Badge>Option</Badge>)}
        {line.substitute && <Badge>Substitute</Badge>}
        {line.nonStock && <Badge>Non-stock</Badge>}
        {simulated.length > 0 && <Badge>Simulated {simulated.join(", ")}</Badge>}
        {line.accepted === false && !line.optionFor && <Badge tone="warning">Not ordered</Badge>}
      </p>
      <p className="text-xs text-muted">
        {sku && <span className="mr-1 font-mono">{sku}</span>}{" "}
        <span className="mr-1 empty:hidden">{makeOf(line)}</span> {showsSource && <Quoted words={source} />}{" "}
        {quantityNote && <span className="inline-block text-ink">{quantityNote}</span>}
      </p>
      {isOwn && context.length > 0 && (
        <p className="text-xs text-muted">
          With{" "}
          {context.map((words, index) => (
            <Quoted key={index} words={words} />
          ))}
        </p>
      )}
      {isOwn && (
        <p className={clsx("text-xs", line.readBy === "model" ? "font-medium" : "text-muted")}>
          {provenanceOf(line)}
        </p>
      )}
      {note && <p className="text-xs">Note: {note}</p>}
      {warnings.map((warning) => (
        <p key={warning} className="flex gap-1 text-xs text-warning">
          <TriangleAlert aria-hidden className="mt-0.5 size-3 shrink-0" />
          {warning}
        </p>
      ))}
    </div>
  );
}
