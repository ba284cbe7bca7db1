import type { StreamedQuoteEvent } from "@/lib/contracts/events";

export type WireName = "erp" | "store" | "availability" | "a2a" | "bargaining" | "sales";

/** What has crossed one wire, or reached one system. `latest` is a tool's name or a task's state. */
export type Traffic = { count: number; latest: string | null; failed: boolean; live: boolean };

/** A step's calls are logged together, and the steps of one burst follow each other within this time. */
const BURST_MS = 700;

function wireOf(event: StreamedQuoteEvent): WireName | null {
  if (event.type === "a2a.event") return event.caller === "buyer" ? "sales" : "a2a";
  if (event.type !== "mcp.call" && event.type !== "mcp.progress") return null;
  if (event.server === "netsuite") return "erp";
  if (event.server === "bigcommerce") return "store";
  return event.type === "mcp.call" && event.caller === "pricing" ? "bargaining" : "availability";
}

/** A function of the events alone, so a reload shows the same map, and nothing moves without one. */
export function trafficOf(events: readonly StreamedQuoteEvent[]) {
  const isWorking = events.findLast((event) => event.type === "status")?.status === "working";
  const liveSince = Date.parse(events.at(-1)?.at ?? "") - BURST_MS;

  function summarise(crossed: StreamedQuoteEvent[]): Traffic {
    const calls = crossed.filter((event) => event.type === "mcp.call");
    const last = crossed.at(-1);
    return {
      count: calls.length,
      latest: last && "tool" in last ? last.tool : null,
      failed: Boolean(calls.at(-1)?.error),
      live: isWorking && last !== undefined && Date.parse(last.at) >= liveSince,
    };
  }

  const on = (...names: (WireName | null)[]) => events.filter((event) => names.includes(wireOf(event)));
  function summariseTask(wire: WireName): Traffic {
    const crossed = on(wire).filter((event) => event.type === "a2a.event");
    const state = crossed.findLast(({ kind }) => kind === "status")?.name.replace("TASK_STATE_", "") ?? null;
    const live = isWorking && (state === "SUBMITTED" || state === "WORKING");
    return { count: crossed.length, latest: state, failed: state === "FAILED", live };
  }

  const wires: Record<WireName, Traffic> = {
    erp: summarise(on("erp")),
    store: summarise(on("store")),
    availability: summarise(on("availability")),
    bargaining: summarise(on("bargaining")),
    a2a: summariseTask("a2a"),
    sales: summariseTask("sales"),
  };

  const supplied = on("availability", "bargaining").filter((event) => "server" in event);
  const suppliers = [...new Set(supplied.map(({ server }) => server))]
    .toSorted()
    .map((slug) => ({ slug, ...summarise(supplied.filter(({ server }) => server === slug)) }));

  return { isWorking, wires, suppliers, latestSupplierTool: summarise(supplied).latest };
}
