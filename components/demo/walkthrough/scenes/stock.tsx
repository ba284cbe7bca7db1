import { Badge } from "@/components/ui/badge";
import { numeric, Table, TableHead } from "@/components/ui/table";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { addQuantities } from "@/lib/domain/units";
import { gapsIn, linesAndOptions, type Story, wordsOf } from "@/lib/demo/walkthrough/facts";

function whyNoneIsHeld({ progress, accepted, optionFor }: QuoteLine, isReplaced: boolean): string {
  if (progress === "no_bid") return "Not quoted";
  if (accepted === false) return isReplaced ? "Replaced" : "Not ordered";
  return optionFor && progress !== "question" ? "Option" : "Waits for the rep";
}

export function StockScene({ story: { quote, format } }: { story: Story }) {
  const { quantity } = format;
  const { replaced } = gapsIn(quote);
  return (
    <Table label="Stock">
      <TableHead
        columns={[
          ["Line", "w-px"],
          "Item",
          numeric("Wanted", "@max-xl:hidden"),
          ["Held in NetSuite", "w-1/3"],
          numeric("Short"),
        ]}
      />
      <tbody className="@xl:text-base">
        {linesAndOptions(quote).map((line) => {
          const held = addQuantities(line.held.map((part) => part.quantity));
          return (
            <tr key={line.id} className="h-19">
              <td className="text-muted tabular-nums">{line.number}</td>
              <th scope="row" className="wrap-anywhere">
                {line.name ?? <span className="text-muted">{wordsOf(line)}</span>}
              </th>
              <td className="numeric @max-xl:hidden">{line.quantity && quantity(line.quantity)}</td>
              <td>
                {line.quantity && (line.accepted ?? !line.optionFor) ? (
                  <>
                    <div aria-hidden className="h-2 overflow-hidden rounded-full bg-line">
                      <div
                        className="h-full bg-positive"
                        style={{ width: `${(held / line.quantity) * 100}%` }}
                      />
                    </div>
                    <p className="mt-1.5 text-xs text-muted tabular-nums">
                      {line.held
                        .map((part) => `${quantity(part.quantity)} in ${part.warehouse}`)
                        .join(", ") || "None"}
                      {line.simulated.includes("stock") && " (simulated)"}
                      {line.progress === "question" && ". Waits for the rep"}
                    </p>
                  </>
                ) : (
                  <Badge>{whyNoneIsHeld(line, replaced.includes(line))}</Badge>
                )}
              </td>
              <td className="numeric font-semibold text-warning">{line.short > 0 && quantity(line.short)}</td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
