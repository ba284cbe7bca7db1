import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import type { Quote } from "@/lib/contracts/quote";
import { restoreLines } from "@/lib/domain/line-blocks";
import { eventsQuery } from "./event-stream";
import { getQueryClient } from "./query-client";
import type { RequestOptions } from "./request";
import { deskRequest } from "./session";

// Every page imports this file, and most never fetch a quote.
const contracts = () => import("@/lib/contracts/quote");
const commands = () => import("@/lib/contracts/commands");
const instructions = () => import("@/lib/contracts/instructions");

/** Every list of quotes has a key that starts with this, and is refreshed when a quote's status changes. */
export const QUOTE_LISTS = ["quotes"];

export const quotePath = (id: string) => `/api/quotes/${encodeURIComponent(id)}`;
const quoteKey = (id: string) => ["quote", id];

/** Replies can overtake each other, and the screen must never step back. */
function newest(quote: Quote): Quote {
  const cached = getQueryClient().getQueryData<Quote>(quoteKey(quote.id));
  return cached && cached.version > quote.version ? cached : quote;
}

/** Calls a route that replies with the quote, and has it leave out the lines that this tab holds. */
export async function requestQuote(id: string, path = "", options: RequestOptions = {}): Promise<Quote> {
  const held = getQueryClient().getQueryData<Quote>(quoteKey(id));
  const query = { known: held?.lineBlocks?.join() };
  const reply = await deskRequest(quotePath(id) + path, (await contracts()).Quote, { ...options, query });
  return { ...reply, lines: restoreLines(reply, held) };
}

/** How long a working quote may be silent before it is fetched. Seldom, if the server is known to be busy. */
const SILENCE_MS = { working: 3000, queued: 10_000 };

/** The stream says when it is stale, but not when it is queued. */
export const quoteQuery = (id: string) =>
  queryOptions({
    queryKey: quoteKey(id),
    queryFn: async () => newest(await requestQuote(id)),
    staleTime: Infinity,
    refetchOnMount: "always",
    refetchInterval: ({ state: { data } }) =>
      data?.status === "working" && SILENCE_MS[data.queued ? "queued" : "working"],
  });

export const eventsPath = (id: string) => `${quotePath(id)}/events`;
export const quoteEventsQuery = (id: string) => eventsQuery<StreamedQuoteEvent>(eventsPath(id));

export function storeQuote(quote: Quote): void {
  getQueryClient().setQueryData(quoteKey(quote.id), newest(quote));
}

/** The latest quotes, and how many wait for each role. */
export const deskOverviewQuery = queryOptions({
  queryKey: [...QUOTE_LISTS, "overview"],
  queryFn: async () => deskRequest("/api/quotes", (await contracts()).QuoteList, { query: { limit: 50 } }),
  refetchInterval: 15_000,
});

export const coveringEmailQuery = ({ id, revision }: Quote) =>
  queryOptions({
    queryKey: ["covering-email", id, revision],
    queryFn: async () => deskRequest(`${quotePath(id)}/email`, (await commands()).CoveringEmail),
  });

/** Asked again for each revision, and once the agent has caught up, since costs are known only then. */
export const proposalQuery = ({ id, revision, status }: Quote, text: string) =>
  queryOptions({
    queryKey: ["proposal", id, revision, status === "working", text],
    queryFn: async ({ signal }) =>
      deskRequest(`${quotePath(id)}/instructions`, (await instructions()).Proposal, {
        method: "POST",
        body: { text },
        signal,
      }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });

export type NewQuote = {
  text?: string;
  file?: File;
  scenario?: string;
  customerId?: string;
  needBy?: string;
};

function bodyOf(input: NewQuote) {
  const fields = Object.entries(input).filter(([, value]) => value);
  const form = new FormData();
  for (const [name, value] of fields) form.set(name, value);
  return input.file ? form : Object.fromEntries(fields);
}

export async function findRelatedQuotes(input: NewQuote) {
  return deskRequest("/api/quotes/related", (await instructions()).RelatedReply, {
    method: "POST",
    body: bodyOf(input),
  });
}

export async function createQuote(input: NewQuote, idempotencyKey: string): Promise<string> {
  const { id } = await deskRequest("/api/quotes", (await commands()).CreatedReply, {
    method: "POST",
    body: bodyOf(input),
    headers: { "Idempotency-Key": idempotencyKey },
  });
  void getQueryClient().invalidateQueries({ queryKey: QUOTE_LISTS });
  return id;
}
