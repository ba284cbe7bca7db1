import { LoadingState } from "@/components/ui/states";
import { numeric, Table, TableHead } from "@/components/ui/table";
import type { Story } from "@/lib/demo/walkthrough/facts";
import { purchaseOrder } from "@/lib/domain/wording";
import { Nothing } from "./nothing";

export function OrderScene({ story: { quote, format } }: { story: Story }) {
  const { estimate, storeQuote, salesOrder, supplierOrders } = quote.records;
  if (!salesOrder && quote.status === "working") return <LoadingState label="Confirming the order" />;
  if (!salesOrder) return <Nothing title={quote.status === "needs_approval" ? "No order yet" : "No order"} />;

  const records = [
    { system: "NetSuite", kind: "Estimate", number: estimate, total: quote.total },
    ...(storeQuote
      ? [{ system: "BigCommerce", kind: "B2B quote", number: storeQuote, total: quote.total }]
      : []),
    { system: "NetSuite", kind: "Sales Order", ...salesOrder },
    ...supplierOrders.map(({ name, orderNumber, refusal, total }) => ({
      system: name,
      kind: refusal ?? "Supplier order",
      number: orderNumber,
      total,
    })),
  ];
  return (
    <div className="flex min-h-full flex-col justify-center py-6 @2xl:px-4 @2xl:text-base">
      <h2 className="px-4 pb-1 text-lg font-semibold tracking-tight wrap-anywhere">
        {quote.customer?.name ?? "The buyer"} ordered {quote.number}
        {quote.poNumber && ` with ${purchaseOrder(quote.poNumber)}`}
      </h2>
      {quote.shipTo && (
        <p className="px-4 pb-2 wrap-anywhere text-muted">Ship to {quote.shipTo.replaceAll("\n", ", ")}</p>
      )}
      <Table label="Records">
        <TableHead
          columns={[
            "System",
            ["Record", "@max-xl:hidden"],
            "Number",
            numeric(quote.orderTax ? "Before tax" : "Total"),
          ]}
        />
        <tbody>
          {records.map(({ system, kind, number, total }) => (
            <tr key={`${system} ${kind} ${number}`} className="h-16 animate-arrive">
              <td className="font-medium">{system}</td>
              <td className="text-muted @max-xl:hidden">{kind}</td>
              <td className="whitespace-nowrap tabular-nums">{number ?? "Refused"}</td>
              <td className="numeric font-medium">{format.money(total)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {quote.orderTax && quote.orderTotalWithTax && (
        <p className="border-t px-4 pt-3 text-right text-muted tabular-nums">
          With {format.money(quote.orderTax)} tax, the buyer pays{" "}
          <span className="font-medium text-ink">{format.money(quote.orderTotalWithTax)}</span>
        </p>
      )}
    </div>
  );
}
