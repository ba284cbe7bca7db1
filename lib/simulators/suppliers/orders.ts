import { randomUUID } from "node:crypto";
import type { Workspace } from "@/lib/accounts/workspaces";
import { FirmOffer, type SupplierOrder } from "@/lib/contracts/supplier";
import { db, transaction } from "@/lib/platform/db/client";
import type { SupplierFirmOffer, SupplierOrder as OrderRow } from "@/lib/platform/db/generated/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { nextNumber } from "../next-number";
import { numberIn, pageFrom } from "../paging";
import { type Account, digestOf, refuseReusedKey } from "./account";
import { firmOffer } from "./bargaining";
import { assertNotWithdrawn, type InputOf, requireNegotiation } from "./negotiations";
import { assertInStock, currentShelf, fullShelf, lessOrdered } from "./shelf";

const FIRST_ORDER_NUMBER = 50_001;

const Priced = FirmOffer.pick({ lines: true, freight: true, total: true });

function orderOf(
  { supplier, number, reference, placedAt }: OrderRow,
  offer: SupplierFirmOffer,
): SupplierOrder {
  return {
    orderNumber: `${supplier.slice(0, 3).toUpperCase()}-${number}`,
    reference,
    placedAt: placedAt.toISOString(),
    ...Priced.parse(offer.priced),
  };
}

export async function takeFirmOffer(
  workspace: Workspace,
  account: Account,
  { key, ...request }: InputOf<"takeFirmOffer">,
) {
  if (request.lines.length === 0)
    throw new ToolError("invalid_quantity", "A firm offer needs at least one line.");
  const negotiation = await requireNegotiation(account, request.negotiation);
  assertNotWithdrawn(negotiation);
  const where = { negotiationId: request.negotiation, key };
  const digest = digestOf(request);

  let offer = await db.supplierFirmOffer.findFirst({ where });
  if (!offer) {
    const now = new Date();
    const priced = firmOffer(negotiation, request.lines, now);
    assertInStock(await currentShelf(workspace, account, negotiation.catalog, priced.lines), priced.lines);
    const expiresAt = new Date(now.getTime() + request.minutes * 60_000);
    const data = { id: `offer-${randomUUID()}`, ...where, digest, expiresAt, priced };
    const { count } = await db.supplierFirmOffer.createMany({ data, skipDuplicates: true });
    offer = count > 0 ? data : await db.supplierFirmOffer.findFirstOrThrow({ where });
  }
  if (offer.digest !== digest) refuseReusedKey();
  return { offer: offer.id, expiresAt: offer.expiresAt.toISOString(), ...Priced.parse(offer.priced) };
}

export async function placeOrder(
  workspace: Workspace,
  account: Account,
  { key, offer: offerId, reference }: InputOf<"placeOrder">,
) {
  const offer = await db.supplierFirmOffer.findUnique({
    where: { id: offerId, negotiation: account },
    include: { negotiation: true },
  });
  if (!offer) throw new ToolError("not_found", "There is no such offer.");
  const { lines } = Priced.parse(offer.priced);
  const { catalog } = offer.negotiation;
  const shelf = await fullShelf(workspace, account.supplier, catalog, lines);

  return transaction(async (tx) => {
    // One order at a time per account, so that two cannot take the same stock or the same number.
    const lock = `orders:${account.workspaceId}:${account.supplier}`;
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${lock}, 0))`;
    const earlier = await tx.supplierOrder.findFirst({ where: { ...account, key } });
    if (earlier) return earlier.offerId === offerId ? orderOf(earlier, offer) : refuseReusedKey();
    if (await tx.supplierOrder.count({ where: { offerId } })) {
      throw new ToolError("already_ordered", "This offer has already been ordered.");
    }
    assertNotWithdrawn(offer.negotiation);
    if (offer.expiresAt <= new Date()) throw new ToolError("offer_expired", "This offer has expired.");
    assertInStock(await lessOrdered(tx, account, catalog, shelf), lines);

    const number = await nextNumber(tx.supplierOrder, account, FIRST_ORDER_NUMBER);
    return orderOf(
      await tx.supplierOrder.create({ data: { ...account, number, key, offerId, reference } }),
      offer,
    );
  });
}

export async function listOrders(account: Account, { cursor, limit }: InputOf<"listOrders">) {
  const rows = await db.supplierOrder.findMany({
    where: { ...account, number: { lt: cursor ? numberIn(cursor) : undefined } },
    include: { offer: true },
    orderBy: { number: "desc" },
    take: limit + 1,
  });
  const { items, nextCursor } = pageFrom(rows, limit, ({ number }) => String(number));
  return { items: items.map((row) => orderOf(row, row.offer)), nextCursor };
}
