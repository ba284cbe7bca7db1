import { subscribe } from "node:diagnostics_channel";
import { IncomingMessage } from "node:http";

/** Node shows each request to `listener` before Next sees it. */
export function beforeEachRequest(listener: (request: IncomingMessage) => void): void {
  subscribe("http.server.request.start", (message) => {
    if (message instanceof Object && "request" in message && message.request instanceof IncomingMessage)
      listener(message.request);
  });
}
