import { clsx } from "clsx";
import { Figures } from "@/components/quote/summary/figures";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { numeric, Table, TableHead } from "@/components/ui/table";
import { linesAndOptions, type Story } from "@/lib/demo/walkthrough/facts";
import { Nothing } from "./nothing";

export function ApprovalScene({ story: { quote, format } }: { story: Story }) {
  const { money, quantity, margin } = format;
  const { reasons, approvedAt } = quote.approval;
  // What the rules judge: all that is offered, or else what was ordered.
  const priced = linesAndOptions(quote).filter(({ amount, accepted }) => amount && accepted !== false);
  if (priced.length === 0) return <Nothing title="No priced line" />;
  return (
    <>
      <Figures />
      {reasons.length > 0 && (
        <Notice tone={approvedAt ? "positive" : "accent"} className="mx-4 mb-4 font-medium">
          {approvedAt ? "Approved by a manager." : "Waiting for a manager."}{" "}
          {reasons.map(({ message }) => message).join(" ")}
        </Notice>
      )}
      <div className="border-t">
        <Table label="Prices">
          <TableHead
            columns={[
              ["Line", "w-px"],
              "Item",
              numeric("Quantity", "@max-xl:hidden"),
              numeric("Unit price", "@max-xl:hidden"),
              numeric("Amount"),
              numeric("Margin"),
            ]}
          />
          <tbody>
            {priced.map(({ id, name, unitPrice, amount, marginPercent, simulated, ...line }) => (
              <tr key={id} className="h-13">
                <td className="text-muted tabular-nums">{line.number}</td>
                <td className="wrap-anywhere">
                  {name} {line.optionFor && !line.accepted && <Badge>Option</Badge>}
                </td>
                <td className="numeric @max-xl:hidden">{line.quantity && quantity(line.quantity)}</td>
                <td className="numeric @max-xl:hidden">{unitPrice && money(unitPrice)}</td>
                <td
                  className={clsx(
                    "numeric",
                    (line.accepted ?? !line.optionFor) ? "font-medium" : "text-muted",
                  )}
                >
                  {amount && money(amount)}
                </td>
                <td className="numeric">
                  <span
                    className={
                      Number(marginPercent) < quote.thresholds.minMarginPercent
                        ? "font-semibold text-warning"
                        : ""
                    }
                  >
                    {marginPercent ? margin(marginPercent) : "Unknown"}
                  </span>
                  {simulated.includes("cost") && <p className="text-xs text-muted">Simulated cost</p>}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
    </>
  );
}
