import type { ComponentType } from "react";
import { QuoteContext } from "@/components/quote/quote-context";
import { Badge } from "@/components/ui/badge";
import { LoadingState } from "@/components/ui/states";
import type { Step } from "@/lib/demo/walkthrough/contract";
import { cueFor } from "@/lib/demo/walkthrough/cues";
import { gapRows, type Story } from "@/lib/demo/walkthrough/facts";
import { ApprovalScene } from "./approval";
import { Asking } from "./asking";
import { CloseScene } from "./close";
import { CounterScene } from "./counter";
import { EstimateScene } from "./estimate";
import { MatchingScene } from "./matching";
import { AwardScene, BargainScene, FloorsScene } from "./negotiation";
import { OfferScene } from "./offer";
import { OrderScene } from "./order";
import type { SceneProps } from "./props";
import { RequestScene } from "./request";
import { StockScene } from "./stock";

const SCENES: Record<Exclude<Step, "request">, ComponentType<SceneProps>> = {
  unclear: MatchingScene,
  stock: StockScene,
  bargain: BargainScene,
  award: AwardScene,
  approval: ApprovalScene,
  estimate: EstimateScene,
  offer: OfferScene,
  counter: CounterScene,
  revision: OfferScene,
  order: OrderScene,
  floors: FloorsScene,
  close: CloseScene,
};

/** The other scenes that show lines show all of them. */
const LISTS_GAPS: Step[] = ["bargain", "award", "approval", "order"];

function Gaps({ story }: { story: Story }) {
  return (
    <ul
      aria-label="Left out"
      className="bottom-0 space-y-1.5 border-t bg-surface px-4 py-3 empty:hidden lg:sticky lg:has-[li:nth-child(5)]:static"
    >
      {gapRows(story).map(({ number, words, what }) => (
        <li key={number + what} className="flex items-baseline justify-between gap-4">
          <span className="min-w-0 wrap-anywhere">
            <span className="mr-1 text-muted">Line {number}</span> {words}
          </span>{" "}
          <Badge tone="warning">{what}</Badge>
        </li>
      ))}
    </ul>
  );
}

export function Scene({ walkthrough, story, pacing }: Omit<SceneProps, "story"> & { story: Story | null }) {
  const { step, reached, request, rehearsed } = walkthrough;
  if (step === "request") return <RequestScene request={request} />;
  if (!story) return <LoadingState label="Loading the quote" />;
  const Shown = SCENES[step];
  const cue = step === reached ? cueFor(step, story.quote) : null;
  return (
    <QuoteContext value={story.quote}>
      <div className="flex min-h-full flex-col">
        {cue?.act === "answer" && (
          <Asking key={cue.question.id} question={cue.question} {...{ story, rehearsed }} />
        )}
        {/* A grid's cell has a height, in which a scene can centre itself. */}
        <div className="grid grow grid-cols-1 not-first:border-t">
          <div>
            <Shown {...{ walkthrough, story, pacing }} />
          </div>
        </div>
        {LISTS_GAPS.includes(step) && <Gaps story={story} />}
      </div>
    </QuoteContext>
  );
}
