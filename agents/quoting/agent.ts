import type { Tx } from "@/lib/platform/db/client";
import { createEngine } from "@/lib/platform/runs/engine";
import { appendEvents } from "@/lib/platform/runs/event-log";
import { CEILING, type StepContext, stepContext } from "@/lib/systems/step-context";
import { sendToAgent } from "./jobs/send-to-agent";
import { SIDE_JOBS, statusOf, STEPS } from "./process";
import { discardStale } from "./rules/discard-stale";
import { keepBuyerTold } from "./sales/tell-buyer";
import { QuoteState } from "./state";
import { announcement, columnsOf, quoteStorage } from "./store";

export const quoting = createEngine<QuoteState, StepContext>({
  name: "quoting",
  noun: "quote",
  state: QuoteState,
  storage: quoteStorage,
  steps: STEPS,
  // The last two follow the status, which follows from the process.
  sideJobs: [...SIDE_JOBS, keepBuyerTold, sendToAgent],
  queue: { name: "quote-advance", concurrency: 16, idField: "quoteId" },
  context: stepContext,
  settle: discardStale,
  isLarge: ({ lines }) => lines.length > 100,
  // Undoing and placing an order are finished whatever they take.
  ceiling: (quote) => (quote.ending || quote.acceptance?.confirmed ? null : CEILING),
});

export const { load: loadQuote, change: changeQuote } = quoting;

export async function insertQuote(
  tx: Tx,
  quote: QuoteState,
  keys: { number: number; idempotencyKey: string | null; requestDigest: string },
): Promise<void> {
  discardStale({ ...quote, lines: [] }, quote);
  const [status, { id, workspaceId }] = [statusOf(quote), quote];
  await tx.quote.create({
    data: { id, workspaceId, ...keys, ...columnsOf(quote, status) },
    select: { id: true },
  });
  await appendEvents(tx, quote, announcement(quote, status));
  await quoting.schedule(tx, null, quote);
}
