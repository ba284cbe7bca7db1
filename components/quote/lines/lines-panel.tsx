import { ListX, Plus } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { Pager, usePage } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { EmptyState } from "@/components/ui/states";
import { numeric, TableHead } from "@/components/ui/table";
import { choicesIn } from "@/lib/domain/options";
import { useOpenEditor } from "../editing/editors";
import { canHaveOption } from "../editing/option-dialog";
import { isAbandoned, useQuote, useQuoteFormat } from "../quote-context";
import { Totals } from "../summary/totals";
import { LineRow } from "./line-row";

const FILTER_FROM = 12;

export function LinesPanel({ onShowRequest }: { onShowRequest: () => void }) {
  const quote = useQuote();
  const { lines, request, status } = quote;
  const format = useQuoteFormat();
  const settledPhase = isAbandoned(quote) ? "abandoned" : "resting";
  const openEditor = useOpenEditor();
  const [filter, setFilter] = useState("");
  const wanted = useDeferredValue(filter).trim().toLowerCase();
  const page = usePage(
    choicesIn(quote)
      .flat()
      .filter((line) => [line.source, line.name, line.sku].join(" ").toLowerCase().includes(wanted)),
  );

  const whyEmpty =
    status === "working" ? "The lines appear once the request is read" : "This quote has no lines";
  const actions = (
    <>
      {(lines.length >= FILTER_FROM || filter) && (
        <div className="w-44">
          <Input
            type="search"
            aria-label="Find a line"
            placeholder="Find a line"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
        </div>
      )}
      <Pager page={page} />
      {openEditor && (
        <>
          <Button size="small" onClick={() => openEditor({ kind: "add_item" })}>
            <Plus aria-hidden />
            Add item
          </Button>
          <Button size="small" onClick={() => openEditor({ kind: "non_stock" })}>
            <Plus aria-hidden />
            Non-stock line
          </Button>
          {lines.some(canHaveOption) && (
            <Button size="small" aria-label="Add options" onClick={() => openEditor({ kind: "add_option" })}>
              <Plus aria-hidden />
              Options
            </Button>
          )}
        </>
      )}
    </>
  );

  return (
    <Panel title="Lines" actions={actions} className="@container">
      {page.total === 0 ? (
        <EmptyState icon={ListX} title={wanted ? "No line has those words" : whyEmpty} />
      ) : (
        <table aria-label="Lines" className="data-table @max-4xl:block">
          <TableHead
            className="@max-4xl:sr-only"
            columns={[
              ["#", "w-0 pr-0"],
              "Item",
              ["Supply", "w-44"],
              numeric("Quantity", "w-28"),
              numeric("Unit price", "w-24"),
              numeric("Discount", "w-20"),
              numeric("Amount", "w-24"),
              numeric("Margin", "w-20"),
              ["Edit", "w-10 px-0 *:sr-only"],
            ]}
          />
          <tbody className="@max-4xl:block">
            {page.items.map((line) => (
              <LineRow
                key={line.id}
                line={line}
                format={format}
                phase={status === "working" && line.progress !== "done" ? "working" : settledPhase}
              />
            ))}
          </tbody>
        </table>
      )}
      <div className="flex flex-wrap items-start justify-between gap-3 border-t px-4 py-3">
        <p className="text-xs text-muted">
          {request.skipped.length > 0 && (
            <button type="button" onClick={onShowRequest} className="py-1 text-left link">
              Review {format.count(request.skipped.length, "skipped row")}
            </button>
          )}
        </p>
        <Totals className="w-full sm:w-72 @4xl:mr-29" />
      </div>
    </Panel>
  );
}
