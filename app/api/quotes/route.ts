import { createQuote, type NewRequest } from "@/agents/quoting/commands/create-quote";
import { listQuotes } from "@/agents/quoting/views/quote-list";
import { ADD_ONS } from "@/app/add-ons";
import type { Caller } from "@/lib/accounts/auth";
import { keepWorkspace } from "@/lib/accounts/workspaces";
import { NewQuoteBody, QuoteDetailsBody, QuoteListQuery } from "@/lib/contracts/commands";
import { ProblemError } from "@/lib/platform/http/errors";
import { isMultipart, parseInput, readJson, readQuery, readUpload } from "@/lib/server/body";
import { deskRoute, OWN_STORAGE_RULES } from "@/lib/server/route";
import { accepted, idempotencyKeyOf } from "./quote-routes";

async function startQuote(request: Request, caller: Caller): Promise<string> {
  const key = idempotencyKeyOf(request);
  const create = (newRequest: NewRequest) => createQuote(caller, newRequest, key);
  if (isMultipart(request)) {
    await keepWorkspace(caller.workspace);
    const { upload, fields } = await readUpload(request, "MAX_REQUEST_MB");
    return create({ source: upload, ...parseInput(QuoteDetailsBody, fields) });
  }
  const { text, scenario, ...details } = await readJson(request, NewQuoteBody);
  if (scenario === undefined) await keepWorkspace(caller.workspace);
  if (text !== undefined && scenario === undefined) return create({ source: { text }, ...details });
  if (text !== undefined || scenario === undefined) {
    throw new ProblemError("invalid_request", 'Send one of "text", "scenario" or a multipart "file".');
  }
  for (const addOn of ADD_ONS) {
    const started = addOn.startNamed?.(scenario, caller, key);
    if (started) return started;
    const found = await addOn.requestNamed?.(scenario, caller.workspace);
    if (found) return create(found);
  }
  throw new ProblemError(
    "unprocessable",
    `There is no scenario "${scenario}". GET /api/scenarios lists them.`,
  );
}

export const GET = deskRoute(({ request, caller }) => listQuotes(caller, readQuery(request, QuoteListQuery)));

export const POST = deskRoute(
  async ({ request, caller }) => accepted(await startQuote(request, caller)),
  OWN_STORAGE_RULES,
);
