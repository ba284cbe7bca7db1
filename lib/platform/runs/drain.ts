import { subscribe } from "node:diagnostics_channel";
import { Server, ServerResponse } from "node:http";
import { Server as SocketServer } from "node:net";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { log } from "../process/log";
import { endFollowing } from "./event-log";
import { stopWorkers } from "./jobs";

const DEADLINE_MS = 4000;
const FLUSH_MS = 500;
/** A balancer's pooled connection is closed by a reply. Those still open after this long are not in use. */
const QUIET_MS = 250;

const RequestStart = z.object({ server: z.instanceof(Server), response: z.instanceof(ServerResponse) });

const traffic = { servers: new Set<Server>(), open: 0, started: 0, isClosing: false };

function watchRequest(message: unknown): void {
  const { server, response } = RequestStart.parse(message);
  traffic.servers.add(server);
  traffic.started++;
  traffic.open++;
  response.once("close", () => traffic.open--);
  if (traffic.isClosing) response.setHeader("Connection", "close");
}

/** A balancer takes a refused connection elsewhere, but cannot know whether a request on a broken one was acted on. */
async function stopListening(server: Server): Promise<void> {
  // Closing resets the connections that wait to be accepted, so first see a whole turn without one.
  let arrivals = 0;
  server.on("connection", () => arrivals++);
  do {
    arrivals = 0;
    await nextTurn();
    await nextTurn();
  } while (arrivals > 0);
  // The HTTP server's own `close` would also cut the idle connections.
  SocketServer.prototype.close.call(server);
}

async function finishRequests(): Promise<void> {
  await Promise.all([...traffic.servers].map(stopListening));
  traffic.isClosing = true;
  endFollowing();
  let seen;
  do {
    seen = traffic.started;
    await sleep(QUIET_MS);
    // Timers run before sockets are read, so on a busy machine a request may be waiting unseen.
    await nextTurn();
  } while (traffic.open > 0 || traffic.started > seen);
  // Exiting takes a while, in which the balancer could still write to one.
  for (const server of traffic.servers) server.closeIdleConnections();
}

async function drain(flush?: () => Promise<void>): Promise<void> {
  const handBack = stopWorkers().catch((err: unknown) => log.warn({ err }, "jobs were not handed back"));
  await Promise.race([Promise.all([handBack, finishRequests()]), sleep(DEADLINE_MS)]);
  await Promise.race([Promise.allSettled([flush?.()]), sleep(FLUSH_MS)]);
  process.exit(0);
}

/** In place of Next's own handlers, which cut pooled connections and wait for ever on event streams. */
export function drainOnSignals(flush?: () => Promise<void>): void {
  subscribe("http.server.request.start", watchRequest);
  // Ctrl-C brings both signals: one from the terminal, and one from the start script.
  void new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve)).then(() =>
    drain(flush),
  );
}
