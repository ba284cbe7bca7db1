import { createHash } from "node:crypto";
import { loadQuote } from "@/agents/quoting/agent";
import { runCommand } from "@/agents/quoting/commands/command";
import { COMMANDS, routeOf } from "@/agents/quoting/commands/table";
import type { QuoteState } from "@/agents/quoting/state";
import { quoteView } from "@/agents/quoting/views/quote-view";
import { CreatedReply, QuoteQuery } from "@/lib/contracts/commands";
import type { Quote } from "@/lib/contracts/quote";
import { IdempotencyKey } from "@/lib/contracts/values";
import type { Settings } from "@/lib/contracts/workspace";
import { omitKnownLines } from "@/lib/domain/line-blocks";
import { ProblemError } from "@/lib/platform/http/errors";
import { parseInput, readJson, readQuery } from "@/lib/server/body";
import { deskRoute, OWN_STORAGE_RULES } from "@/lib/server/route";

/** A route that reads one quote of the caller's workspace. */
export function quoteRoute<Params extends { id: string } = { id: string }>(
  read: (context: {
    quote: QuoteState;
    settings: Settings;
    request: Request;
    params: Params;
  }) => Promise<object> | object,
) {
  return deskRoute<Params>(async ({ request, params, caller: { workspace } }) => {
    const quote = await loadQuote({ id: params.id, workspaceId: workspace.id });
    return read({ quote, settings: workspace.settings, request, params });
  });
}

/** Runs the command that has this method and path. */
export const commandRoute = deskRoute<{ id: string; action?: string }>(
  async ({ request, params, caller }) => {
    const route = `${request.method} /api/quotes/{id}${params.action ? `/${params.action}` : ""}`;
    const command = COMMANDS.find((candidate) => routeOf(candidate) === route);
    if (!command) throw new ProblemError("not_found", "A quote has no such command.");
    const target = { caller, id: params.id, idempotencyKey: command.headers && idempotencyKeyOf(request) };
    const result = await runCommand(command, target, await readJson(request, command.body));
    if (!("reply" in result)) return quoteReply(request, quoteView(result, caller.workspace.settings));
    return command.status === 202 ? accepted(CreatedReply.parse(result.reply).id) : result.reply;
  },
  OWN_STORAGE_RULES,
);

export function idempotencyKeyOf(request: Request): string | null {
  return parseInput(IdempotencyKey.nullable(), request.headers.get("idempotency-key") || null);
}

const digestOf = (lines: Quote["lines"]) =>
  createHash("sha256").update(JSON.stringify(lines)).digest("hex").slice(0, 16);

/** The quote, less the lines that the client says it has. */
export function quoteReply(request: Request, quote: Quote): Quote {
  const { known = "" } = readQuery(request, QuoteQuery);
  return { ...quote, ...omitKnownLines(quote.lines, known.split(","), digestOf) };
}

export function accepted(id: string): Response {
  return Response.json({ id }, { status: 202, headers: { Location: `/api/quotes/${id}` } });
}
