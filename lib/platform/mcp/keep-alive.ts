import { unlessSlow } from "../http/slow-reply";
import { sseResponse } from "../http/sse";

export const KEEP_ALIVE_MS = 2000;

async function* framesOf(reply: Promise<Response>) {
  const response = await reply;
  // The status line has gone, so a refusal can only break the stream, which the caller takes as a lost reply.
  if (!response.ok || !response.body) return;
  if (response.headers.get("content-type")?.startsWith("text/event-stream")) {
    yield* response.body.pipeThrough(new TextDecoderStream());
  } else {
    yield `event: message\ndata: ${await response.text()}\n\n`;
  }
}

/** Turns a reply that is slow to begin into a stream with keep-alives. A balancer can then take silence for death. */
export const keptAlive = (reply: Promise<Response>) =>
  unlessSlow(reply, KEEP_ALIVE_MS, () => sseResponse(() => framesOf(reply), KEEP_ALIVE_MS));
