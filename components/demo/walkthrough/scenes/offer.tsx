import { useQuery } from "@tanstack/react-query";
import { Download, ExternalLink } from "lucide-react";
import { Letterhead } from "@/components/offer/letterhead";
import { OfferLines } from "@/components/offer/offer-lines";
import { SmallPrint } from "@/components/offer/small-print";
import { WhatChanged } from "@/components/offer/what-changed";
import { buttonClass } from "@/components/ui/button";
import { LoadingState } from "@/components/ui/states";
import { NO_BRANDING } from "@/lib/contracts/branding";
import { brandingQuery } from "@/lib/queries/branding";
import { offerPath } from "@/lib/queries/offers";
import { buyerViewQuery } from "../queries";
import type { Story } from "@/lib/demo/walkthrough/facts";
import { Nothing } from "./nothing";

const LINK = buttonClass({ variant: "ghost", size: "small" });

function BuyersPage({ token, story: { quote, format } }: { token: string; story: Story }) {
  const query = useQuery(buyerViewQuery(token, quote));
  const view = query.data;
  const { data: branding = NO_BRANDING } = useQuery(brandingQuery);
  if (!view) return <LoadingState label="Loading the offer" query={query} />;
  return (
    <>
      <div className="flex flex-wrap items-center gap-1 border-b px-3 py-1.5">
        <p className="mr-auto pl-1 text-muted tabular-nums @xl:pl-5">
          Total <span className="font-semibold text-ink">{format.money(view.total)}</span>
          {view.totalWithTax && ` or ${format.money(view.totalWithTax)} with tax`}
        </p>
        <a href={`/offers/${token}`} target="_blank" className={LINK}>
          <ExternalLink aria-hidden />
          Open the buyer’s page
        </a>
        <a href={`${offerPath(token)}/pdf`} download className={LINK}>
          <Download aria-hidden />
          PDF
        </a>
      </div>
      <div className="space-y-6 p-4 @xl:px-8 @xl:py-6">
        <WhatChanged view={view} />
        <Letterhead view={view} branding={branding} />
        <OfferLines view={view} />
        <SmallPrint view={view} />
      </div>
    </>
  );
}

export function OfferScene({ story }: { story: Story }) {
  const { quote } = story;
  if (!quote.offer) return <Nothing title="No link for the buyer" />;
  return <BuyersPage token={quote.offer.offerToken} story={story} />;
}
