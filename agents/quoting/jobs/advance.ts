import type { QuoteEvent } from "@/lib/contracts/events";
import type { StepName } from "@/lib/contracts/quote";
import { transaction } from "@/lib/db/client";
import { dateIn } from "@/lib/domain/calendar";
import { CallError, ToolError } from "@/lib/mcp/errors";
import { appendEvents } from "@/lib/runs/event-log";
import { defineWorker } from "@/lib/runs/jobs";
import { ProblemError } from "@/lib/server/errors";
import { log } from "@/lib/server/log";
import { inSpan } from "@/lib/server/tracing";
import { findWorkspace } from "@/lib/server/workspaces";
import { connectSystems } from "@/lib/systems/connect";
import { nextStep } from "../process";
import { advanceQueue, modelQueue } from "../queues";
import type { QuoteState } from "../state";
import { buy } from "../steps/buy";
import { checkSuppliers } from "../steps/check-suppliers";
import { confirm } from "../steps/confirm";
import { hold } from "../steps/hold";
import { identify } from "../steps/identify";
import { match } from "../steps/match";
import { order } from "../steps/order";
import { price } from "../steps/price";
import { publish } from "../steps/publish";
import { read } from "../steps/read";
import { recommend } from "../steps/recommend";
import type { Step } from "../steps/step";
import { withdraw } from "../steps/withdraw";
import { loadQuote, saveQuote } from "../store";

const ATTEMPTS = 3;

const STEPS: Record<Exclude<StepName, "negotiate">, Step> = {
  identify,
  match,
  price,
  hold,
  read,
  recommend,
  check_suppliers: checkSuppliers,
  withdraw,
  publish,
  confirm,
  order,
  buy,
};

/** Calls are logged when the step ends, even if its result is dropped. Progress is logged as it comes. */
function observedSystems(quote: QuoteState, step: StepName) {
  const calls: QuoteEvent[] = [];
  let progressLogged = Promise.resolve();
  const systems = connectSystems(quote.workspaceId, {
    onCall: (call) => calls.push({ ...call, type: "mcp.call", caller: "quoting", step }),
    onProgress({ server, tool, progress, total = null, message = null }) {
      const event: QuoteEvent = { type: "mcp.progress", server, tool, progress, total, message };
      progressLogged = progressLogged
        .then(() => transaction((tx) => appendEvents(tx, quote, [event])))
        .catch((error: unknown) => log.warn({ err: error }, "progress was not logged"));
    },
  });
  return { systems, calls, finish: () => progressLogged };
}

function failed(before: QuoteState, step: StepName, error: unknown): QuoteState {
  const isExplained =
    error instanceof ToolError || error instanceof CallError || error instanceof ProblemError;
  if (!isExplained) log.error({ err: error, quoteId: before.id, step }, "a step failed");
  const message = isExplained
    ? error.message
    : "Something went wrong in this step. The server's log has the cause.";
  return { ...structuredClone(before), failure: { step, message } };
}

export const advanceWorker = defineWorker(advanceQueue, async ({ quoteId, version }, { attempt, signal }) => {
  const before = await loadQuote({ id: quoteId });
  const step = before.version === version ? nextStep(before) : null;
  const workspace = step && (await findWorkspace(before.workspaceId));
  if (!step || step === "negotiate" || !workspace) return;

  const { settings } = workspace;
  const { systems, calls, finish } = observedSystems(before, step);
  const commit = async (quote: QuoteState | null, events: QuoteEvent[]) => {
    await finish();
    await transaction(async (tx) => {
      const saved = quote && (await saveQuote(tx, before, quote, [...calls, ...events]));
      if (!saved) await appendEvents(tx, before, calls);
    });
  };

  const quote = structuredClone(before);
  const events: QuoteEvent[] = [];
  const startedAt = Date.now();
  try {
    const context = { systems, settings, today: dateIn(settings.timeZone), events, calls, signal };
    const summary = await inSpan(`step ${step}`, { "quote.id": quoteId }, () => STEPS[step](quote, context));
    signal.throwIfAborted();
    await commit(quote, [...events, { type: "step", step, summary, durationMs: Date.now() - startedAt }]);
  } catch (error) {
    const givesUp = !signal.aborted && (error instanceof ToolError || attempt >= ATTEMPTS);
    await commit(givesUp ? failed(before, step, error) : null, []);
    if (!givesUp) throw error;
  }
});

export const modelWorker = { ...advanceWorker, queue: modelQueue };
