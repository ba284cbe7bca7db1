import { setTimeout as sleep } from "node:timers/promises";
import { config } from "@/lib/config/config";
import { erpTools } from "@/lib/contracts/erp";
import type { Question, Quote } from "@/lib/contracts/quote";
import { Fault } from "@/lib/simulators/faults/contract";
import { setFaults } from "@/lib/simulators/faults/faults";
import { Rehearsed, type Step } from "./contract";
import { answerCounter, counterFor } from "./counter";
import { type Cue, cueFor, isAboutSourcing } from "./cues";
import { deskApi, Refusal } from "./desk-api";
import { type Place, stepAt } from "./place";
import { answersTo } from "./rehearsal";

const PO_NUMBER = "PO-48213";
/** For the agent to take in a new price. After that the screen shows it working, and another press goes on. */
const PATIENCE_MS = 10_000;
const POLL_MS = 150;

const LOST_REPLY = Fault.parse({
  system: config.erp.slug,
  kind: "lose_reply",
  tool: erpTools.upsertEstimate.name,
  times: 1,
});

/** The desk may refuse a rehearsed answer, as when its item has left the catalog. */
async function answer({ workspaceId, rehearsed }: Place, quote: Quote, question: Question) {
  const answers = answersTo(question, quote, Rehearsed.parse(rehearsed));
  for (const [position, { body }] of answers.entries()) {
    try {
      return await deskApi(workspaceId, "rep").post(`/api/quotes/${quote.id}/answers`, body);
    } catch (error) {
      if (!(error instanceof Refusal) || position === answers.length - 1) throw error;
    }
  }
}

async function play(place: Place, quote: Quote, cue: Cue): Promise<unknown> {
  const { workspaceId } = place;
  const { revision, offer, records } = quote;
  const [path, link] = [`/api/quotes/${quote.id}`, `/api/offers/${offer?.offerToken}`];
  switch (cue.act) {
    case "answer":
      return answer(place, quote, cue.question);
    case "resume":
      return deskApi(workspaceId, "rep").post(`${path}/resume`, {});
    case "approve":
      return deskApi(workspaceId, "manager").post(`${path}/approve`, { revision });
    case "send":
      if (!records.estimate) await setFaults(workspaceId, [LOST_REPLY]);
      return deskApi(workspaceId, "rep").post(`${path}/send`, { revision });
    case "counter":
      return deskApi(workspaceId, "buyer").post(`${link}/request-change`, {
        message: counterFor(quote).message,
      });
    case "revise":
      return answerCounter(place, quote);
    case "accept":
      return deskApi(workspaceId, "buyer").post(`${link}/accept`, { poNumber: PO_NUMBER });
  }
}

async function readQuote(workspaceId: string, id: string, patienceMs: number): Promise<Quote> {
  for (const deadline = Date.now() + patienceMs; ; await sleep(POLL_MS)) {
    const quote = await deskApi(workspaceId, "rep").quote(id);
    if (quote.status !== "working" || Date.now() >= deadline) return quote;
  }
}

/** Does all that people owe the quote by `step`, as far as that can be done without waiting for a negotiation. */
export async function playCues(place: Place, start: Quote, step: Step): Promise<void> {
  let quote = start;
  for (let cue; (cue = cueFor(step, quote));) {
    // The audience sees the question first, and the next move answers it.
    if (isAboutSourcing(cue) && step !== stepAt(place.step)) return;
    const failure = await play(place, quote, cue).then(
      () => null,
      (error: unknown) => error,
    );
    const after = await readQuote(place.workspaceId, quote.id, cue.act === "revise" ? PATIENCE_MS : 0);
    // If the quote moved on all the same, another window got there first.
    if (after.version === quote.version) return failure ? Promise.reject(failure) : undefined;
    // A step that fails again is for the presenter to see.
    if (cue.act === "resume") return;
    quote = after;
  }
}
