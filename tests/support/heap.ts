import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const VERSION = "2026-07-28";
const _meta = {
  "io.modelcontextprotocol/protocolVersion": VERSION,
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** A bare call of `get_catalog`, as the SDK's client would take more of the machine than the server does. */
export const catalogCall = (token: string) => ({
  method: "POST",
  headers: {
    Authorization: `Bearer ${token}`,
    Accept: "application/json, text/event-stream",
    "Content-Type": "application/json",
    "MCP-Protocol-Version": VERSION,
    "Mcp-Method": "tools/call",
    "Mcp-Name": "get_catalog",
  },
  body: JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "get_catalog", arguments: {}, _meta },
  }),
});

/** Bytes that outlive each call, once a warm-up has filled the caches. */
export async function bytesKeptPerCall(
  calls: number,
  call: () => Promise<Response>,
  liveHeap: () => Promise<number>,
) {
  async function heapAfter(count: number) {
    async function callInTurn() {
      while (count-- > 0) {
        const reply = await (await call()).text();
        if (!reply.includes("structuredContent")) throw new Error(`The call failed: ${reply}`);
      }
    }
    await Promise.all(Array.from({ length: 16 }, callInTurn));
    return liveHeap();
  }
  const before = await heapAfter(500);
  return ((await heapAfter(calls)) - before) / calls;
}

/** This process's heap, without its garbage. */
export async function ownLiveHeap() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  collect();
  // The second collection takes what the first one's finalizers let go of.
  await sleep(200);
  collect();
  return process.memoryUsage().heapUsed;
}
