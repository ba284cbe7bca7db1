import { randomUUID } from "node:crypto";
import { Prisma } from "@/lib/platform/db/generated/client";
import { withWorkspaceLock } from "@/lib/simulators/workspace-lock";
import { Rehearsed } from "./contract";
import { deskApi, Refusal } from "./desk-api";
import { forgetQuote } from "./forget-quote";
import { loadPlace, type Place } from "./place";
import { answersOf } from "./rehearsal";

type Setup = Partial<
  Pick<Place, "text" | "customerId" | "isWritten" | "usesModel" | "sentence"> & { rehearsed: Rehearsed }
>;

/** Earlier answers stay, for a run that was reset before it got as far. */
async function rehearsedBy({ workspaceId, quoteId, rehearsed }: Place): Promise<Rehearsed> {
  const unlessGone = (error: unknown) => (error instanceof Refusal ? null : Promise.reject(error));
  const quote = quoteId && (await deskApi(workspaceId, "rep").quote(quoteId).catch(unlessGone));
  return { ...Rehearsed.parse(rehearsed), ...(quote && answersOf(quote)) };
}

/** Back to the first step, with no trace of the run but its answers. The business and other quotes stay. */
export async function reset(workspaceId: string, setup: Setup = {}) {
  const rehearsed = await rehearsedBy(await loadPlace(workspaceId));
  const start = { run: randomUUID(), step: 0, reached: 0, counter: Prisma.DbNull };
  return withWorkspaceLock(workspaceId, async (tx) => {
    const { quoteId, discarded } = await tx.walkthrough.update({
      where: { workspaceId },
      data: { rehearsed, ...setup, ...start, version: { increment: 1 } },
    });
    for (const id of [discarded, quoteId]) if (id) await forgetQuote(tx, workspaceId, id);
    await tx.fault.deleteMany({ where: { workspaceId } });
    return tx.walkthrough.update({
      where: { workspaceId },
      data: { quoteId: null, discarded: quoteId ?? discarded },
    });
  });
}
