import type { z } from "zod";
import { type Caller, requireManager } from "@/lib/accounts/auth";
import { requireRoom, sizeOf } from "@/lib/accounts/storage";
import { keepWorkspace } from "@/lib/accounts/workspaces";
import { RevisionBody } from "@/lib/contracts/commands";
import type { Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import type { Operation } from "@/lib/platform/http/operation";
import type { ToolContract } from "@/lib/platform/mcp/tool";
import type { RunKey } from "@/lib/platform/runs/engine";
import { changeQuote } from "../agent";
import { requireAllowed, type When } from "../rules/allowed";
import type { QuoteState } from "../state";

type Context = {
  caller: Caller;
  /** Names the quote, for `loadQuote`. Outside calls go before `change`, never inside it. */
  key: RunKey;
  idempotencyKey: string | null;
  /** Under the quote's lock: checks the body's `revision` and the command's `when`, applies this, and saves. */
  change: (apply: (quote: QuoteState, tx: Tx) => Promise<void> | void) => Promise<QuoteState>;
};

/** The REST route, the OpenAPI entry, the quote's `actions`, the browser's types and the MCP tool all come from this. */
export type Command<Name extends string = string, Body extends z.ZodObject = z.ZodObject> = Partial<
  Pick<Operation, "reply" | "status" | "headers">
> & {
  name: Name;
  summary: string;
  body: Body;
  role?: "manager";
  /** When it is allowed. The quote's `actions` then lists it, unless it is `unlisted`. */
  when?: When;
  unlisted?: true;
  /** It takes a quote toward its end, so a workspace at MAX_WORKSPACE_MB may still run it. */
  finishesWork?: true;
  /** It only reads, so it needs no room and does not keep a workspace from being erased at MAX_WORKSPACES. */
  storesNothing?: true;
  /** The default is POST /api/quotes/{id}/ and the name with dashes. */
  route?: `${"POST" | "PATCH"} /api/quotes/{id}${string}`;
  /** Offers it as an MCP tool. The default `effect` is `write`. */
  tool?: Omit<ToolContract, "input" | "output" | "effect"> & { effect?: "idempotent-write" };
  /** Gives the quote or, where `reply` has a schema, that. */
  run(body: z.output<Body>, context: Context): Promise<QuoteState | { reply: object }>;
};

export const defineCommand = <const Name extends string, Body extends z.ZodObject>(
  command: Command<Name, Body>,
) => command;

/** Throws unless the quote is at the body's `revision`, and allows the command. */
export function requireApplicable(command: Command, quote: QuoteState, body: object): void {
  const { revision } = RevisionBody.parse(body);
  if (revision !== undefined && revision !== quote.revision) {
    const detail = `${quote.number} has changed: it is at revision ${quote.revision}, not ${revision}.`;
    throw new ProblemError("stale_revision", detail);
  }
  if (command.when) requireAllowed(quote, command.name, command.when);
}

/** These only point at what the quote already has. */
const CHOICES = ["revision", "version", "questionId", "optionId", "lineIds"];

/** Whether a body gives anything of its sender's own, as pressing a scenario's buttons does not. */
export const givesSomething = (body: object) =>
  Object.entries(body).some(
    ([field, value]) => !CHOICES.includes(field) && value !== undefined && value !== "",
  );

const RECEIPTS_KEPT = 50;

type Target = {
  caller: Caller;
  id: string;
  idempotencyKey?: string | null;
  /** Saved with the change, in the quote's `receipts`. */
  receipt?: string;
};

export async function runCommand(
  command: Command,
  { caller, id, idempotencyKey = null, receipt }: Target,
  body: Record<string, unknown>,
) {
  if (command.role === "manager") requireManager(caller);
  if (!command.storesNothing) {
    if (!caller.isAgent && givesSomething(body)) await keepWorkspace(caller.workspace);
    if (!command.finishesWork) await requireRoom(caller.workspace.id, sizeOf(body));
  }
  const key = { id, workspaceId: caller.workspace.id };
  const change: Context["change"] = (apply) =>
    changeQuote(key, (quote, { tx }) => {
      requireApplicable(command, quote, body);
      if (receipt) quote.receipts = [...quote.receipts, receipt].slice(-RECEIPTS_KEPT);
      return apply(quote, tx);
    });
  return command.run(body, { caller, key, idempotencyKey, change });
}
