import { z } from "zod";
import type { Tx } from "@/lib/platform/db/client";
import { eraseJobs } from "@/lib/platform/runs/erase-jobs";
import { takeStock } from "@/lib/simulators/netsuite/stock";

const Claim = z.object({ sku: z.string(), warehouse: z.string(), quantity: z.number() });
const StoredOrder = z.object({ taken: z.object({ catalog: z.string(), claims: z.array(Claim) }) });

const recordsOf = (workspaceId: string, quoteId: string) => ({
  workspaceId,
  externalId: { startsWith: quoteId },
});

async function returnStock(tx: Tx, workspaceId: string, quoteId: string): Promise<void> {
  const order = await tx.erpSalesOrder.findFirst({ where: recordsOf(workspaceId, quoteId) });
  if (!order) return;
  const { catalog, claims } = StoredOrder.parse(order.document).taken;
  const returned = claims.map((claim) => ({ ...claim, quantity: -claim.quantity }));
  await takeStock(tx, { workspaceId, catalog }, returned);
  await tx.takenStock.deleteMany({ where: { workspaceId, quantity: 0 } });
}

/** Deletes a quote, its pricing tasks and jobs, and what the simulated systems wrote for it. */
export async function forgetQuote(tx: Tx, workspaceId: string, quoteId: string): Promise<void> {
  const quote = await tx.quote.findUnique({ where: { id: quoteId }, select: { number: true } });
  await tx.quote.deleteMany({ where: { id: quoteId } });
  // So that the next run has the same number.
  if (quote)
    await tx.workspace.updateMany({
      where: { id: workspaceId, lastQuoteNumber: quote.number },
      data: { lastQuoteNumber: { decrement: 1 } },
    });

  // The quoting agent's message ids start with the quote's id, and the pricing agent's keys with the task's.
  const messages = await tx.agentMessage.findMany({
    where: { workspaceId, messageId: { startsWith: quoteId } },
  });
  const taskIds = messages.map(({ taskId }) => taskId);
  const runIds = [quoteId, ...taskIds];
  await tx.agentTask.deleteMany({ where: { id: { in: taskIds } } });
  await tx.stream.deleteMany({ where: { id: { in: runIds } } });
  await eraseJobs(tx, runIds);
  await tx.supplierNegotiation.deleteMany({
    where: { workspaceId, OR: runIds.map((id) => ({ key: { startsWith: id } })) },
  });

  const where = recordsOf(workspaceId, quoteId);
  await returnStock(tx, workspaceId, quoteId);
  await tx.stockHold.deleteMany({ where });
  await tx.erpEstimate.deleteMany({ where });
  await tx.erpSalesOrder.deleteMany({ where });
  await tx.b2bQuote.deleteMany({ where });
}
