import type { z } from "zod";
import { type erpTools, SalesOrder } from "@/lib/contracts/erp";
import { creditBlocks } from "@/lib/domain/credit";
import { sumAmounts } from "@/lib/domain/money";
import { addQuantities } from "@/lib/domain/units";
import type { Tx } from "@/lib/platform/db/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { resolveCatalog } from "../catalog-store";
import { nextNumber } from "../next-number";
import { itemsVersion } from "../sandbox";
import { withWorkspaceLock } from "../workspace-lock";
import { customerView, findAccount } from "./accounts";
import { allocate, shelfKey, stockOf } from "./allocate";
import { requireUnusedId } from "./require-unused-id";
import { readUsage, requireStock, type StockScope, takeStock } from "./stock";

const FIRST_NUMBER = 7001;

/** Whose shelves a hold is on, and what it covers of each. Null if there is none, or it has lapsed. */
async function liveHold(tx: Tx, { workspaceId, catalog }: StockScope, externalId: string) {
  const hold = await tx.stockHold.findFirst({
    where: {
      workspaceId,
      externalId,
      catalog: { in: [catalog, itemsVersion(catalog)] },
      expiresAt: { gt: new Date() },
    },
    select: { catalog: true, lines: true },
  });
  if (!hold) return null;
  const held = new Map(
    hold.lines.map((line) => [shelfKey(line.sku, line.warehouse), line.quantity.toNumber()]),
  );
  return { scope: { workspaceId, catalog: hold.catalog }, held };
}

export async function upsertSalesOrder(
  workspaceId: string,
  fields: z.output<typeof erpTools.upsertSalesOrder.input>,
) {
  const { externalId, entity } = fields;
  const catalog = await resolveCatalog(workspaceId, fields.catalog);
  const account = await findAccount(workspaceId, entity, catalog);
  const skus = fields.lines.flatMap(({ item }) => item ?? []);
  const itemOf = await requireStock({ workspaceId, catalog }, skus);
  const total = sumAmounts(fields.lines.map(({ amount }) => amount));
  const owed = fields.totalWithTax ?? total;

  return withWorkspaceLock(workspaceId, async (tx) => {
    const key = { workspaceId, externalId };
    const stored = await tx.erpSalesOrder.findUnique({ where: { workspaceId_externalId: key } });
    if (stored) return SalesOrder.parse(stored.document);
    await requireUnusedId(key, tx.erpEstimate, "an Estimate");

    const customer = account && (await customerView(tx, workspaceId, catalog))(account);
    if (customer && creditBlocks(customer.credit, owed)) {
      const cause = customer.credit.hold === "on" ? "is on credit hold" : "would reach its credit limit";
      throw new ToolError("credit_hold", `${customer.name} ${cause}.`);
    }

    // Beyond a live hold the goods come from a supplier, so the order takes no more than was held.
    const own = { workspaceId, catalog };
    const { scope, held } = (await liveHold(tx, own, externalId)) ?? { scope: own, held: null };
    const usage = await readUsage(tx, scope, skus, externalId);
    const { lines, claims } = allocate(
      fields.lines.map((line) => ({ ...line, sku: line.item })),
      (sku) =>
        stockOf(itemOf(sku), usage).map((shelf) =>
          held
            ? {
                ...shelf,
                available: Math.min(shelf.available, held.get(shelfKey(sku, shelf.warehouse)) ?? 0),
              }
            : shelf,
        ),
    );
    await takeStock(tx, scope, claims);
    await tx.stockHoldLine.deleteMany({ where: key });

    const number = await nextNumber(tx.erpSalesOrder, { workspaceId }, FIRST_NUMBER);
    const document = SalesOrder.parse({
      ...fields,
      catalog,
      tranId: `SO-${number}`,
      total,
      lines: lines.map((line) => ({
        ...line,
        quantityCommitted: addQuantities(line.allocations.map(({ quantity }) => quantity)),
      })),
    });
    // No tool returns `taken`. It lets a reset of the walkthrough put the stock back.
    const kept = { ...document, taken: { catalog: scope.catalog, claims } };
    await tx.erpSalesOrder.createMany({
      data: { ...key, number, customerId: entity, total: owed, document: kept },
    });
    return document;
  });
}
