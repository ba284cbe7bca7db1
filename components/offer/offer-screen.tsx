import { Download } from "lucide-react";
import { brandFill } from "@/components/branding/brand";
import { buttonClass } from "@/components/ui/button";
import type { Branding } from "@/lib/contracts/branding";
import type { BuyerView } from "@/lib/contracts/offer";
import { offerPath } from "@/lib/queries/offers";
import { AnswerButtons } from "./answer-buttons";
import { Letterhead } from "./letterhead";
import { OfferFrame } from "./offer-frame";
import { OfferLines } from "./offer-lines";
import { OfferStanding } from "./offer-standing";
import { SmallPrint } from "./small-print";
import { StatusWatcher } from "./status-watcher";
import { WhatChanged } from "./what-changed";

const FORMATS = ["pdf", "xlsx", "csv"];

type OfferScreenProps = { token: string; view: BuyerView; branding: Branding };

/** Rendered on the server, and again whenever the status changes. */
export function OfferScreen({ token, view, branding }: OfferScreenProps) {
  const isOpen = view.status === "open" || view.status === "change_requested";
  return (
    <OfferFrame>
      <StatusWatcher token={token} shown={view.status} />
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem] lg:gap-6 print:block">
        <section
          aria-label="Your answer"
          className="min-w-0 rounded-lg border bg-surface lg:sticky lg:top-6 lg:order-last print:hidden"
        >
          <div className="space-y-4 p-5">
            <OfferStanding view={view} />
            {isOpen && <AnswerButtons token={token} view={view} look={brandFill(branding)} />}
          </div>
          <div className="flex items-center gap-1 border-t py-2 pr-3 pl-5">
            <span className="mr-auto text-xs text-muted">Download</span>
            {FORMATS.map((format) => (
              <a
                key={format}
                href={`${offerPath(token)}/${format}`}
                download
                className={buttonClass({ variant: "ghost", size: "small" })}
              >
                <Download aria-hidden />
                {format.toUpperCase()}
              </a>
            ))}
          </div>
        </section>
        <article className="min-w-0 space-y-8 rounded-lg border bg-surface p-5 sm:p-10 print:border-0 print:p-0">
          <Letterhead view={view} branding={branding} />
          <WhatChanged view={view} />
          <OfferLines view={view} />
          <SmallPrint view={view} />
        </article>
      </div>
    </OfferFrame>
  );
}
