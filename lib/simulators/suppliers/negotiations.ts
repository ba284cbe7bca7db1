import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Workspace } from "@/lib/accounts/workspaces";
import { SupplierOffer, type supplierTools } from "@/lib/contracts/supplier";
import { db, transaction } from "@/lib/platform/db/client";
import { wholeJson } from "@/lib/platform/db/json";
import { ToolError } from "@/lib/platform/mcp/errors";
import { resolveCatalog } from "../catalog-store";
import { type Account, digestOf, refuseReusedKey } from "./account";
import { counter, type Negotiation, openNegotiation } from "./bargaining";
import { siteProfile } from "./profile";
import { currentShelf } from "./shelf";

export type InputOf<Tool extends keyof typeof supplierTools> = z.output<
  (typeof supplierTools)[Tool]["input"]
>;

const StoredRound = z.object({
  offer: SupplierOffer,
  positions: z.array(
    z.object({ sku: z.string(), room: z.number(), firstBid: z.string().nullable(), settled: z.boolean() }),
  ),
});

const toStored = ({ offer, positions }: Negotiation) => ({
  negotiationId: offer.negotiation,
  round: offer.round,
  state: wholeJson({ offer, positions }),
});

/** Another account's handle looks like one that does not exist. */
export async function findNegotiation(account: Account, id: string) {
  const negotiation = await db.supplierNegotiation.findUnique({ where: { id, ...account } });
  if (!negotiation) throw new ToolError("not_found", "There is no such negotiation.");
  return negotiation;
}

/** The negotiation as it stood after round `upTo`, or after its last round if it has had fewer. */
export async function readRound({ id, supplier }: { id: string; supplier: string }, upTo?: number) {
  const { state } = await db.supplierRound.findFirstOrThrow({
    where: { negotiationId: id, round: { lte: upTo } },
    orderBy: { round: "desc" },
  });
  return { profile: siteProfile(supplier), ...StoredRound.parse(state) };
}

export function assertNotWithdrawn({ withdrawn }: { withdrawn: boolean }): void {
  if (withdrawn) throw new ToolError("offer_expired", "You have withdrawn from this negotiation.");
}

export async function open(
  workspace: Workspace,
  account: Account,
  { key, ...request }: InputOf<"openNegotiation">,
) {
  const catalog = await resolveCatalog(account.workspaceId, request.catalog);
  const shelf = await currentShelf(workspace, account, catalog, request.lines);
  const id = `neg-${randomUUID()}`;
  const opened = openNegotiation(siteProfile(account.supplier), shelf, id, new Date());
  opened.offer.currency = request.currency;
  const digest = digestOf(request);

  const isFirst = await transaction(async (tx) => {
    const data = { id, ...account, key, digest, catalog };
    const { count } = await tx.supplierNegotiation.createMany({ data, skipDuplicates: true });
    if (count > 0) await tx.supplierRound.createMany({ data: toStored(opened) });
    return count > 0;
  });
  if (isFirst) return opened.offer;

  const earlier = await db.supplierNegotiation.findFirstOrThrow({ where: { ...account, key } });
  if (earlier.digest !== digest) refuseReusedKey();
  return (await readRound(earlier, 0)).offer;
}

export async function answerRound(account: Account, { negotiation: id, round, bids }: InputOf<"counter">) {
  const negotiation = await findNegotiation(account, id);
  assertNotWithdrawn(negotiation);
  const standing = await readRound(negotiation, round);
  if (standing.offer.round === round) return standing.offer;
  if (standing.offer.round !== round - 1) {
    throw new ToolError("wrong_round", `The next round is ${standing.offer.round + 1}.`);
  }

  const answered = counter(standing, bids, new Date());
  const { count } = await db.supplierRound.createMany({ data: toStored(answered), skipDuplicates: true });
  return (count > 0 ? answered : await readRound(negotiation, round)).offer;
}

export async function withdraw(account: Account, id: string): Promise<void> {
  await findNegotiation(account, id);
  await db.supplierNegotiation.update({ where: { id }, data: { withdrawn: true } });
}
