import type { Caller } from "@/lib/accounts/auth";
import { KEY_PREFIX } from "@/lib/contracts/desk-tools";
import { db } from "@/lib/platform/db/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { storedKey } from "../commands/create-quote";

/** A customer's agent knows an offer as "Q-1001-r2". */
const NUMBER = /^(?:quote\s*)?(?:Q[-\s]?|#)?(\d{1,9})(?:-r\d+)?$/i;

function columnOf(name: string, caller: Caller) {
  if (name.startsWith(KEY_PREFIX))
    return { idempotencyKey: storedKey(caller, name.slice(KEY_PREFIX.length)) };
  const number = NUMBER.exec(name)?.[1];
  return number ? { number: Number(number) } : { id: name };
}

/** The caller's quote with this handle, number or request key. */
export async function findQuote(name: string, caller: Caller) {
  const where = { workspaceId: caller.workspace.id, ...columnOf(name, caller) };
  const key = await db.quote.findFirst({ where, select: { id: true, workspaceId: true } });
  if (key) return key;
  throw new ToolError(
    "not_found",
    `There is no quote "${name}" here. list_quotes finds quotes by other words.`,
  );
}
