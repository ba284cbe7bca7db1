import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import { useQuoteFormat } from "../quote-context";
import { Payload } from "./payload";

export type Exchange = Extract<StreamedQuoteEvent, { type: "mcp.call" | "a2a.event" }>;

export const isExchange = (event: StreamedQuoteEvent): event is Exchange =>
  event.type === "mcp.call" || event.type === "a2a.event";

function describe(exchange: Exchange) {
  if (exchange.type === "a2a.event") {
    const { name, kind, method, payload } = exchange;
    return {
      protocol: "A2A",
      route: "pricing → quoting",
      name,
      bodies: [{ title: `The ${kind}, from ${method}`, json: payload }],
    };
  }
  const { caller, server, tool, request, reply } = exchange;
  const bodies = [
    { title: "Request", json: request },
    ...(reply === null ? [] : [{ title: "Reply", json: reply }]),
  ];
  return { protocol: "MCP", route: `${caller} → ${server}`, name: tool, bodies };
}

export function ExchangeRow({ exchange, longestMs }: { exchange: Exchange; longestMs: number }) {
  const { quantity } = useQuoteFormat();
  const [open, setOpen] = useState(false);
  const { protocol, route, name, bodies } = describe(exchange);
  const call = exchange.type === "mcp.call" ? exchange : null;

  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex w-full items-center gap-3 px-4 py-2 text-left text-xs -outline-offset-2 hover:bg-sunken"
      >
        <ChevronRight aria-hidden className={clsx("size-3.5 shrink-0 text-muted", open && "rotate-90")} />
        <span
          className={clsx(
            "w-10 shrink-0 rounded py-0.5 text-center font-mono font-medium",
            call ? "bg-sunken" : "bg-ink text-surface",
          )}
        >
          {protocol}
        </span>
        <span className="grid min-w-0 grow items-center gap-x-3 md:grid-cols-[11rem_1fr]">
          <span className="truncate text-muted">{route}</span>
          <span className="flex min-w-0 items-center gap-2">
            <span className="truncate font-mono">{name}</span>
            {call?.error && <Badge tone="danger">Failed</Badge>}
            {call && call.attempts > 1 && <Badge tone="warning">{call.attempts} tries</Badge>}
          </span>
        </span>
        <span className="shrink-0 font-mono text-muted uppercase">{call?.transport}</span>
        <span aria-hidden className="w-1/5 shrink-0 max-sm:hidden">
          {call && (
            <span
              className={clsx("block h-1.5 min-w-0.5 rounded-full", call.error ? "bg-danger" : "bg-muted")}
              style={{ width: `${(call.durationMs / longestMs) * 100}%` }}
            />
          )}
        </span>
        <span className="w-14 shrink-0 numeric text-muted">
          {call ? `${quantity(Math.round(call.durationMs))} ms` : "event"}
        </span>
      </button>
      {open && (
        <div className="grid gap-3 border-t bg-canvas p-4 md:grid-cols-2">
          {call?.error && (
            <Notice tone="danger" className="col-span-full">
              {call.error}
            </Notice>
          )}
          {bodies.map((body) => (
            <Payload key={body.title} {...body} />
          ))}
        </div>
      )}
    </li>
  );
}
