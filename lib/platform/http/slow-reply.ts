import { log } from "../process/log";
import { sseResponse } from "./sse";

/** JSON may begin with any amount of white space. */
const PADDED_JSON = { type: "application/json", opening: "\n", filler: "\n" };

/** The reply, or `instead` if that has not come within `ms`. */
export async function unlessSlow(reply: Promise<Response>, ms: number, instead: () => Response) {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<Response>((resolve) => (timer = setTimeout(() => resolve(instead()), ms)));
  return Promise.race([reply, late]).finally(() => clearTimeout(timer));
}

/**
 * Sends a line break every `ms` until a JSON-RPC reply is ready, since a proxy takes silence for a dead server.
 * The status line has then gone, so a failure is told as an error of the request `id`.
 */
export function keptAliveAsJson(reply: Promise<Response>, ms: number, id: unknown): Promise<Response> {
  async function* body() {
    const response = await reply.catch((err: unknown) => log.warn({ err }, "a slow request failed"));
    const error = { code: -32603, message: "The request could not be finished. Send it again." };
    yield response?.ok ? await response.text() : JSON.stringify({ jsonrpc: "2.0", id, error });
  }
  return unlessSlow(reply, ms, () => sseResponse(body, ms, PADDED_JSON));
}
