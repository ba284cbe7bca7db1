import { createHash } from "node:crypto";
import { z } from "zod";
import { loadBranding } from "@/lib/accounts/branding";
import { OfferDocument } from "@/lib/contracts/offer";
import { SALES_AGENT } from "@/lib/contracts/sales";
import { type Artifact, type FilePart, isOpenState, moveTask } from "@/lib/platform/a2a/task-store";
import { db, transaction, type Tx } from "@/lib/platform/db/client";
import type { AgentTask } from "@/lib/platform/db/generated/client";
import { shorten } from "@/lib/platform/process/text";
import { appendEvents } from "@/lib/platform/runs/event-log";
import { CONTENT_TYPES, fileName } from "../documents/download";
import { latestOffer } from "../documents/offers";
import { quotePdf } from "../documents/pdf/quote-pdf";
import { QuoteState } from "../state";
import type { SideJob } from "../steps/step";
import { quoteStorage } from "../store";
import { buyerView } from "../views/buyer-view";
import { atStage, type Standing, standingOf } from "./standing";
import { statusMessage } from "./status-message";

// A sales task has no steps of its own. The quote is the run, and only `tellBuyer` puts anything of it on the task.
// Whoever needs both locks takes the task's first.

/** Stored, as the task's `work`. */
export const SalesWork = z.object({
  quoteId: z.string(),
  /** A digest of the standing that the task's status reports. */
  told: z.string().default(""),
  /** The latest offer among its artifacts, and the latest that has gone out to its client. */
  offerId: z.string().nullable().default(null),
  shownOfferId: z.string().nullable().default(null),
  /** The offers made since the client last countered. */
  unanswered: z.array(z.string()).default([]),
});
export type SalesWork = z.infer<typeof SalesWork>;

const digestOf = (standing: Standing, { ending, offer }: QuoteState) =>
  createHash("sha256")
    // An offer shows as expired by the clock alone, so only `ending` makes that a change.
    .update(JSON.stringify([standing, ending, offer?.declinedRequests]))
    .digest("base64url");

/** One side of the conversation, for the rep's Calls tab and map. */
export const wireEvent = (taskId: string, kind: "message" | "status", name: string, content: unknown) => ({
  type: "a2a.event",
  step: SALES_AGENT,
  caller: "buyer",
  server: SALES_AGENT,
  taskId,
  method: kind === "message" ? "SendMessage" : "GetTask",
  kind,
  name,
  payload: shorten(JSON.stringify(content), 4000),
});

const SUMMARIES: Record<Standing["stage"], string> = {
  request_needed: "to send a request",
  preparing: "that its offer is being prepared",
  questions: "which lines are unclear",
  open: "the offer",
  change_requested: "that its counter is with the rep",
  confirming: "that its order is being confirmed",
  under_review: "that its order is under review",
  ordered: "the order’s number",
  declined: "that its request has ended",
  expired: "that the offer has expired",
  withdrawn: "that the quote is withdrawn",
};

type Telling = { standing?: Standing; pdf?: FilePart; problem?: string; receipt?: string };

/** Brings a task that `tx` has locked up to date with its quote. */
export async function tellBuyer(
  tx: Tx,
  task: AgentTask,
  work: SalesWork,
  quote: QuoteState,
  { standing: now = standingOf(quote), pdf, ...reply }: Telling = {},
): Promise<void> {
  // A new offer waits for the job below, which brings its PDF.
  const isAhead = now.offerId !== null && now.offerId !== work.offerId && !pdf && !quote.ending;
  const standing = isAhead ? atStage("preparing") : now;
  const { stage, offerId } = standing;
  const sent = offerId && (await tx.offer.findUniqueOrThrow({ where: { token: quote.offer?.token } }));
  const view = sent ? buyerView(quote, OfferDocument.parse(sent.document)) : undefined;

  const artifacts: Artifact[] = [];
  if (view && pdf && offerId !== work.offerId) {
    artifacts.push({
      id: `offer-${offerId}`,
      data: { id: offerId, ...OfferDocument.parse(view) },
      file: pdf,
    });
    work.offerId = offerId;
  }
  if (stage === "ordered" && view?.order)
    artifacts.push({ id: "order", data: { ...view.order, offer: offerId, currency: view.seller.currency } });
  if (stage === "open" && offerId) work.unanswered = [...new Set([...work.unanswered, offerId])];
  work.told = digestOf(standing, quote);

  const status = statusMessage(standing, { quote: quote.number, view, ...reply });
  await moveTask(tx, task, { work, artifacts, status });
  const summary = `Told the buyer’s agent ${reply.problem ? "why its message changed nothing" : SUMMARIES[stage]}`;
  await appendEvents(tx, quote, [
    wireEvent(task.id, "status", `TASK_STATE_${status.state}`, status.text),
    { type: "step", step: SALES_AGENT, summary, durationMs: 0 },
  ]);
}

async function offerPdf(quote: QuoteState): Promise<FilePart> {
  const { document } = await latestOffer(quote);
  const bytes = await quotePdf(document, await loadBranding(quote.workspaceId));
  return { name: fileName(document, "pdf"), mediaType: CONTENT_TYPES.pdf, bytes };
}

const keyOf = (quote: QuoteState) => quote.buyerAgent && digestOf(standingOf(quote), quote);

/** Runs whenever what the customer's agent may know has changed. In between, its task costs nothing. */
export const keepBuyerTold: SideJob = {
  name: "quote-tell-buyer",
  attempts: Infinity,
  keyOf,
  async run(loaded) {
    const id = loaded.buyerAgent?.taskId ?? "";
    const before = await db.agentTask.findUnique({ where: { id } });
    if (!before || !isOpenState(before.state)) return;
    const { offerId } = standingOf(loaded);
    const isNewOffer = offerId !== null && offerId !== SalesWork.parse(before.work).offerId;
    const pdf = isNewOffer ? await offerPdf(loaded) : undefined;

    await transaction(async (tx) => {
      await tx.$executeRaw`SELECT FROM agent_task WHERE id = ${id} FOR UPDATE`;
      const task = await tx.agentTask.findUnique({ where: { id } });
      if (!task || !isOpenState(task.state)) return;
      const work = SalesWork.parse(task.work);
      const quote = QuoteState.parse((await quoteStorage.read(loaded.id, tx))?.state);
      const key = keyOf(quote);
      // A later change has brought a job of its own.
      if (key === keyOf(loaded) && key !== work.told) await tellBuyer(tx, task, work, quote, { pdf });
    });
  },
};
