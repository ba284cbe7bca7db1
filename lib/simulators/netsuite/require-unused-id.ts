import { ToolError } from "@/lib/platform/mcp/errors";

type Key = { workspaceId: string; externalId: string };

/** An externalId is unique across all transaction types. `others` are the transactions of the other type. */
export async function requireUnusedId(
  key: Key,
  others: { count(query: { where: Key }): Promise<number> },
  holder: "an Estimate" | "a Sales Order",
): Promise<void> {
  if ((await others.count({ where: key })) === 0) return;
  throw new ToolError(
    "conflict",
    `The externalId "${key.externalId}" belongs to ${holder}. No two transactions may share one.`,
  );
}
