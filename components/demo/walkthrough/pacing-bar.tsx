import { clsx } from "clsx";
import { ArrowLeft, ArrowRight } from "lucide-react";
import { buttonClass } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import { STEPS, type Walkthrough } from "@/lib/demo/walkthrough/contract";
import { isAtOrPast } from "@/lib/demo/walkthrough/cues";
import { STEP_NAMES } from "./script";
import type { Pacing } from "./use-pacing";

type PacingBarProps = { walkthrough: Walkthrough; pacing: Pacing };

export function PacingBar({ walkthrough: { step, reached }, pacing }: PacingBarProps) {
  const { go, canGo, isWaiting, isPending } = pacing;
  // Never `disabled`, which would drop the focus. The second half of a double click is no click.
  const button = (direction: "back" | "next") => ({
    type: "button" as const,
    "aria-disabled": !canGo[direction] || isPending,
    "data-disabled": canGo[direction] ? undefined : "",
    onClick: ({ detail }: { detail: number }) => detail < 2 && go(direction),
  });

  return (
    <nav
      aria-label="Steps"
      className="sticky bottom-0 flex items-center gap-3 border-t bg-surface px-4 py-2.5 sm:gap-6 sm:px-6"
    >
      <div className="min-w-0 grow">
        <p className="truncate text-xs text-muted tabular-nums">
          <span className="max-sm:sr-only">Step </span>
          {STEPS.indexOf(step) + 1} of {STEPS.length}
          <span className="ml-2 font-medium text-ink max-sm:hidden">{STEP_NAMES[step]}</span>
        </p>
        <div aria-hidden className="mt-1.5 flex gap-1">
          {STEPS.map((one) => (
            <span
              key={one}
              className={clsx(
                "h-1 grow rounded-full",
                isAtOrPast(step, one) ? "bg-ink" : isAtOrPast(reached, one) ? "bg-line-strong" : "bg-line",
              )}
            />
          ))}
        </div>
      </div>
      <div className="flex gap-2">
        <button {...button("back")} className={buttonClass({ size: "large" })}>
          <ArrowLeft aria-hidden />
          Back
        </button>
        <button
          {...button("next")}
          className={buttonClass({ variant: "accent", size: "large", className: "w-28" })}
        >
          {isWaiting ? "Working" : "Next"}
          {isWaiting || isPending ? <Spinner /> : <ArrowRight aria-hidden />}
        </button>
      </div>
    </nav>
  );
}
