import { once } from "node:events";
import { createServer, request } from "node:http";

type Fault = "refuse" | "lose-reply" | undefined;

/** Stands between an agent and a system on loopback. `faultFor` sees each MCP tool's name, or the path. */
export async function startFaultyProxy(targetPort: number) {
  const proxy = { faultFor: (_name: string): Fault => undefined };
  const server = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const fault = proxy.faultFor(String(headers["mcp-name"] ?? path));
    if (fault === "refuse") {
      outgoing.writeHead(503).end();
      return;
    }
    const upstream = request({ host: "127.0.0.1", port: targetPort, method, path, headers }, (reply) => {
      reply.on("error", () => outgoing.destroy());
      if (fault === "lose-reply") reply.resume().on("end", () => outgoing.destroy());
      else reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return Object.assign(proxy, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}
