import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useAddOns } from "@/components/ui/add-ons";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { NextAction } from "./actions/next-action";
import { InstructionBox } from "./instructions/instruction-box";
import { FeedbackNotice } from "./questions/feedback-notice";
import { QuestionsPanel } from "./questions/questions-panel";
import { useQuote } from "./quote-context";
import { QuoteTabs, type Tab } from "./quote-tabs";
import { ClocksPanel } from "./sidebar/clocks-panel";
import { DetailsPanel } from "./sidebar/details-panel";
import { RecordsPanel } from "./sidebar/records-panel";
import { Figures } from "./summary/figures";
import { QuoteHeader } from "./summary/quote-header";
import { Stages } from "./summary/stages";
import { useQuoteEvents } from "./use-quote-events";

export function QuoteScreen() {
  const { id, number, catalog, notices } = useQuote();
  const { events, connected } = useQuoteEvents(id);
  const { QuoteHint, QuotePanel, CallsPanel } = useAddOns();
  const [tab, setTab] = useState<Tab>("quote");

  useEffect(() => {
    document.title = `${number} · Quotewire`;
  }, [number]);

  function showNegotiation() {
    flushSync(() => setTab("quote"));
    document.querySelector("section[aria-label=Negotiation]")?.scrollIntoView();
  }

  function showRequest() {
    flushSync(() => setTab("request"));
    document.querySelector("[role=tablist]")?.scrollIntoView();
  }

  return (
    <div className="space-y-4">
      <div className="space-y-1">
        <QuoteHeader />
        {QuoteHint && <QuoteHint catalog={catalog} />}
      </div>
      {!connected && (
        <Notice tone="warning">
          <p className="flex items-center gap-2">
            <Spinner />
            Reconnecting. Nothing is lost: this page will catch up by itself.
          </p>
        </Notice>
      )}
      <section aria-label="Summary" className="overflow-hidden rounded-lg border bg-surface">
        <div className="grid lg:grid-cols-2">
          <Figures />
          <NextAction onWatch={showNegotiation} />
        </div>
        <Stages />
      </section>
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_clamp(18rem,100vw-63rem,25rem)]">
        <div className="min-w-0 space-y-4">
          {notices.length > 0 && (
            <Notice tone="warning">
              {notices.map((notice) => (
                <p key={notice}>{notice}</p>
              ))}
            </Notice>
          )}
          <FeedbackNotice />
          <QuestionsPanel onShowRequest={showRequest} />
          <InstructionBox />
          <QuoteTabs events={events} tab={tab} onChange={setTab} />
        </div>
        <div className="grid items-start gap-4 md:max-xl:grid-cols-2">
          {tab === "calls" && CallsPanel && <CallsPanel />}
          {QuotePanel && <QuotePanel events={events} />}
          <ClocksPanel />
          <RecordsPanel />
          <DetailsPanel />
        </div>
      </div>
    </div>
  );
}
