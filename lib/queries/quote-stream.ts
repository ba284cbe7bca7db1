import { queryOptions, skipToken } from "@tanstack/react-query";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { StreamedQuoteEvent } from "@/lib/contracts/events";
import { getQueryClient } from "./query-client";
import { QUOTE_LISTS, quotePath, quoteQuery } from "./quotes";

const BATCH_MS = 80;
const RECONNECT_MS = 1500;
/** The server sends a comment every 10 s, so a longer silence is a dead connection. */
const SILENCE_MS = 25_000;

/** Every event of a quote so far. Ids count from 1 without a gap, so the length is the last id seen. */
export const quoteEventsQuery = (id: string) =>
  queryOptions<readonly StreamedQuoteEvent[]>({
    queryKey: ["quote-events", id],
    queryFn: skipToken,
    structuralSharing: false,
  });

const cachedEvents = (id: string) => getQueryClient().getQueryData(quoteEventsQuery(id).queryKey) ?? [];
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Fetches until the quote is as new as its events say. However many arrive, one request is under way. */
async function catchUp(id: string, signal: AbortSignal): Promise<void> {
  const query = quoteQuery(id);
  const isBehind = () =>
    (getQueryClient().getQueryData(query.queryKey)?.version ?? 0) <
    (cachedEvents(id).findLast((event) => event.type === "changed")?.version ?? 0);
  while (isBehind() && !signal.aborted) {
    await getQueryClient()
      .fetchQuery({ ...query, staleTime: 0 })
      .catch(() => pause(RECONNECT_MS));
  }
}

/** Reads one connection to its end. What it has not yet stored by then, the next connection asks for again. */
async function readStream(id: string, signal: AbortSignal, onOpen: () => void): Promise<void> {
  const silence = new AbortController();
  const connection = AbortSignal.any([signal, silence.signal]);
  let silenceTimer: number | undefined;
  const expectMore = () => {
    clearTimeout(silenceTimer);
    silenceTimer = window.setTimeout(() => silence.abort(), SILENCE_MS);
  };

  const burst: StreamedQuoteEvent[] = [];
  const store = () => {
    if (connection.aborted) return;
    const events = burst.splice(0);
    getQueryClient().setQueryData(quoteEventsQuery(id).queryKey, [...cachedEvents(id), ...events]);
    if (events.some(({ type }) => type === "status"))
      void getQueryClient().invalidateQueries({ queryKey: QUOTE_LISTS });
    void catchUp(id, signal);
  };

  try {
    expectMore();
    const headers = { "Last-Event-ID": String(cachedEvents(id).length) };
    const { ok, body } = await fetch(`${quotePath(id)}/events`, {
      headers,
      signal: connection,
      cache: "no-store",
    });
    if (!ok || !body) return;
    onOpen();
    void catchUp(id, signal);
    await body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream({ onComment: expectMore }))
      .pipeTo(
        new WritableStream({
          write({ data }) {
            if (burst.push(StreamedQuoteEvent.parse(JSON.parse(data))) === 1) setTimeout(store, BATCH_MS);
          },
        }),
      );
  } finally {
    clearTimeout(silenceTimer);
    silence.abort();
  }
}

/** Feeds the cache from the quote's event stream, resuming after every break, until `signal` aborts. */
export async function followQuote(
  id: string,
  signal: AbortSignal,
  onConnected: (connected: boolean) => void,
): Promise<void> {
  while (!signal.aborted) {
    // Whatever ended it, the remedy is to connect again.
    await readStream(id, signal, () => onConnected(true)).catch(() => undefined);
    if (signal.aborted) return;
    onConnected(false);
    await pause(RECONNECT_MS);
  }
}
