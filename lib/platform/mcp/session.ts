import { Client, type PriorDiscovery, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { isBusy } from "../http/requested-wait";
import { singleton } from "../process/singleton";
import { traceFields } from "../process/tracing";
import { accountOf, type Connection } from "./connection";

const CLIENT_INFO = { name: "quotewire", version: "1.0.0" };
const PROTOCOL_VERSION = "2026-07-28";
/** A 2025 server does not say how long its sessions, or its revision, will last. */
const LEGACY_MS = 5 * 60_000;
const GOODBYE_MS = 1000;

const Freshness = z.object({ ttlMs: z.int().catch(0) });

class BusyError extends Error {
  override readonly name = "BusyError";
}

/** What one call lends a session. `hangUp` aborts `signal`. */
export type Borrower = Pick<Connection, "auth"> & {
  fetch: typeof fetch;
  signal: AbortSignal;
  hangUp?: () => void;
};

/** What each server said of itself, kept to save a round trip. */
const discoveries = singleton("mcp-eras", () => new LRUCache<string, PriorDiscovery>({ max: 1000 }));

/** Each account's 2025 sessions that no call is using, with the timers that end them. */
const resting = singleton("mcp-sessions", () => new Map<string, Map<Session, NodeJS.Timeout>>());

/** Ours say the same to every workspace. Another server's answer may be private to the account. */
const discoveryKey = (connection: Connection) =>
  connection.builtIn ? connection.url : accountOf(connection);

/** One SDK client, which serves one call at a time, so that each call has its own record, token and deadline. */
class Session {
  readonly client: Client;
  private readonly transport: StreamableHTTPClientTransport;

  constructor(
    private readonly connection: Connection,
    public borrower: Borrower,
  ) {
    const mode = connection.builtIn ? { pin: PROTOCOL_VERSION } : "auto";
    this.client = new Client(CLIENT_INFO, { versionNegotiation: { mode } });
    this.transport = new StreamableHTTPClientTransport(new URL(connection.url), {
      authProvider: {
        token: () => this.borrower.auth.token(),
        onUnauthorized:
          connection.auth.onUnauthorized && (async (context) => this.borrower.auth.onUnauthorized?.(context)),
      },
      fetch: (input, init) => this.fetch(input, init),
    });
    // When a reply's stream breaks, the SDK goes on waiting. Hanging up fails the call at once, to be sent again.
    // It is put off for a moment, because a stream also ends just after its reply.
    const send = this.transport.send.bind(this.transport);
    this.transport.send = (message, options) => {
      const { hangUp } = this.borrower;
      return hangUp && "method" in message && message.method === "tools/call"
        ? send(message, { ...options, onRequestStreamEnd: () => void setImmediate(hangUp) })
        : send(message, options);
    };
  }

  private async fetch(input: string | URL, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    // The stream for a 2025 server's own messages would hold a connection open, and we act on none of them.
    if (init.method === "GET" && !headers.has("last-event-id")) return new Response(null, { status: 405 });
    for (const [name, value] of Object.entries(traceFields())) headers.set(name, value);
    // Between our own parts, compressing a reply costs more than sending it.
    if (this.connection.builtIn) headers.set("accept-encoding", "identity");
    const { fetch, signal } = this.borrower;
    const response = await fetch(input, { ...init, headers, signal, cache: "no-store" });
    if (!isBusy(response)) return response;
    // The SDK would take a 429 to `server/discover` for the answer of a 2025 server.
    throw new BusyError(`HTTP ${response.status}: ${await response.text()}`);
  }

  async connect(prior: PriorDiscovery | undefined): Promise<void> {
    const { connection, client } = this;
    await client.connect(this.transport, { ...requestOptions(connection, this.borrower), prior });
    if (prior) return;
    const discover = client.getDiscoverResult();
    const key = discoveryKey(connection);
    if (!discover) return void discoveries.set(key, { kind: "legacy" }, { ttl: LEGACY_MS });
    // Ours cannot change while this process runs.
    if (connection.builtIn) return void discoveries.set(key, { kind: "modern", discover });
    const { ttlMs } = Freshness.parse(discover);
    if (ttlMs > 0) discoveries.set(key, { kind: "modern", discover }, { ttl: ttlMs });
  }

  /** Keeps a 2025 session for the next call. The current revision has none to keep. */
  async release(): Promise<void> {
    if (this.client.getProtocolEra() !== "legacy") return this.end();
    this.borrower = { auth: this.borrower.auth, fetch, signal: AbortSignal.abort() };
    const account = accountOf(this.connection);
    const timer = setTimeout(() => void wake(account, this).end(), LEGACY_MS).unref();
    resting.set(account, (resting.get(account) ?? new Map<Session, NodeJS.Timeout>()).set(this, timer));
  }

  async end(): Promise<void> {
    if (this.transport.sessionId) {
      this.borrower = { ...this.borrower, signal: AbortSignal.timeout(GOODBYE_MS) };
      await this.transport.terminateSession().catch(() => {});
    }
    await this.client.close();
  }
}

function wake(account: string, session: Session): Session {
  const sessions = resting.get(account);
  clearTimeout(sessions?.get(session));
  sessions?.delete(session);
  if (sessions?.size === 0) resting.delete(account);
  return session;
}

const restingOn = (account: string) => [...(resting.get(account)?.keys() ?? [])];

/** The borrower's signal is the deadline, so the SDK's own must come later. */
export const requestOptions = ({ timeoutMs }: Connection, { signal }: Borrower) => ({
  signal,
  timeout: 2 * timeoutMs,
});

/** Whether the next call would go by what an outside server said earlier, which may no longer hold. */
export const isRemembered = (connection: Connection) =>
  !connection.builtIn && (resting.has(accountOf(connection)) || discoveries.has(discoveryKey(connection)));

/** After this, the server is asked afresh which revision it speaks. */
export function forget(connection: Connection): void {
  if (connection.builtIn) return;
  const account = accountOf(connection);
  discoveries.delete(discoveryKey(connection));
  for (const session of restingOn(account)) void wake(account, session).end();
}

/** Lends `work` a connected client. A session in which a call has failed is ended, unless the server was only busy. */
export async function withSession<Result>(
  connection: Connection,
  borrower: Borrower,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const account = accountOf(connection);
  const kept = restingOn(account).at(-1);
  const session = kept ? wake(account, kept) : new Session(connection, borrower);
  session.borrower = borrower;
  try {
    if (!kept) await session.connect(discoveries.get(discoveryKey(connection)));
    const result = await work(session.client);
    await session.release();
    return result;
  } catch (error) {
    // By name, since the session may have been made by another bundle's copy of this module.
    await (error instanceof Error && error.name === "BusyError" ? session.release() : session.end());
    throw error;
  }
}
