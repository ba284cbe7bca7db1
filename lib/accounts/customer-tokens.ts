import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Customer } from "@/lib/contracts/customer";
import { CustomerToken, type NewCustomerTokenBody } from "@/lib/contracts/customer-tokens";
import { DAY_MS } from "@/lib/domain/calendar";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { resourceMetadataUrl } from "./auth";
import { digestOf, newOpaqueToken, unexpired } from "./opaque-tokens";
import { isServed } from "./team-workspace";
import { SCOPES } from "./tokens";
import { visitWorkspace, type Workspace } from "./workspaces";

// These tokens are known only here, and `authenticateCustomer` knows no others. So a customer's token opens nothing
// but the sales agent, and no other token opens that, whatever audience it names.

const PREFIX = "qwc_";
const MAX_TOKENS_EACH = 50;

/** Stored. What a token's requests are quoted with, in place of the workspace's defaults. No route sets it. */
const QuoteOptions = z
  .object({
    catalog: z.string(),
    currency: z.string(),
    usesMemory: z.boolean(),
    usesModel: z.boolean(),
    usesOwnSuppliers: z.boolean(),
  })
  .partial();
type QuoteOptions = z.infer<typeof QuoteOptions>;

/** Revoking all of a visitor's tokens starts a new generation. */
const inForce = ({ id, tokenGeneration }: Workspace, customerId?: string) => ({
  workspaceId: id,
  customerId,
  generation: tokenGeneration,
  ...unexpired(),
});

export async function createCustomerToken(
  workspace: Workspace,
  { id: customerId, name: customerName }: Pick<Customer, "id" | "name">,
  { name, days, quoteOptions }: NewCustomerTokenBody & { quoteOptions?: QuoteOptions },
) {
  const { id: workspaceId, tokenGeneration: generation } = workspace;
  await db.customerToken.deleteMany({ where: { workspaceId, expiresAt: { lt: new Date() } } });
  if ((await db.customerToken.count({ where: inForce(workspace, customerId) })) >= MAX_TOKENS_EACH)
    throw new ProblemError(
      "conflict",
      `${customerName} has the limit of ${MAX_TOKENS_EACH} tokens. Revoke one first.`,
    );
  const [id, token] = [randomUUID(), newOpaqueToken(PREFIX)];
  const terms = { generation, quoteOptions, expiresAt: new Date(Date.now() + days * DAY_MS) };
  await db.customerToken.create({
    data: { id, workspaceId, customerId, customerName, name, digest: digestOf(token), ...terms },
  });
  return { id, token };
}

export async function listCustomerTokens(
  workspace: Workspace,
  customerId?: string,
): Promise<CustomerToken[]> {
  const tokens = await db.customerToken.findMany({
    where: inForce(workspace, customerId),
    orderBy: [{ customerName: "asc" }, { createdAt: "desc" }],
  });
  return tokens.map((token) =>
    CustomerToken.parse({
      ...token,
      createdAt: token.createdAt.toISOString(),
      expiresAt: token.expiresAt.toISOString(),
    }),
  );
}

export async function revokeCustomerToken(
  workspaceId: string,
  customerId: string,
  id: string,
): Promise<void> {
  const { count } = await db.customerToken.deleteMany({ where: { id, workspaceId, customerId } });
  if (count === 0) throw new ProblemError("not_found", "There is no such token.");
}

/** `client` is the customer's id. */
export async function authenticateCustomer({ headers }: Pick<Request, "headers">, audience: string) {
  const token = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  const found =
    token &&
    (await db.customerToken.findUnique({
      where: { digest: digestOf(token), ...unexpired() },
    }));
  const workspace = found && isServed(found.workspaceId) && (await visitWorkspace(found.workspaceId));
  if (!workspace || workspace.tokenGeneration !== found.generation) {
    throw new ProblemError(
      "unauthorized",
      "Send a customer's token that has not expired or been revoked. The seller's sales rep issues them.",
      { "WWW-Authenticate": `Bearer resource_metadata="${resourceMetadataUrl(audience)}"` },
    );
  }
  return {
    workspace,
    client: found.customerId,
    quoteOptions: QuoteOptions.parse(found.quoteOptions),
    scopes: [...SCOPES],
    expiresAt: found.expiresAt.getTime() / 1000,
  };
}
export type CustomerCaller = Awaited<ReturnType<typeof authenticateCustomer>>;
