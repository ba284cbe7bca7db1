import { clsx } from "clsx";
import { type ReactNode, type Ref, useImperativeHandle } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { RetryNotice } from "@/components/ui/states";
import type { Change } from "@/lib/contracts/commands";
import type { Proposal } from "@/lib/contracts/instructions";
import { RevisionNotice } from "../editing/command-dialog";
import { ProposalFigures } from "./proposal-figures";
import { useProposal } from "./use-proposal";

type ProposedChangesProps = {
  text: string;
  /** The text is one of the buyer's open requests. */
  isBuyers?: boolean;
  applyKey?: ReactNode;
  onApplied?: () => void;
  ref?: Ref<{ apply: () => void }>;
};

const setsPrice = (change: Change) =>
  ["unitPrice", "discountPercent", "freight"].some((key) => key in change);

/** The eye goes to what changes: a leading verb, and whatever follows the name of what it changes on. */
function SummaryRow({ children }: { children: string }) {
  const verb = /^(Add|Drop|No bid)(?= )/.exec(children)?.[0] ?? "";
  const [subject, ...rest] = children.slice(verb.length).split(/(?<=: )/);
  return (
    <>
      {verb && <span className={clsx("font-semibold", verb !== "Add" && "text-danger")}>{verb}</span>}
      {subject}
      <span className="font-semibold">{rest.join("")}</span>
    </>
  );
}

const READ_BY: Record<Proposal["readBy"], string> = {
  rule: "Read by the rules.",
  model: "Read by the language model. Check it against the words.",
  both: "Read by the rules and the language model.",
};

function Reader({ readBy, notice }: Pick<Proposal, "readBy" | "notice">) {
  if (notice) return <Notice>{notice}</Notice>;
  return (
    <p className={clsx("text-xs", readBy === "model" ? "font-medium" : "text-muted")}>{READ_BY[readBy]}</p>
  );
}

function Unclear({ unclear }: Pick<Proposal, "unclear">) {
  return (
    <Notice tone="warning">
      <p className="font-medium">This cannot be applied as written.</p>
      <ul className="mt-1.5 space-y-1.5 wrap-anywhere">
        {unclear.map(({ words, why }, index) => (
          <li key={index}>
            {words && <span className="block text-ink">“{words}” </span>}
            {why}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function ProposedChanges({ text, isBuyers, applyKey, onApplied, ref }: ProposedChangesProps) {
  const { query, apply, isOutdated, ...command } = useProposal(text, {
    changeRequest: isBuyers ? text : undefined,
    onApplied,
  });
  useImperativeHandle(ref, () => ({ apply }));

  if (query.error && !query.isFetching) return <RetryNotice query={query} />;
  if (!query.data) {
    return (
      <p role="status" className="flex items-center gap-2 text-muted">
        <Spinner />
        Working out the changes
      </p>
    );
  }

  const { changes, summary, unclear, preview, readBy, notice } = query.data;
  if (!preview) {
    return (
      <div className="space-y-3">
        <Unclear unclear={unclear} />
        {notice && <Notice>{notice}</Notice>}
      </div>
    );
  }
  const reasons = preview.approvalReasons.map(({ message }) => message);
  const namesPrice = isBuyers && changes.some(setsPrice);
  return (
    <div aria-busy={isOutdated} className="space-y-3">
      <RevisionNotice command={command} />
      <ul
        aria-label="Proposed changes"
        className={clsx("divide-y border-y wrap-anywhere", isOutdated && "text-muted")}
      >
        {summary.map((change, index) => (
          <li key={index} className="py-2 whitespace-pre-line tabular-nums">
            <SummaryRow>{change}</SummaryRow>
          </li>
        ))}
      </ul>
      <Reader readBy={readBy} notice={notice} />
      {(namesPrice || reasons.length > 0) && (
        <Notice tone="warning">
          {namesPrice && <p>The buyer has named a price, a discount or freight. Applying agrees to it.</p>}
          {reasons.length > 0 && <p>A manager will have to approve. {reasons.join(" ")}</p>}
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <ProposalFigures preview={preview} />
        <Button
          variant="accent"
          busy={command.isPending || isOutdated}
          onClick={apply}
          className="max-sm:w-full"
        >
          Apply
          {applyKey}
        </Button>
      </div>
    </div>
  );
}
