import { z } from "zod";
import { storeTools } from "@/lib/contracts/store";
import { ProblemError } from "@/lib/platform/http/errors";
import { countInWindow } from "@/lib/platform/http/rate-limit";
import { type Gate, host } from "@/lib/server/endpoints";

const QUOTA = 150;

/** The catalog and B2B Edition are two APIs. Each has its own allowance, and its own headers on every reply. */
const CATALOG = {
  name: "catalog",
  seconds: 30,
  headers: (left: number, resetsInMs: number) => ({
    "X-Rate-Limit-Requests-Quota": String(QUOTA),
    "X-Rate-Limit-Requests-Left": String(left),
    "X-Rate-Limit-Time-Window-Ms": "30000",
    "X-Rate-Limit-Time-Reset-Ms": String(resetsInMs),
  }),
};
const QUOTES = {
  name: "quote",
  seconds: 60,
  headers: (left: number, resetsInMs: number) => ({
    "X-Requests-Remaining": String(left),
    "X-Request-Window-Resets-After": String(resetsInMs / 1000),
  }),
};
const QUOTE_TOOLS = [storeTools.upsertQuote, storeTools.checkoutQuote, storeTools.listQuotes];

const ToolCall = z.object({ params: z.object({ name: z.string() }) });

/** A client of the 2025 revisions names the tool only in the body. */
async function toolOf(request: Request): Promise<string | undefined> {
  const named = request.headers.get("mcp-name");
  if (named !== null) return named;
  if (Number(request.headers.get("content-length") ?? Infinity) > host.maxBodyBytes) return undefined;
  const body: unknown = await request
    .clone()
    .json()
    .catch(() => null);
  return ToolCall.safeParse(body).data?.params.name;
}

export const limitRate: Gate = async ({ workspace }, serve, request) => {
  const tool = await toolOf(request);
  const api = QUOTE_TOOLS.some(({ name }) => name === tool) ? QUOTES : CATALOG;
  const { count, resetsInMs } = await countInWindow(`bigcommerce:${api.name}:${workspace.id}`, api.seconds);
  const headers = api.headers(Math.max(0, QUOTA - count), Math.max(1, resetsInMs));
  if (count > QUOTA) {
    const limit = `The store serves ${QUOTA} ${api.name} requests in ${api.seconds} seconds.`;
    throw new ProblemError("rate_limited", limit, headers);
  }
  const response = await serve();
  for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
  return response;
};
