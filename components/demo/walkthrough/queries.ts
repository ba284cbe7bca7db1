import { queryOptions } from "@tanstack/react-query";
import type { Workload } from "@/lib/contracts/insights";
import { BuyerView } from "@/lib/contracts/offer";
import type { Quote } from "@/lib/contracts/quote";
import {
  CounterReply,
  type MoveBody,
  type RequestBody,
  SuggestionReply,
  Walkthrough,
} from "@/lib/demo/walkthrough/contract";
import { changeRequestOf, hasCountered } from "@/lib/demo/walkthrough/facts";
import { offerPath } from "@/lib/queries/offers";
import { getQueryClient } from "@/lib/queries/query-client";
import { QUOTE_LISTS, quoteQuery } from "@/lib/queries/quotes";
import { request, type RequestOptions } from "@/lib/queries/request";
import { deskRequest } from "@/lib/queries/session";
import { EstimatesReply } from "@/lib/simulators/back-office";
import { dropDraft } from "./use-draft";

export const WALKTHROUGH_PATH = "/api/demo/walkthrough";
const KEY = ["walkthrough"];
const ERASED = "erased";

const cached = () => getQueryClient().getQueryData<Walkthrough>(KEY);

/** Fetches the quote first, so that a step is never drawn from the quote as it was before that step. */
async function withFreshQuote(walkthrough: Walkthrough): Promise<Walkthrough> {
  const { quoteId } = walkthrough;
  if (quoteId) {
    await getQueryClient().cancelQueries(quoteQuery(quoteId));
    await getQueryClient().prefetchQuery({ ...quoteQuery(quoteId), staleTime: 0 });
  }
  const known = cached();
  return known && known.version > walkthrough.version ? known : walkthrough;
}

export const walkthroughQuery = queryOptions({
  queryKey: KEY,
  queryFn: async () => withFreshQuote(await deskRequest(WALKTHROUGH_PATH, Walkthrough)),
  staleTime: 0,
});

async function show(walkthrough: Walkthrough): Promise<void> {
  getQueryClient().setQueryData(KEY, await withFreshQuote(walkthrough));
}

/** While this window is listening, its line to the other. */
let channel: BroadcastChannel | undefined;

export function followOtherWindows(): () => void {
  const opened = (channel = new BroadcastChannel("walkthrough"));
  opened.addEventListener("message", ({ data }: MessageEvent<unknown>) =>
    data === ERASED ? location.replace("/") : void show(Walkthrough.parse(data)),
  );
  return () => opened.close();
}

export function announceErasure(): void {
  dropDraft();
  channel?.postMessage(ERASED);
}

async function showEverywhere(walkthrough: Walkthrough): Promise<void> {
  channel?.postMessage(walkthrough);
  await show(walkthrough);
}

async function change(path: string, options: RequestOptions): Promise<void> {
  try {
    await showEverywhere(await deskRequest(WALKTHROUGH_PATH + path, Walkthrough, options));
  } finally {
    for (const queryKey of [QUOTE_LISTS, ["faults"]]) void getQueryClient().invalidateQueries({ queryKey });
  }
}

export const move = (body: MoveBody) => change("/moves", { method: "POST", body });

/** The windows let go of the quote before it is deleted, and take it up again if that is refused. */
async function startOver(path: string, options: RequestOptions): Promise<void> {
  const before = cached();
  if (before) await showEverywhere({ ...before, step: "request", reached: "request", quoteId: null });
  await change(path, options).catch(async (error: unknown) => {
    if (before) await showEverywhere(before);
    throw error;
  });
}

export const reset = () => startOver("/reset", { method: "POST" });

export const forgetRehearsal = () => startOver("/reset", { method: "POST", body: { forget: true } });

export const saveRequest = (body: RequestBody) => startOver("/request", { method: "PUT", body });

export const saveSentence = (sentence: string | null) => change("", { method: "PATCH", body: { sentence } });

/** At once, since it follows each keystroke. */
export function showWorkload(workload: Workload): void {
  channel?.postMessage(getQueryClient().setQueryData<Walkthrough>(KEY, (old) => old && { ...old, workload }));
}

export const saveWorkload = (workload: Workload) =>
  deskRequest(WALKTHROUGH_PATH, Walkthrough, { method: "PATCH", body: { workload } });

export const suggestRequest = (customerId: string | null = null) =>
  deskRequest(`${WALKTHROUGH_PATH}/suggestion`, SuggestionReply, { query: { customerId: customerId ?? "" } });

/** What NetSuite itself lists for the quote. Each sending updates it. */
export const estimatesQuery = (quote: Quote | undefined) =>
  queryOptions({
    queryKey: ["walkthrough-estimates", quote?.id, quote?.records.estimate, quote?.revision, quote?.status],
    queryFn: () => deskRequest("/api/demo/back-office/estimates", EstimatesReply, { query: { limit: 200 } }),
    select: ({ items }) => items.filter(({ externalId }) => quote && externalId.startsWith(quote.id)),
    enabled: Boolean(quote?.records.estimate) && quote?.status !== "working",
  });

/** The last reading stays on screen while the sentence is applied. */
export const counterQuery = (quote: Quote | undefined, sentence: string | null) =>
  queryOptions({
    queryKey: [
      "walkthrough-counter",
      quote?.id,
      quote?.revision,
      quote && changeRequestOf(quote)?.prompt,
      sentence,
    ],
    queryFn: () => deskRequest(`${WALKTHROUGH_PATH}/counter`, CounterReply),
    select: ({ counter }) => counter,
    enabled: quote !== undefined && hasCountered(quote),
    placeholderData: (previous, query) => (query?.queryKey[1] === quote?.id ? previous : undefined),
    gcTime: 0,
  });

export const buyerViewQuery = (token: string, { status }: Quote) =>
  queryOptions({
    queryKey: ["buyer-view", token, status],
    queryFn: () => request(offerPath(token), BuyerView),
  });
