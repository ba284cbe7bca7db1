import { useInfiniteQuery } from "@tanstack/react-query";
import { Truck } from "lucide-react";
import { LiveList } from "@/components/ui/live-list";
import { EmptyState } from "@/components/ui/states";
import { useFormat } from "@/components/ui/use-format";
import { leadTime } from "@/lib/documents/wording";
import { supplierOrdersQuery } from "./queries";
import { RecordLines } from "./record-lines";
import { RecordRow, RecordTable } from "./record-table";

export function SupplierOrders() {
  const { money, quantity, instant } = useFormat();
  const query = useInfiniteQuery(supplierOrdersQuery);
  const empty = (
    <EmptyState icon={Truck} title="No supplier orders yet">
      Bargaining orders nothing. The agent buys the shortfall only after the buyer has accepted.
    </EmptyState>
  );
  return (
    <LiveList noun="supplier orders" query={query} empty={empty}>
      {(orders) => (
        <RecordTable label="Supplier orders" headings={["Supplier", "For", "Placed"]}>
          {orders.map(({ orderNumber, supplierName, reference, placedAt, lines, freight, total }) => (
            <RecordRow
              key={`${supplierName} ${orderNumber}`}
              number={orderNumber}
              details={[supplierName, reference, instant(placedAt)]}
              total={money(total)}
            >
              <RecordLines
                number={orderNumber}
                headings={["Lead time", "Quantity", "Unit price", "Amount"]}
                lines={lines.map((line) => ({
                  name: line.sku,
                  code: `Their part ${line.partNumber}`,
                  figures: [
                    leadTime(line.leadDays),
                    quantity(line.quantity),
                    money(line.unitPrice),
                    money(line.amount),
                  ],
                }))}
                facts={{ Freight: money(freight) }}
              />
            </RecordRow>
          ))}
        </RecordTable>
      )}
    </LiveList>
  );
}
