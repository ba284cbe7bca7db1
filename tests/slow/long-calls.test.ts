import { expect, test } from "vitest";
import { freePort } from "@/scripts/free-port";
import { programs } from "@/scripts/programs";
import { startProxy } from "../support/deployed-proxy";
import { apiClient, openDesk } from "../support/desk";
import { setFaults } from "../support/ordering";
import { A2A_HEADERS } from "../support/customer-agent";
import { LINES } from "../support/pricing-client";

test.skipIf(!programs.nginx.path)("a blocking A2A call outlasts nginx's limit on silence", async () => {
  const desk = await openDesk();
  const server = new URL(desk.url);
  // In place of its 60 s.
  const url = await startProxy(await freePort(), server, server, "proxy_read_timeout 15s;");
  await setFaults(desk, { system: "tarn", kind: "slow", times: 2, delayMs: 8000 });

  const message = { messageId: "m", role: "ROLE_USER", parts: [{ data: { lines: LINES, rounds: 0 } }] };
  const call = { jsonrpc: "2.0", id: 1, method: "SendMessage", params: { message } };
  const { result } = await apiClient(url, desk.token).post("/api/a2a/pricing", call, A2A_HEADERS);
  expect(result.task.status.state).toBe("TASK_STATE_COMPLETED");
  expect((await desk.get("/api/demo/faults")).faults).toEqual([]);
});
