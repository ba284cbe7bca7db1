import { inTurn } from "./call-limit";
import type { Connection } from "./connection";
import { forget, requestOptions, withSession } from "./session";

/** The revision that a server now agrees to speak, and all of its tools. */
export function describeServer({
  fetch: send = fetch,
  ...connection
}: Connection & { fetch?: typeof fetch }) {
  return inTurn(connection, () => {
    const borrower = {
      auth: connection.auth,
      fetch: send,
      signal: AbortSignal.timeout(connection.timeoutMs),
    };
    // An account of its own leaves alone the sessions that quotes are using, and what is known of the server.
    const apart = { ...connection, account: crypto.randomUUID() };
    return withSession(apart, borrower, async (client) => {
      const { tools } = await client.listTools(undefined, requestOptions(apart, borrower));
      return { protocolVersion: client.getNegotiatedProtocolVersion(), tools };
    }).finally(() => forget(apart));
  });
}
