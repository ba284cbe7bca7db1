import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Workspace } from "@/lib/accounts/workspaces";
import { SupplierOffer, type supplierTools } from "@/lib/contracts/supplier";
import { db, queryRows } from "@/lib/platform/db/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { resolveCatalog } from "../catalog-store";
import { type Account, digestOf, refuseReusedKey } from "./account";
import { counter, type Negotiation, openNegotiation } from "./bargaining";
import { currentShelf } from "./shelf";
import { siteProfile } from "./site-profile";

export type InputOf<Tool extends keyof typeof supplierTools> = z.output<
  (typeof supplierTools)[Tool]["input"]
>;

const StoredRound = z.object({
  offer: SupplierOffer,
  positions: z.array(
    z.object({ sku: z.string(), room: z.number(), firstBid: z.string().nullable(), settled: z.boolean() }),
  ),
});

const toStored = ({ offer, positions }: Negotiation) => JSON.stringify({ offer, positions });

const noSuchNegotiation = () => new ToolError("not_found", "There is no such negotiation.");

/** As it stood after round `upTo`, or after its last if it has had fewer. Another account's is not found. */
export async function findNegotiation({ workspaceId, supplier }: Account, id: string, upTo?: number) {
  const latest = Prisma.sql`
    SELECT catalog, withdrawn, state
    FROM demo_supplier_negotiation JOIN demo_supplier_round ON "negotiationId" = id
    WHERE id = ${id} AND "workspaceId" = ${workspaceId} AND supplier = ${supplier}
      AND round <= COALESCE(${upTo ?? null}::bigint, round)
    ORDER BY round DESC LIMIT 1`;
  const [row] = await queryRows<{ catalog: string; withdrawn: boolean; state: unknown }>(db, latest);
  if (!row) return null;
  const { state, ...negotiation } = row;
  return { ...negotiation, profile: siteProfile(supplier), ...StoredRound.parse(state) };
}

export async function requireNegotiation(account: Account, id: string, upTo?: number) {
  const negotiation = await findNegotiation(account, id, upTo);
  if (!negotiation) throw noSuchNegotiation();
  return negotiation;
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

  const added = await db.$executeRaw`
    WITH negotiation AS (
      INSERT INTO demo_supplier_negotiation (id, "workspaceId", supplier, key, digest, catalog)
      VALUES (${id}, ${account.workspaceId}, ${account.supplier}, ${key}, ${digest}, ${catalog})
      ON CONFLICT DO NOTHING RETURNING id
    )
    INSERT INTO demo_supplier_round ("negotiationId", round, state)
    SELECT id, 0, ${toStored(opened)}::jsonb FROM negotiation`;
  if (added > 0) return opened.offer;

  const earlier = await db.supplierNegotiation.findFirstOrThrow({ where: { ...account, key } });
  if (earlier.digest !== digest) refuseReusedKey();
  return (await requireNegotiation(account, earlier.id, 0)).offer;
}

export async function answerRound(account: Account, { negotiation: id, round, bids }: InputOf<"counter">) {
  const standing = await requireNegotiation(account, id, round);
  assertNotWithdrawn(standing);
  if (standing.offer.round === round) return standing.offer;
  if (standing.offer.round !== round - 1) {
    throw new ToolError("wrong_round", `The next round is ${standing.offer.round + 1}.`);
  }

  const answered = counter(standing, bids, new Date());
  const added = await db.$executeRaw`
    INSERT INTO demo_supplier_round ("negotiationId", round, state)
    VALUES (${id}, ${answered.offer.round}, ${toStored(answered)}::jsonb) ON CONFLICT DO NOTHING`;
  return (added > 0 ? answered : await requireNegotiation(account, id, round)).offer;
}

export async function withdraw(account: Account, id: string): Promise<void> {
  const where = { id, ...account };
  const { count } = await db.supplierNegotiation.updateMany({ where, data: { withdrawn: true } });
  if (count === 0) throw noSuchNegotiation();
}
