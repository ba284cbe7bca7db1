import { useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useEffect } from "react";
import { useQuoteEvents } from "@/components/quote/use-quote-events";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { LoadingState, RetryNotice } from "@/components/ui/states";
import { captionOf } from "@/lib/demo/walkthrough/captions/caption-of";
import type { Caption } from "@/lib/demo/walkthrough/captions/sentences";
import type { Walkthrough } from "@/lib/demo/walkthrough/contract";
import type { Story } from "@/lib/demo/walkthrough/facts";
import { followOtherWindows, walkthroughQuery } from "./queries";
import { type Pacing, usePacing } from "./use-pacing";
import { useStory } from "./use-story";

/** What the audience's window and the presenter's both draw. `notices` also keeps the quote live. */
export type ViewProps = {
  walkthrough: Walkthrough;
  story: Story | null;
  caption: Caption;
  pacing: Pacing;
  notices: ReactNode;
};

function FollowQuote({ id }: { id: string }) {
  const { connected } = useQuoteEvents(id);
  return (
    !connected && <Notice tone="warning">Reconnecting. Nothing is lost: this page will catch up.</Notice>
  );
}

function Running({ walkthrough, view: View }: { walkthrough: Walkthrough; view: ComponentType<ViewProps> }) {
  const { story, failed } = useStory(walkthrough);
  const pacing = usePacing(walkthrough, story);
  const notices = (
    <>
      {walkthrough.quoteId && <FollowQuote key={walkthrough.quoteId} id={walkthrough.quoteId} />}
      <ErrorNotice error={pacing.error} />
      {failed && <RetryNotice query={failed} />}
    </>
  );
  return <View {...{ walkthrough, story, pacing, notices }} caption={captionOf(walkthrough, story)} />;
}

/** The server knows the step, so any window that opens or reloads is on it. */
export function Presentation({ view }: { view: ComponentType<ViewProps> }) {
  const query = useQuery(walkthroughQuery);
  useEffect(followOtherWindows, []);
  if (query.data) return <Running walkthrough={query.data} view={view} />;
  return (
    <main className="mx-auto max-w-3xl pt-24">
      <LoadingState label="Loading the walkthrough" query={query} />
    </main>
  );
}
