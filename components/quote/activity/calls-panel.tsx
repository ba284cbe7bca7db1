import { Cable } from "lucide-react";
import { Pager, usePage } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { EmptyState } from "@/components/ui/states";
import { useQuoteFormat } from "../quote-context";
import { type Exchange, ExchangeRow } from "./exchange-row";

export function CallsPanel({ exchanges }: { exchanges: Exchange[] }) {
  const { count } = useQuoteFormat();
  const page = usePage(exchanges);
  const calls = exchanges.filter((exchange) => exchange.type === "mcp.call");
  const longestMs = calls.reduce((longest, { durationMs }) => Math.max(longest, durationMs), 1);

  const actions = (
    <>
      <span className="text-xs text-muted">
        {count(calls.length, "MCP call")}, {count(exchanges.length - calls.length, "A2A event")}
      </span>
      <Pager page={page} />
    </>
  );

  return (
    <Panel title="Calls" actions={actions} className="overflow-hidden">
      {exchanges.length === 0 && (
        <EmptyState icon={Cable} title="No calls yet">
          Each MCP call and A2A event appears here as it happens.
        </EmptyState>
      )}
      <ol className="divide-y">
        {page.items.map((exchange, offset) => (
          <ExchangeRow key={page.start + offset} exchange={exchange} longestMs={longestMs} />
        ))}
      </ol>
    </Panel>
  );
}
