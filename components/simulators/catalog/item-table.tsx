import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import { useFormat } from "@/components/ui/use-format";
import { addQuantities } from "@/lib/domain/units";
import type { StoredItem } from "@/lib/simulators/stored-item";

function Figure({ simulated = false, children }: { simulated?: boolean; children: ReactNode }) {
  return (
    <td className="numeric">
      {children || <span className="text-muted">Unknown</span>}
      {simulated && <div className="text-xs text-warning">Simulated</div>}
    </td>
  );
}

type ItemTableProps = { label: string; items: StoredItem[]; currency?: string };

export function ItemTable({ label, items, currency }: ItemTableProps) {
  const { money, quantity } = useFormat(currency);
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th>Item</th>
          <th className="numeric">Price</th>
          <th className="numeric">Breaks</th>
          <th className="numeric">Cost</th>
          <th className="numeric">On hand</th>
          <th>Sold by</th>
        </tr>
      </thead>
      <tbody className="align-top">
        {items.map(({ sku, name, manufacturer, mpn, simulated, ...item }) => (
          <tr key={sku}>
            <td className="min-w-44 wrap-anywhere">
              {name}
              <div className="text-xs text-muted">
                {[sku, manufacturer, mpn, item.vendor && `from ${item.vendor}`].filter(Boolean).join(" · ")}
              </div>
            </td>
            <Figure>{item.price && money(item.price)}</Figure>
            <Figure simulated={simulated.includes("breaks")}>
              {item.breaks.length === 0 && <span className="text-muted">None</span>}
              {item.breaks.map(({ from, price }) => (
                <div key={from}>
                  <span className="text-xs text-muted">{quantity(from)}+</span> {money(price)}
                </div>
              ))}
            </Figure>
            <Figure simulated={simulated.includes("cost")}>{item.cost && money(item.cost)}</Figure>
            <Figure simulated={simulated.includes("stock")}>
              {quantity(addQuantities(item.stock.map(({ onHand }) => onHand)))}
            </Figure>
            <td className="whitespace-nowrap">
              {item.unit}
              {item.orderMultiple && `, in ${quantity(item.orderMultiple)}s`}
              {item.packs.map(({ unit, size, price }) => (
                <div key={`${unit} ${size}`} className="text-xs text-muted">
                  {unit} of {quantity(size)}
                  {price && ` at ${money(price)}`}
                </div>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
