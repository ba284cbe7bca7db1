import { randomUUID } from "node:crypto";
import type { Workspace } from "@/lib/accounts/workspaces";
import { config } from "@/lib/config/config";
import { Workload } from "@/lib/contracts/insights";
import { EXAMPLE_WORKLOAD } from "@/lib/domain/projection";
import { db } from "@/lib/platform/db/client";
import type { Walkthrough as Row } from "@/lib/platform/db/generated/client";
import { resolveCatalog } from "@/lib/simulators/catalog-store";
import { rehearsalIn, requestOfScenario } from "../scenarios/scenario-request";
import { WALKTHROUGH } from "../scenarios/scenarios";
import { Rehearsed, Step, STEPS, type Walkthrough } from "./contract";

export type Place = Row;

export async function loadPlace(workspaceId: string): Promise<Place> {
  const stored = await db.walkthrough.findUnique({ where: { workspaceId } });
  if (stored) return stored;
  await db.walkthrough.createMany({ data: { workspaceId, run: randomUUID() }, skipDuplicates: true });
  return db.walkthrough.findUniqueOrThrow({ where: { workspaceId } });
}

export const stepAt = (position: number) => Step.parse(STEPS[position]);

/** Always in a new sandbox, which is why every run has the same figures, unless a language model differs. */
export async function requestFor(workspace: Workspace, { text, customerId, usesModel }: Place) {
  if (text === null) return { ...requestOfScenario(WALKTHROUGH, workspace), usesModel };
  const rehearsal = rehearsalIn(await resolveCatalog(workspace.id), "presented");
  return { source: { text }, customerId, ...rehearsal, usesModel };
}

export function walkthroughView(place: Place): Walkthrough {
  const { version, quoteId, text, customerId, sentence } = place;
  const request = text === null ? WALKTHROUGH : { text, customerId };
  return {
    version,
    quoteId,
    step: stepAt(place.step),
    reached: stepAt(place.reached),
    request: {
      text: request.text,
      customerId: request.customerId,
      isOwn: text !== null,
      isWritten: place.isWritten,
    },
    usesModel: config.model && place.usesModel,
    rehearsed: Rehearsed.parse(place.rehearsed),
    sentence,
    workload: Workload.parse(place.workload ?? EXAMPLE_WORKLOAD),
  };
}
