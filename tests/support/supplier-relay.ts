import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { decodeJwt } from "jose";

export type RelayedCall = { supplier: string; tool: string; input: any; token: string };

/** Gets a call and a function that passes it on. Returns the tool's result. */
type Rule = (call: RelayedCall, pass: () => Promise<any>) => Promise<any>;

const NAMES = { brennick: "Brennick Supply", calloway: "Calloway Industrial", tarn: "Tarn & Mercer" };

/** Stands between the agent and the simulated suppliers, to record, hold back or alter one workspace's calls. */
export async function startSupplierRelay(serverPort: number) {
  const watched = new Map<string, { calls: RelayedCall[]; rule: Rule }>();

  async function serve(request: IncomingMessage, response: ServerResponse) {
    try {
      const body = await text(request);
      const supplier = request.url!.slice(1);
      const kept = Object.entries(request.headers).filter(([name]) =>
        /^(mcp-|accept$|authorization|content-type)/.test(name),
      );
      const url = `http://127.0.0.1:${serverPort}/api/mcp/suppliers/${supplier}`;
      const pass = async () => {
        const reply = await fetch(url, { method: "POST", body, headers: kept as [string, string][] });
        return (await reply.json()).result;
      };

      const { id, method, params } = JSON.parse(body);
      const token = request.headers.authorization!.replace("Bearer ", "");
      const watch = method === "tools/call" ? watched.get(decodeJwt(token).sub!) : undefined;
      const call = { supplier, tool: params?.name, input: params?.arguments, token };
      watch?.calls.push(call);
      const result = await (watch ? watch.rule(call, pass) : pass());
      response
        .setHeader("Content-Type", "application/json")
        .end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    } catch {
      response.writeHead(502).end();
    }
  }
  const relay = createServer((request, response) => void serve(request, response));
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const { port } = relay.address() as AddressInfo;

  return {
    suppliers: Object.entries(NAMES).map(([slug, name]) => ({
      slug,
      name,
      url: `http://127.0.0.1:${port}/${slug}`,
    })),
    settings: Object.fromEntries(
      Object.keys(NAMES).map((slug) => [`SUPPLIER_${slug.toUpperCase()}_SEND_OWN_TOKEN`, "true"]),
    ),
    /** Returns the list that the workspace's calls are added to. */
    watch(workspaceId: string, rule: Rule = (_, pass) => pass()) {
      const calls: RelayedCall[] = [];
      watched.set(workspaceId, { calls, rule });
      return calls;
    },
    stop() {
      relay.closeAllConnections();
      relay.close();
    },
  };
}

/** Lets the suppliers act on the calls that match, and holds back their answers until `release`. */
export function holdAnswers(matches: (call: RelayedCall) => boolean) {
  let arrive!: () => void;
  let release!: () => void;
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const released = new Promise<void>((resolve) => (release = resolve));
  const results: any[] = [];
  const rule: Rule = async (call, pass) => {
    const result = await pass();
    if (!matches(call)) return result;
    results.push({ supplier: call.supplier, ...result.structuredContent });
    arrive();
    await released;
    return result;
  };
  return { rule, reached, release, results };
}

export const inRound = (round: number) => (call: RelayedCall) =>
  call.tool === "counter" && call.input.round === round;
