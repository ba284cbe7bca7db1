import { ArrowUpRight } from "lucide-react";
import { useState } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { useQuote, useQuoteFormat } from "../quote-context";
import { EmailDialog } from "./email-dialog";
import { Prompt } from "./prompt";

export function SentPrompt({ onRecordOrder }: { onRecordOrder: () => void }) {
  const { offer } = useQuote();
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
        Sent {instant(offer.sentAt)}. Nothing is mailed: pass the link on yourself.
      </Prompt>
      {showsEmail && <EmailDialog buyerUrl={offer.buyerUrl} onClose={() => setShowsEmail(false)} />}
    </>
  );
}
