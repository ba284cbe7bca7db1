import { Progress } from "@base-ui/react/progress";
import { Spinner } from "@/components/ui/spinner";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import { supplierTools } from "@/lib/contracts/supplier";
import { useSupplierName } from "@/lib/queries/session";

/** Each supplier's latest report. A check's calls are logged as it ends, so what follows them is a new check. */
function latestReports(events: readonly StreamedQuoteEvent[]) {
  const tool = supplierTools.checkAvailability.name;
  const previous = events.findLastIndex((event) => event.type === "mcp.call" && event.tool === tool);
  const reports = events
    .slice(previous + 1)
    .flatMap((event) => (event.type === "mcp.progress" && event.tool === tool ? event : []));
  const latest = new Map(reports.map((report) => [report.server, report]));
  return [...latest.values()].toSorted((a, b) => a.server.localeCompare(b.server));
}

export function Availability({ events }: { events: readonly StreamedQuoteEvent[] }) {
  const nameOf = useSupplierName();
  return (
    <div className="space-y-4 p-4">
      <p role="status" className="flex items-center gap-2 font-medium">
        <Spinner />
        Stock is short. Asking the suppliers what they have.
      </p>
      <div className="grid gap-x-6 gap-y-4 empty:hidden sm:grid-cols-[repeat(auto-fit,minmax(9rem,1fr))]">
        {latestReports(events).map(({ server, progress, total, message }) => (
          <Progress.Root key={server} value={total ? progress : null} max={total ?? undefined}>
            <Progress.Label className="font-medium">{nameOf(server)}</Progress.Label>
            <Progress.Track className="my-1.5 h-1.5 overflow-hidden rounded-full bg-line">
              <Progress.Indicator className="h-full bg-ink transition-[width] duration-500" />
            </Progress.Track>
            <p className="text-xs text-muted">{message}</p>
          </Progress.Root>
        ))}
      </div>
    </div>
  );
}
