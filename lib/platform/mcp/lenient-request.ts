import { readRequestBody } from "@modelcontextprotocol/server";
import { createParser } from "eventsource-parser";
import { z } from "zod";

// Real clients bend the rules in ways that the SDK refuses, and that leave no doubt about what they mean.

const Message = z.looseObject({ method: z.string(), params: z.record(z.string(), z.unknown()).nullish() });

/** Drops `params: null`, and nulls such as `arguments` or `cursor` within it. */
function withoutNullParams(body: unknown): unknown {
  const { data } = Message.safeParse(body);
  if (!data) return body;
  const { params, ...message } = data;
  if (!params) return message;
  return { ...message, params: Object.fromEntries(Object.entries(params).filter(([, one]) => one !== null)) };
}

/** Undefined for a body that is too large or is not JSON, which the SDK then refuses in its own way. */
async function parseBody(request: Request, maxBytes: number): Promise<unknown> {
  try {
    const read = await readRequestBody(request.clone(), maxBytes);
    if (read.tooLarge) return undefined;
    const body: unknown = JSON.parse(read.text);
    return Array.isArray(body) ? body.map(withoutNullParams) : withoutNullParams(body);
  } catch {
    return undefined;
  }
}

const ServedByStream = z.object({ method: z.literal("subscriptions/listen") });
const AsksForProgress = z.object({
  params: z.object({ _meta: z.object({ progressToken: z.union([z.string(), z.number()]) }) }),
});

const acceptOf = (request: Request) => request.headers.get("accept")?.toLowerCase() ?? "*/*";
export const namesStream = (request: Request) => acceptOf(request).includes("text/event-stream");

/** Also rewrites the request's Accept header, in which the SDK wants both types named. */
export async function readLeniently(request: Request, maxBytes: number) {
  const parsedBody = await parseBody(request, maxBytes);
  const accept = acceptOf(request);
  const [takesStream, takesAny] = [namesStream(request), accept.includes("*/*")];
  if (takesStream || takesAny || /application\/(json|\*)/.test(accept))
    request.headers.set("accept", "application/json, text/event-stream");
  const getsStream =
    takesStream ||
    ServedByStream.safeParse(parsedBody).success ||
    (takesAny && AsksForProgress.safeParse(parsedBody).success);
  return { parsedBody, wantsJson: !getsStream };
}

/** Waits for the end of an SSE reply, and gives its responses without its notifications. */
export async function asJson(response: Response, isBatch: boolean): Promise<Response> {
  if (!response.headers.get("content-type")?.startsWith("text/event-stream")) return response;
  const messages: unknown[] = [];
  createParser({ onEvent: ({ data }) => messages.push(JSON.parse(data)) }).feed(await response.text());
  const replies = messages.filter((message) => !Message.safeParse(message).success);
  // The stream was cut, as when the token is revoked during the call.
  if (replies.length === 0) return new Response(null, { status: 503 });
  return Response.json(isBatch ? replies : replies[0]);
}
