"use client";

import {
  ArrowRight,
  Bot,
  CalendarX,
  CircleHelp,
  CreditCard,
  Layers,
  type LucideIcon,
  PackageCheck,
  Percent,
  Play,
  Split,
  TimerOff,
  Unplug,
} from "lucide-react";
import { useStartQuote } from "@/components/request/use-start-quote";
import { ErrorNotice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { SCENARIOS } from "@/lib/demo/scenarios/scenarios";

const ICONS: Record<string, LucideIcon> = {
  "in-stock": PackageCheck,
  "tier-prices": Layers,
  "unclear-line": CircleHelp,
  "split-award": Split,
  "tight-date": CalendarX,
  "margin-approval": Percent,
  "hold-lapses": TimerOff,
  "credit-hold": CreditCard,
  "supplier-down": Unplug,
  "buyer-agent": Bot,
};

/** The walkthrough makes many points, and has the front page to itself. */
const GALLERY = SCENARIOS.filter(({ id }) => id !== "walkthrough");

export function ScenarioGallery({ isOwnBusiness }: { isOwnBusiness: boolean }) {
  const { start, starting, error } = useStartQuote();
  const shown = GALLERY.filter(({ fitsAnyBusiness }) => fitsAnyBusiness ?? !isOwnBusiness);
  return (
    <>
      <ErrorNotice error={error} className="mb-3" />
      <div className="overflow-hidden rounded-xl border bg-surface shadow-xs">
        <ul aria-label="Scenarios" className="-mr-px -mb-px grid md:grid-cols-3">
          {shown.map(({ id, title, summary }) => {
            const Icon = ICONS[id] ?? Play;
            return (
              <li key={id} className="grid border-r border-b md:last:nth-[3n+1]:col-span-3">
                <button
                  type="button"
                  onClick={() => !starting && start({ scenario: id })}
                  className="group flex flex-col gap-1.5 p-4 text-left -outline-offset-2 hover:bg-sunken lg:p-6"
                >
                  <span className="flex w-full items-center gap-2.5">
                    <Icon aria-hidden className="size-4.5 shrink-0" strokeWidth={1.75} />
                    <span className="grow text-[0.9375rem] font-semibold">{title}</span>
                    {starting?.scenario === id ? (
                      <Spinner />
                    ) : (
                      <ArrowRight aria-hidden className="size-4 shrink-0 text-muted group-hover:text-ink" />
                    )}
                  </span>{" "}
                  <span className="text-pretty text-muted">{summary}</span>
                </button>
              </li>
            );
          })}
        </ul>
      </div>
    </>
  );
}
