import { A2AError } from "@a2a-js/sdk/errors";
import { z } from "zod";
import { isBusy, requestedWaitMs } from "../http/requested-wait";

/** A failure from before any byte of the request was sent. */
const NeverConnected = z.object({
  cause: z.object({
    code: z.enum([
      "ECONNREFUSED",
      "ENOTFOUND",
      "EAI_AGAIN",
      "EHOSTUNREACH",
      "ENETUNREACH",
      "UND_ERR_CONNECT_TIMEOUT",
    ]),
  }),
});

/** Wraps `send`, to tell afterwards what its latest request came to. The SDK's errors do not say. */
export function watchReplies(send: typeof fetch) {
  let last: Response | undefined;
  let mayBeTaken = false;

  const watched: typeof fetch = async (input, init) => {
    const isPost = init?.method === "POST";
    last = undefined;
    mayBeTaken ||= isPost;
    try {
      last = await send(input, init);
      if (isPost && (isBusy(last) || (last.status >= 300 && last.status < 500))) mayBeTaken = false;
      return last;
    } catch (error) {
      if (isPost && NeverConnected.safeParse(error).success) mayBeTaken = false;
      throw error;
    }
  };
  const deniedWith = () => (last?.status === 401 || last?.status === 403 ? last.status : null);
  /** By the agent itself, and not by a proxy or a guard in front of it. */
  const wasAnswered = () =>
    last !== undefined && (last.status < 500 || last.status === 501) && !isBusy(last) && !deniedWith();

  return {
    fetch: watched,
    /** False only if the latest POST, if there was one, is known to have changed nothing. */
    mayBeTaken: () => mayBeTaken,
    requestedWaitMs: () => requestedWaitMs(last),
    deniedWith,
    wasAnswered,
    /** The agent's own words, if `error` is its answer and not a fault on the way. */
    refusalIn(error: unknown): string | null {
      if (!wasAnswered()) return null;
      // The SDK wraps an error that came in a stream.
      const answer = [error, error instanceof Error && error.cause].find((one) => one instanceof A2AError);
      return answer?.message ?? null;
    },
  };
}
