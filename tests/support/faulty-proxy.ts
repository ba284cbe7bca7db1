import { once } from "node:events";
import { createServer, request } from "node:http";
import { json } from "node:stream/consumers";
import { decodeJwt } from "jose";

/**
 * `refuse` is a 503 and `reject` a tool's own error. The others let the call through. A function is told when it is
 * done, and the caller is left waiting.
 */
type Fault = "refuse" | "reject" | "lose-reply" | "cut-reply" | (() => void) | undefined;
type Call = { path: string; workspaceId?: string };

/** Stands between an agent and a system on loopback. `faultFor` sees each MCP tool's name, or the path. */
export async function startFaultyProxy(targetPort: number) {
  const proxy = { faultFor: (_name: string, _call: Call): Fault => undefined };
  const server = createServer((incoming, outgoing) => {
    const { method, url: path = "", headers } = incoming;
    const workspaceId = headers.authorization && decodeJwt(headers.authorization.replace("Bearer ", "")).sub;
    const fault = proxy.faultFor(String(headers["mcp-name"] ?? path), { path, workspaceId });
    if (fault === "refuse") {
      outgoing.writeHead(503).end();
      return;
    }
    if (fault === "reject") {
      const result = {
        resultType: "complete",
        isError: true,
        content: [{ type: "text", text: "Not allowed." }],
      };
      void json(incoming).then(
        ({ id }: any) =>
          outgoing
            .writeHead(200, { "Content-Type": "application/json" })
            .end(JSON.stringify({ jsonrpc: "2.0", id, result })),
        () => outgoing.destroy(),
      );
      return;
    }
    const upstream = request({ host: "127.0.0.1", port: targetPort, method, path, headers }, (reply) => {
      reply.on("error", () => outgoing.destroy());
      if (fault === "cut-reply") {
        outgoing.writeHead(reply.statusCode, reply.headers);
        reply.once("data", (start) => outgoing.write(start, () => outgoing.destroy()));
      } else if (fault) reply.resume().on("end", fault === "lose-reply" ? () => outgoing.destroy() : fault);
      else reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
    outgoing.on("close", () => outgoing.writableFinished || upstream.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return Object.assign(proxy, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}
