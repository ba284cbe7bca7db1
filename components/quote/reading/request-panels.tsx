import { Panel } from "@/components/ui/panel";
import { useQuote } from "../quote-context";
import { ColumnsPanel } from "./columns-panel";
import { ReadingNotices } from "./reading-notices";
import { RequestText } from "./request-text";
import { SkippedPanel } from "./skipped-panel";

export function RequestPanels() {
  const { fileName, table, skipped } = useQuote().request;
  return (
    <div className="space-y-4">
      <ReadingNotices />
      {table && <ColumnsPanel key={JSON.stringify(table)} table={table} />}
      <Panel
        title="The request as read"
        actions={fileName && <span className="text-xs wrap-anywhere text-muted">{fileName}</span>}
      >
        <RequestText />
      </Panel>
      {skipped.length > 0 && <SkippedPanel />}
    </div>
  );
}
