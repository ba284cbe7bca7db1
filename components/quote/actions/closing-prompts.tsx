import { useMutation } from "@tanstack/react-query";
import { ArrowUpRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { requoteMutation } from "@/lib/queries/quote-commands";
import { focusQuestion } from "../questions/focus";
import { useQuote, useQuoteFormat } from "../quote-context";
import { CommandButton } from "./command-button";
import { EmailDialog } from "./email-dialog";
import { Prompt } from "./prompt";

export function SentPrompt({ onRecordOrder }: { onRecordOrder: () => void }) {
  const { offer, buyerAgent } = useQuote();
  const { instant } = useQuoteFormat();
  const [showsEmail, setShowsEmail] = useState(false);
  if (!offer) return null;

  const actions = (
    <>
      <a href={offer.buyerUrl} target="_blank" className={buttonClass({ variant: "primary" })}>
        Buyer’s page
        <ArrowUpRight aria-hidden />
      </a>
      <Button onClick={() => setShowsEmail(true)}>Link and e-mail</Button>
      <Button onClick={onRecordOrder}>Record a PO</Button>
    </>
  );
  return (
    <>
      <Prompt title="Waiting for the buyer" actions={actions}>
        Sent {instant(offer.sentAt)}.{" "}
        {buyerAgent
          ? "Their agent has the offer and its PDF."
          : "Nothing is mailed: pass the link on yourself."}
      </Prompt>
      {showsEmail && <EmailDialog buyerUrl={offer.buyerUrl} onClose={() => setShowsEmail(false)} />}
    </>
  );
}

export function OrderedPrompt() {
  const { records, poNumber, turn } = useQuote();
  const { money } = useQuoteFormat();
  const decide = (
    <Button variant="accent" onClick={focusQuestion}>
      Decide
    </Button>
  );
  return (
    <Prompt
      {...(turn === "rep"
        ? { tone: "accent", title: "Ordered, but some goods are not bought", actions: decide }
        : { tone: "positive", title: "The order is placed" })}
    >
      {records.salesOrder &&
        `Sales Order ${records.salesOrder.number} for ${money(records.salesOrder.total)} is in NetSuite.`}
      {poNumber && ` The buyer’s PO is ${poNumber}.`}
    </Prompt>
  );
}

export function EndedPrompt({ title }: { title: string }) {
  const { id, history } = useQuote();
  const router = useRouter();
  const requote = useMutation(requoteMutation(id));
  const start = () =>
    requote.mutate(undefined, { onSuccess: (created) => router.push(`/quotes/${created.id}`) });
  const last = history.at(-1);
  return (
    <Prompt
      title={title}
      error={requote.error}
      actions={
        <Button variant="primary" busy={requote.isPending || requote.isSuccess} onClick={start}>
          Requote
        </Button>
      }
    >
      {last?.by === "buyer" && <p>{last.changes.join(" ")}</p>}
      <p>Nothing is held, and nothing is bought from suppliers.</p>
    </Prompt>
  );
}

export function FailedPrompt() {
  const { steps, failure, actions, orderTotal } = useQuote();
  return (
    <Prompt
      tone="danger"
      title={`${steps[failure?.step ?? ""]?.label ?? "A step"} failed`}
      actions={
        <CommandButton command="resume" variant="primary">
          Resume
        </CommandButton>
      }
    >
      <p>{failure?.message}</p>
      <p>
        {orderTotal && "The buyer has accepted. "}
        {actions.includes("edit")
          ? "Resume from this step, or edit or cancel the quote."
          : "Resuming carries on from this step, and repeats nothing."}
      </p>
    </Prompt>
  );
}
