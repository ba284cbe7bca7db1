import type { CallToolResult } from "@modelcontextprotocol/client";
import type { App } from "@modelcontextprotocol/ext-apps";
import { z } from "zod";
import type { AnswerBody } from "@/lib/contracts/commands";
import { KEY_PREFIX, LinePage } from "@/lib/contracts/desk-tools";
import { QuoteOutline } from "@/lib/contracts/quote-outline";
import { WHOSE_TURN } from "@/lib/contracts/status";

export type Card = {
  quote: QuoteOutline | null;
  /** Why the call that opened the card gave no quote. */
  failure: string | null;
  /** The last attempt to read the quote failed. */
  isBehind: boolean;
  /** Rejects with the reason. */
  answer: (answer: AnswerBody) => Promise<void>;
  open: (url: string) => void;
};

const SHORTEST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** The arguments of whichever tool opened the card. */
const Opening = LinePage.extend({ quote: z.string().optional(), key: z.string().optional() });

const textOf = ({ content }: CallToolResult) =>
  content.flatMap((block) => (block.type === "text" ? block.text : [])).join(" ");
const hasEnded = ({ status, questionCount }: QuoteOutline) => !WHOSE_TURN[status] && questionCount === 0;

/** A card has no network of its own, so it asks through the host: often while the desk works, and seldom after. */
export function liveQuote(app: App, show: (card: Card) => void): void {
  let state: Pick<Card, "quote" | "failure" | "isBehind"> = { quote: null, failure: null, isBehind: false };
  let opening = Opening.parse({});
  let [pauseMs, timer, hasResult, isTornDown] = [SHORTEST_PAUSE_MS, 0, false, false];

  const call = (name: string, input: object) =>
    app.callServerTool({ name, arguments: { ...input, waitSeconds: 0 } });
  const open = (url: string) => void app.openLink({ url }).catch(() => {});

  function update(change: Partial<typeof state>): void {
    state = { ...state, ...change };
    show({ ...state, answer, open });
    clearTimeout(timer);
    const isOver = isTornDown || state.failure !== null || (state.quote && hasEnded(state.quote));
    if (!isOver) timer = window.setTimeout(() => void refresh(), pauseMs);
  }

  /** Replies can overtake each other, and the card must never step back. */
  function take(result: CallToolResult | null): void {
    const quote = QuoteOutline.safeParse(result?.structuredContent).data;
    const isNewer = quote && quote.version > (state.quote?.version ?? -1);
    const isBusy = isNewer || quote?.status === "working";
    pauseMs = isBusy ? SHORTEST_PAUSE_MS : Math.min(1.2 * pauseMs, LONGEST_PAUSE_MS);
    update({ isBehind: !quote, ...(isNewer && { quote }) });
  }

  async function refresh(): Promise<void> {
    const { key, quote: named = key && KEY_PREFIX + key, ...page } = opening;
    const quote = state.quote?.quote ?? named;
    if (!quote || document.hidden) return update({});
    take(await call("get_quote", { quote, ...page }).catch(() => null));
  }

  async function answer(given: AnswerBody): Promise<void> {
    const result = await call("answer_question", { quote: state.quote?.quote, ...given });
    if (result.isError) throw new Error(textOf(result));
    take(result);
    if (!state.quote || !app.getHostCapabilities()?.updateModelContext) return;
    const text = `The user has answered questions on the card of ${state.quote.number}. Call get_quote before you act on it.`;
    await app.updateModelContext({ content: [{ type: "text", text }] }).catch(() => {});
  }

  app.addEventListener("toolinput", ({ arguments: input = {} }) => {
    if (hasResult) return;
    const given = Object.entries(input).filter(([, value]) => value !== null);
    opening = Opening.safeParse(Object.fromEntries(given)).data ?? opening;
    update({});
  });
  app.addEventListener("toolresult", (result) => {
    // A host may also report the card's own calls here.
    if (hasResult) return;
    hasResult = true;
    if (result.isError) update({ failure: textOf(result) });
    else take(result);
  });
  app.addEventListener("toolcancelled", () => state.quote ?? update({ failure: "The call was cancelled." }));
  app.onteardown = () => {
    isTornDown = true;
    update({});
    return {};
  };
  update({});
}
