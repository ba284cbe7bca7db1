import { queryOptions } from "@tanstack/react-query";
import { BuyerView } from "@/lib/contracts/offer";
import { request } from "./request";

const POLL_MS: Record<BuyerView["status"], number | false> = {
  open: 20_000,
  change_requested: 10_000,
  confirming: 1000,
  under_review: 10_000,
  ordered: false,
  declined: false,
  expired: false,
  withdrawn: false,
};

export const offerPath = (token: string) => `/api/offers/${encodeURIComponent(token)}`;

/** Watches for the offer to leave the status that the page shows. */
export const offerStatusQuery = (token: string, shown: BuyerView["status"]) =>
  queryOptions({
    queryKey: ["offer-status", token, shown],
    queryFn: async () => (await request(offerPath(token), BuyerView)).status,
    initialData: shown,
    gcTime: 0,
    refetchInterval: POLL_MS[shown],
  });

/** The API answers 410 for a replaced link whatever follows it, so this asks whether its page redirects. */
export const hasReplyQuery = (pagePath: string) =>
  queryOptions({
    queryKey: ["offer-reply", pagePath],
    queryFn: async () => (await fetch(pagePath, { method: "HEAD" })).redirected,
    initialData: false,
    gcTime: 0,
    refetchInterval: POLL_MS.change_requested,
  });

export type OfferAnswer = "accept" | "decline" | "request-change";

export const answerOffer = (token: string, answer: OfferAnswer, body: object) =>
  request(`${offerPath(token)}/${answer}`, BuyerView, { method: "POST", body });
