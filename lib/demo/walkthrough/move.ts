import { config } from "@/lib/config/config";
import { db, transaction } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { setFaults } from "@/lib/simulators/faults/faults";
import { type MoveBody, STEPS } from "./contract";
import { cueFor, isUnfolding } from "./cues";
import { deskApi } from "./desk-api";
import { forgetQuote } from "./forget-quote";
import { loadPlace, type Place, stepAt } from "./place";
import { playCues } from "./play-cues";

/** Makes the run's quote, and gives the same id when asked again. */
type OpenQuote = (place: Place) => Promise<string>;

type Progress = Partial<Pick<Place, "step" | "reached">>;

async function begin(place: Place, openQuote: OpenQuote): Promise<Progress> {
  const { workspaceId, run, discarded } = place;
  // It places orders, and tells its audience that they are simulated.
  const { erp, store, pricingAgent, realSuppliers } = config;
  if ([erp, store, pricingAgent].some((system) => system?.builtIn === false) || realSuppliers.length > 0)
    throw new ProblemError(
      "unprocessable",
      "The walkthrough runs only on this server's own NetSuite, BigCommerce and pricing agent, and on simulated suppliers.",
    );
  // A switch that was left on would change the story.
  await setFaults(workspaceId, []);
  if (discarded) await transaction((tx) => forgetQuote(tx, workspaceId, discarded));

  const quoteId = await openQuote(place);
  const { count: isSameRun } = await db.walkthrough.updateMany({
    where: { workspaceId, run },
    data: { quoteId },
  });
  if (!isSameRun) await transaction((tx) => forgetQuote(tx, workspaceId, quoteId));
  return { step: 1, reached: 1 };
}

async function goOn(place: Place, openQuote: OpenQuote): Promise<Progress | null> {
  const { workspaceId, quoteId, step, reached } = place;
  if (step < reached) return { step: step + 1 };
  if (quoteId === null || reached === 0) return begin(place, openQuote);

  const quote = await deskApi(workspaceId, "rep").quote(quoteId);
  // Such as a question from the pricing agent. It is settled in view, and the next move goes on.
  const hasCue = cueFor(stepAt(step), quote) !== null;
  if (!hasCue && (isUnfolding(stepAt(step), quote) || step === STEPS.length - 1)) return null;
  const next = hasCue ? step : step + 1;
  await playCues(place, quote, stepAt(next));
  return { step: next, reached: next };
}

/** Acts first and records the step afterwards. Each act is safe to repeat, so a move that was cut short is made again. */
export async function move(workspaceId: string, { version, direction }: MoveBody, openQuote: OpenQuote) {
  const place = await loadPlace(workspaceId);
  if (place.version !== version) return place;
  const change = direction === "back" ? { step: Math.max(0, place.step - 1) } : await goOn(place, openQuote);
  if (change)
    await db.walkthrough.updateMany({
      where: { workspaceId, version },
      data: { ...change, version: version + 1 },
    });
  return db.walkthrough.findUniqueOrThrow({ where: { workspaceId } });
}
