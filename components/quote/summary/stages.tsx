import { clsx } from "clsx";
import {
  Circle,
  CircleCheck,
  CircleDot,
  CircleMinus,
  CircleX,
  Clock,
  LoaderCircle,
  type LucideIcon,
} from "lucide-react";
import { useQuote, useQuoteFormat } from "../quote-context";
import { type StageState, standingsOf } from "./standings";

const LOOKS: Record<StageState, { icon: LucideIcon; iconClass?: string; className: string; spoken: string }> =
  {
    ahead: { icon: Circle, iconClass: "text-line-strong", className: "text-muted", spoken: "still to come" },
    running: { icon: LoaderCircle, iconClass: "animate-spin", className: "text-ink", spoken: "running" },
    queued: { icon: Clock, className: "text-ink", spoken: "queued" },
    waiting: { icon: CircleDot, className: "text-accent", spoken: "waiting for a person" },
    done: { icon: CircleCheck, iconClass: "text-positive", className: "text-ink", spoken: "done" },
    skipped: { icon: CircleMinus, className: "text-muted", spoken: "skipped" },
    failed: { icon: CircleX, className: "text-danger", spoken: "failed" },
  };

export function Stages() {
  const quote = useQuote();
  const standings = standingsOf(quote, useQuoteFormat());
  const step = quote.failure?.step ?? quote.step;
  const activity = quote.queued ? "queued" : "running";
  const stepState = quote.failure ? "failed" : activity;

  return (
    <ol aria-label="Steps" className="flex border-t px-1 py-3 md:px-5">
      {Object.entries(standings).map(([name, [state, caption]]) => {
        const shown = step && quote.steps[step]?.stage === name ? stepState : state;
        const { icon: Icon, iconClass, className, spoken } = LOOKS[shown];
        return (
          <li
            key={name}
            className={clsx(
              "group relative min-w-0 flex-auto md:flex-1 md:last:w-28 md:last:flex-none",
              className,
            )}
          >
            <div className="flex items-center gap-x-2 gap-y-1 font-medium max-md:flex-col max-md:text-[0.6875rem]">
              <Icon aria-hidden className={clsx("size-4 shrink-0", iconClass)} />
              {name}
              <span className="sr-only">: {spoken}</span>
              <span className="mr-3 ml-1 grow border-t group-last:hidden max-md:hidden" />
            </div>
            <p className="h-4 truncate pl-6 text-xs text-muted max-md:hidden">{caption}</p>
          </li>
        );
      })}
    </ol>
  );
}
