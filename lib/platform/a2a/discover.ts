import { A2A_PROTOCOL_VERSION, A2A_VERSION_HEADER, AGENT_CARD_PATH, AgentCard } from "@a2a-js/sdk";
import {
  ClientFactory,
  createAuthenticatingFetchWithRetry,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from "@a2a-js/sdk/client";
import type { AuthProvider } from "@modelcontextprotocol/client";
import { z } from "zod";

export const BINDINGS = ["JSONRPC", "HTTP+JSON"];

const Card = z.union([
  z.looseObject({ name: z.string() }),
  z.looseObject({ supportedInterfaces: z.array(z.unknown()) }),
]);

const pathOf = (url: string) => URL.parse(url)?.pathname.replace(/\/$/, "");

/** Behind a proxy, a card names another origin than the configured one, but as a rule the same path. */
const bindingsAt = (card: AgentCard, url: string) =>
  card.supportedInterfaces.filter((binding) => pathOf(binding.url) === pathOf(url));

/** The agent's own path, then each path above it, down to the host's root. */
function pathsAbove(url: string): string[] {
  const segments = (pathOf(url) ?? "").split("/");
  return segments.map((_, dropped) => segments.slice(0, segments.length - dropped).join("/"));
}

/**
 * The card whose interface is `url`, or null if there is no card. One host may have several agents, so the card at
 * its root may be another's, and is asked for without credentials until nothing else is left.
 */
export async function fetchCard(
  url: string,
  auth: AuthProvider,
  send: typeof fetch,
): Promise<AgentCard | null> {
  const { origin } = new URL(url);

  async function read(path: string, fetchImpl: typeof fetch) {
    const response = await fetchImpl(`${origin}${path}/${AGENT_CARD_PATH}`, {
      headers: { [A2A_VERSION_HEADER]: A2A_PROTOCOL_VERSION },
    });
    const card = Card.safeParse(await response.json().catch(() => null)).data;
    const { ok, status } = response;
    if ([401, 403, 429].includes(status) || status >= 500) throw new Error(`The card gave HTTP ${status}.`);
    return ok && card ? AgentCard.fromJSON(card) : null;
  }

  const atRoot = await read("", send).catch(() => undefined);
  const isExact = (card: AgentCard) =>
    bindingsAt(card, url).some((one) => new URL(one.url).origin === origin);
  if (atRoot && isExact(atRoot)) return atRoot;

  const isOurs = (card: AgentCard) => bindingsAt(card, url).length > 0;
  const others: AgentCard[] = [];
  for (const path of pathsAbove(url)) {
    const card =
      path === "" && atRoot !== undefined
        ? atRoot
        : await read(path, withAuth(send, auth, url)).catch((error: unknown) => {
            // The right card may be the one that could not be read, so a neighbour's must not stand in for it.
            if (atRoot && isOurs(atRoot)) return atRoot;
            throw error;
          });
    if (card && isOurs(card)) return card;
    if (card) others.push(card);
  }
  return others[0] ?? null;
}

/** A card names the public address. Calls and their token go only to the configured one. */
export function clientFor(card: AgentCard, url: string, auth: AuthProvider, send: typeof fetch) {
  const atPath = bindingsAt(card, url);
  const offered = atPath.length > 0 ? atPath : card.supportedInterfaces;

  const fetchImpl = withAuth(send, auth, url);
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- the SDK does not export that class
  const transports = [new JsonRpcTransportFactory({ fetchImpl }), new RestTransportFactory({ fetchImpl })];
  return new ClientFactory({ transports, preferredTransports: BINDINGS }).createFromAgentCard({
    ...card,
    supportedInterfaces: offered.map((binding) => ({ ...binding, url })),
  });
}

/**
 * The provider that the MCP SDK takes serves A2A as well: a token on each request, and one retry after a 401.
 * `fetch` itself drops the token from a redirect to another origin.
 */
function withAuth(send: typeof fetch, auth: AuthProvider, url: string): typeof fetch {
  async function headers(): Promise<Record<string, string>> {
    const token = await auth.token();
    return token ? { Authorization: `Bearer ${token}` } : {};
  }
  return createAuthenticatingFetchWithRetry(send, {
    headers,
    async shouldRetryWithHeaders(_request, response) {
      if (response.status !== 401 || !auth.onUnauthorized) return undefined;
      await auth.onUnauthorized({ response, serverUrl: new URL(url), fetchFn: fetch });
      await response.arrayBuffer();
      return headers();
    },
  });
}
