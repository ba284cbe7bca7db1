import { Panel } from "@/components/ui/panel";
import { useQuote } from "../quote-context";
import { ColumnsPanel } from "./columns-panel";
import { ReadingNotices } from "./reading-notices";
import { SkippedPanel } from "./skipped-panel";

export function RequestPanels() {
  const { text, fileName, table, skipped } = useQuote().request;
  return (
    <div className="space-y-4">
      <ReadingNotices />
      {table && <ColumnsPanel key={JSON.stringify(table)} table={table} />}
      <Panel
        title="The request as read"
        actions={fileName && <span className="text-xs wrap-anywhere text-muted">{fileName}</span>}
      >
        <pre
          role="group"
          aria-label="The request’s text"
          tabIndex={0}
          className="max-h-112 overflow-auto p-4 font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap -outline-offset-2"
        >
          {text}
        </pre>
      </Panel>
      {skipped.length > 0 && <SkippedPanel />}
    </div>
  );
}
