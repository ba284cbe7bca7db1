import { FileClock, FileQuestion } from "lucide-react";
import type { ComponentProps } from "react";
import { EmptyState } from "@/components/ui/states";
import { OfferFrame } from "./offer-frame";
import { ReplyWatcher } from "./status-watcher";

function DeadLink(props: ComponentProps<typeof EmptyState>) {
  return (
    <OfferFrame>
      <h1 className="sr-only">Quote not available</h1>
      <div className="mx-auto mt-[12vh] max-w-lg rounded-lg border bg-surface">
        <EmptyState {...props} />
      </div>
    </OfferFrame>
  );
}

export function UnknownOffer() {
  return (
    <DeadLink icon={FileQuestion} title="There is no quote at this link">
      Part of the link may have been cut off. Open it again from the e-mail, or ask the sender for a new one.
    </DeadLink>
  );
}

export function ReplacedOffer() {
  return (
    <DeadLink icon={FileClock} title="This quote has been revised">
      This version can no longer be accepted. The new one has a link of its own: look for a later e-mail, or
      ask the sender for it.
    </DeadLink>
  );
}

export function AwaitedReply() {
  return (
    <DeadLink icon={FileClock} title="This quote has been revised, and is not sent yet">
      The seller has your request, and this version can no longer be accepted. Keep this link: it opens the
      new quote once they send it.
      <ReplyWatcher />
    </DeadLink>
  );
}
