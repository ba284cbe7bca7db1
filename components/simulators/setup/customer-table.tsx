import { Badge } from "@/components/ui/badge";
import { Table, TableHead } from "@/components/ui/table";
import { useFormat } from "@/components/ui/use-format";
import type { StoredCustomer } from "@/lib/simulators/business/contract";

const NONE = <span className="text-muted">None</span>;

function AndMore({ count }: { count: number }) {
  const { quantity } = useFormat();
  return count > 0 && <div className="text-xs text-muted">and {quantity(count)} more</div>;
}

export function CustomerTable({
  label,
  customers,
}: {
  label: string;
  customers: Omit<StoredCustomer, "number">[];
}) {
  return (
    <Table label={label}>
      <TableHead columns={["Customer", "Level and terms", "Ships to", "Their part numbers"]} />
      <tbody className="align-top">
        {customers.map(({ name, contact, email, partNumbers: [part, ...otherParts], ...customer }, index) => (
          <tr key={index}>
            <td className="min-w-44 wrap-anywhere">
              {name} {customer.credit.hold === "on" && <Badge tone="warning">Credit hold</Badge>}
              <div className="text-xs text-muted">{[contact, email].filter(Boolean).join(" · ")}</div>
            </td>
            <td>
              {customer.priceLevel}
              <div className="text-xs text-muted">{customer.terms}</div>
            </td>
            <td className="min-w-44 wrap-anywhere">
              {customer.shipTo.replaceAll("\n", ", ") || NONE}
              <AndMore count={customer.otherAddresses.length} />
            </td>
            <td className="min-w-36 wrap-anywhere">
              {part ? `${part.partNumber} is ${part.sku}` : NONE}
              <AndMore count={otherParts.length} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
