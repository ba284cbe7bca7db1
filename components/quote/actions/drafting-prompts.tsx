import { ArrowDown, Send } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import { QUEUED } from "../labels";
import { focusQuestion } from "../questions/focus";
import { useQuote, useQuoteFormat } from "../quote-context";
import { CommandButton } from "./command-button";
import { Prompt } from "./prompt";

export function WorkingPrompt({ onWatch }: { onWatch: () => void }) {
  const { step, steps, negotiations, queued } = useQuote();
  const { money } = useQuoteFormat();
  if (queued)
    return (
      <Prompt title={QUEUED.title}>
        <p role="status">{QUEUED.detail}</p>
      </Prompt>
    );
  const latest = negotiations.findLast(({ status }) => status === "working")?.rounds.at(-1);
  return (
    <Prompt
      actions={
        (step === "check_suppliers" || step === "negotiate") && (
          <Button variant="primary" onClick={onWatch}>
            Watch the bargaining
            <ArrowDown aria-hidden />
          </Button>
        )
      }
      title={
        <>
          <Spinner />
          {steps[step ?? ""]?.label ?? "Working"}
        </>
      }
    >
      {latest ? (
        <>
          The best landed cost so far is{" "}
          <span className="font-medium text-ink tabular-nums">{money(latest.bestLandedCost)}</span>.
        </>
      ) : (
        "The agent carries on if you reload or leave this page."
      )}
    </Prompt>
  );
}

export function QuestionsPrompt() {
  const { questions, buyerAgent } = useQuote();
  const { count } = useQuoteFormat();
  return (
    <Prompt
      tone="accent"
      title={`${count(questions.length, "question")} for you`}
      actions={
        <Button variant="accent" onClick={focusQuestion}>
          Answer
        </Button>
      }
    >
      {buyerAgent?.questionIds.length
        ? "The buyer’s agent has been asked about its items and quantities too. The first answer counts."
        : "The quote goes on as soon as you have answered."}
    </Prompt>
  );
}

export function ReadyPrompt() {
  const { approval, records, actions } = useQuote();
  if (!actions.includes("send")) {
    return (
      <Prompt tone="accent" title="There is nothing to send">
        No line is quoted. Add an item, or cancel the quote.
      </Prompt>
    );
  }
  return (
    <Prompt
      tone="accent"
      title={approval.approvedAt ? "Approved and ready to send" : "Review it, then send"}
      actions={
        <CommandButton command="send" variant="accent">
          <Send aria-hidden />
          Send to buyer
        </CommandButton>
      }
    >
      {records.estimate
        ? `Sending updates ${records.estimate} and gives the buyer a new link.`
        : "Sending writes the Estimate and gives you a link for the buyer."}
    </Prompt>
  );
}
