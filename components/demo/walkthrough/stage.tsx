"use client";

import { clsx } from "clsx";
import { SystemMap } from "@/components/simulators/map/system-map";
import { PacingBar } from "./pacing-bar";
import { Presentation, type ViewProps } from "./presentation";
import { ClosingActions } from "./scenes/close";
import { Scene } from "./scenes/scene";
import { StageHeader } from "./stage-header";

/** Every size on the page is in rem, so the desk's own components grow with the projector. */
const LARGE_TYPE = "html { font-size: max(100%, min(1.25vw, 2.2vh)) }";

/** A caption is never cut short, since its end says what was left out. */
const LONG_CAPTION = 260;

function StageView({ walkthrough, story, caption, pacing, notices }: ViewProps) {
  // The results take the whole width, and the map makes way for them.
  const isClose = walkthrough.step === "close";
  return (
    <div className="flex min-h-dvh flex-col lg:h-dvh">
      <style>{LARGE_TYPE}</style>
      <StageHeader walkthrough={walkthrough} onReset={pacing.reset} />
      <main
        className={clsx(
          "grid min-h-0 grow content-start gap-x-8 gap-y-5 p-4 sm:px-6 lg:grid-rows-[auto_minmax(0,1fr)]",
          isClose ? "lg:grid-cols-[minmax(0,1fr)_auto]" : "lg:grid-cols-[22rem_minmax(0,1fr)]",
        )}
      >
        <div className="min-w-0 space-y-3 lg:pt-2">
          <div role="status" aria-label="Caption" className="wrap-anywhere">
            <h1 className="text-3xl/9 font-semibold tracking-tight text-balance">{caption.title}</h1>
            <p
              className={clsx(
                "mt-3 text-pretty",
                caption.text.length > LONG_CAPTION ? "text-base/6" : "text-lg/6.5",
              )}
            >
              {caption.text}
            </p>
          </div>
          {notices}
        </div>
        {isClose && story && <ClosingActions quoteId={story.quote.id} onReset={pacing.reset} />}
        <div
          role="region"
          key={walkthrough.step}
          aria-label="Scene"
          tabIndex={0}
          className={clsx(
            "@container relative min-w-0 animate-arrive overflow-y-auto rounded-lg -outline-offset-2",
            isClose ? "lg:col-span-2" : "border bg-surface lg:row-span-2",
          )}
        >
          <Scene walkthrough={walkthrough} story={story} pacing={pacing} />
        </div>
        {!isClose && (
          <SystemMap events={story?.events ?? []} className="mx-auto max-h-full max-w-md self-end" />
        )}
      </main>
      <PacingBar walkthrough={walkthrough} pacing={pacing} />
    </div>
  );
}

export const Stage = () => <Presentation view={StageView} />;
