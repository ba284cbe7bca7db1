import { log } from "../process/log";

export const KEEP_ALIVE_MS = 10_000;

const EVENTS = { type: "text/event-stream", opening: ": open\n\n", filler: ": keep-alive\n\n" };

/** Streams ready-made SSE frames, or another `format`. `signal` aborts when the viewer leaves, which is no error. */
export function sseResponse(
  frames: (signal: AbortSignal) => AsyncIterable<string>,
  keepAliveMs = KEEP_ALIVE_MS,
  format = EVENTS,
): Response {
  const left = new AbortController();
  const source = frames(left.signal)[Symbol.asyncIterator]();
  let keepAlive: NodeJS.Timeout;

  const stream = new ReadableStream<string>({
    start(controller) {
      // The first bytes flush the headers.
      controller.enqueue(format.opening);
      keepAlive = setInterval(() => controller.enqueue(format.filler), keepAliveMs);
    },
    async pull(controller) {
      const next = await source
        .next()
        .catch((error: unknown) => log.warn({ err: error }, "a stream ended early"));
      if (left.signal.aborted) return;
      if (next && !next.done) return controller.enqueue(next.value);
      clearInterval(keepAlive);
      controller.close();
    },
    async cancel() {
      clearInterval(keepAlive);
      left.abort();
      await source.return?.();
    },
  });

  return new Response(stream.pipeThrough(new TextEncoderStream()), {
    headers: {
      "Content-Type": format.type,
      // Without these two, Next's compression and nginx hold events back.
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}
