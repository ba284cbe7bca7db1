import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import { CallDetail } from "./call-detail";
import type { Call } from "./calls";
import { DurationBar } from "./duration-bar";
import { duration } from "./format";
import type { TimeAxis } from "./time-axis";

const TAGS: Record<Call["protocol"], string> = {
  MCP: "bg-line",
  A2A: "bg-ink text-surface",
  Model: "ring-1 ring-muted ring-inset",
};

type CallRowProps = { call: Call; axis: TimeAxis; namesReplica: boolean };

export function CallRow({ call, axis, namesReplica }: CallRowProps) {
  const [open, setOpen] = useState(false);
  const { event, protocol, name, caller, server, error, tries, transport, replica, durationMs } = call;

  return (
    <li className="border-t">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="grid w-full grid-cols-[minmax(0,1fr)_3.5rem] items-center gap-x-3 gap-y-1 px-4 py-2 text-left text-xs -outline-offset-2 hover:bg-canvas @3xl:grid-cols-[17rem_12rem_minmax(0,1fr)_3.5rem] @3xl:py-1.5"
      >
        <span className="flex min-w-0 items-center gap-2">
          <ChevronRight aria-hidden className={clsx("size-3.5 shrink-0 text-muted", open && "rotate-90")} />
          <span
            className={clsx("w-12 shrink-0 rounded py-0.5 text-center font-mono font-medium", TAGS[protocol])}
          >
            {protocol}
          </span>
          <span className="truncate font-mono">{name}</span>
          {namesReplica && replica && <span className="truncate text-muted">on {replica}</span>}
          {error !== null && <Badge tone="danger">Failed</Badge>}
          {error === null && tries > 1 && <Badge tone="warning">{tries} tries</Badge>}
        </span>
        <span className="col-span-full row-start-2 grid grid-cols-[minmax(0,12rem)_minmax(4rem,1fr)] gap-x-3 pl-5.5 @3xl:contents">
          <span className="flex justify-between gap-2 text-muted">
            <span className="truncate">
              {event.type === "a2a.event" && event.kind !== "message"
                ? `${server} → ${caller}`
                : `${caller} → ${server}`}
            </span>
            <span className="font-mono uppercase">{transport}</span>
          </span>
          <span aria-hidden className="relative h-4">
            <DurationBar call={call} axis={axis} />
          </span>
        </span>
        <span className="numeric text-muted">{durationMs === null ? "event" : duration(durationMs)}</span>
      </button>
      {open && (
        <div className="border-t bg-canvas p-4">
          <CallDetail call={call} />
        </div>
      )}
    </li>
  );
}
