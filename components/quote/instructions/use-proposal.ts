import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { editMutation } from "@/lib/queries/quote-commands";
import { proposalQuery } from "@/lib/queries/quotes";
import { isStale } from "../editing/use-revisioned-command";
import { useQuote } from "../quote-context";

type Options = { changeRequest?: string; onApplied?: () => void };

/**
 * What `text` would change. It is read again whenever the quote is revised, because "5 more" or "line 2" may then
 * mean something else, and only what is on screen can be applied.
 */
export function useProposal(text: string, { changeRequest, onApplied }: Options) {
  const quote = useQuote();
  const [firstSeen] = useState(quote.revision);
  const edit = useMutation(editMutation(quote.id));
  const isApplying = edit.isPending || edit.isSuccess;
  const query = useQuery({ ...proposalQuery(quote, text), enabled: !isApplying });
  const { data: proposal } = query;
  // It is also read again when the agent finishes, and a click on Apply just then must count.
  const isOutdated = proposal !== undefined && proposal.revision < quote.revision;

  function apply() {
    if (!proposal?.preview || isOutdated || isApplying) return;
    const { revision, changes } = proposal;
    edit.mutate({ revision, changes, changeRequest }, { onSuccess: onApplied });
  }

  const isRevised = !isApplying && quote.revision > firstSeen;
  return {
    query,
    apply,
    isOutdated,
    isPending: isApplying,
    error: isStale(edit.error) ? null : edit.error,
    conflict: isRevised ? { after: firstSeen, upTo: quote.revision } : undefined,
  };
}
