import type { z } from "zod";
import type { Target } from "@/agents/quoting/commands/act-on-quote";
import type { QuoteState } from "@/agents/quoting/state";
import { loadQuote } from "@/agents/quoting/store";
import { quoteView } from "@/agents/quoting/views/quote-view";
import { RevisionBody } from "@/lib/contracts/commands";
import { IdempotencyKey } from "@/lib/contracts/values";
import type { Settings } from "@/lib/contracts/workspace";
import { parseInput, readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";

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

/** A route that runs a command on one quote, and answers with the quote. */
export function commandRoute<Body extends z.ZodObject>(
  schema: Body,
  command: (target: Target, body: z.output<Body>) => Promise<QuoteState>,
) {
  return deskRoute<{ id: string }>(async ({ request, params: { id }, caller }) => {
    const body = await readJson(request, schema);
    const quote = await command({ caller, id, ...RevisionBody.parse(body) }, body);
    return quoteView(quote, caller.workspace.settings);
  });
}

export function idempotencyKeyOf(request: Request): string | null {
  return parseInput(IdempotencyKey.nullable(), request.headers.get("idempotency-key") || null);
}

export function accepted(id: string): Response {
  return Response.json({ id }, { status: 202, headers: { Location: `/api/quotes/${id}` } });
}
