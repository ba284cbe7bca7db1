import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { findReply, loadBuyerView } from "@/agents/quoting/commands/answer-offer";
import { AwaitedReply, ReplacedOffer } from "@/components/offer/dead-links";
import { OfferScreen } from "@/components/offer/offer-screen";
import { loadOfferBranding } from "@/lib/accounts/branding";
import { Handle } from "@/lib/contracts/values";
import { ProblemError } from "@/lib/platform/http/errors";

type Props = { params: Promise<{ token: string }> };

/** The page's only source on the quote, so nothing that a buyer may not see can reach its HTML. Null once replaced. */
const findView = cache((token: string) => {
  if (!Handle.safeParse(token).success) notFound();
  return loadBuyerView(token).catch((error: unknown) => {
    if (error instanceof ProblemError && error.code === "gone") return null;
    if (error instanceof ProblemError && error.code === "not_found") notFound();
    throw error;
  });
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const view = await findView((await params).token);
  return {
    title: { absolute: view ? `Quote ${view.number} from ${view.seller.companyName}` : "Revised quote" },
    description: null,
    robots: { index: false, follow: false },
  };
}

export default async function OfferPage({ params }: Props) {
  const { token } = await params;
  const view = await findView(token);
  if (view) return <OfferScreen token={token} view={view} branding={await loadOfferBranding(token)} />;
  const reply = await findReply(token);
  if (reply === "awaited") return <AwaitedReply />;
  return reply ? redirect(`/offers/${reply.token}`) : <ReplacedOffer />;
}
