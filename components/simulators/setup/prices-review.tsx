import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Panel } from "@/components/ui/panel";
import { numeric, Table, TableHead } from "@/components/ui/table";
import { useFormat } from "@/components/ui/use-format";
import type { OwnSupplier } from "@/lib/contracts/workspace";
import { PRICE_COLUMNS, type PriceChoices, PricesPreview } from "@/lib/simulators/business/contract";
import { catalogRoles, ColumnMapping } from "../catalog/column-mapping";
import { FileReview, type ReviewProps, UnreadFile } from "../catalog/file-review";
import { DecimalMarkField } from "../catalog/import-options";
import { previewQuery } from "../catalog/requests";
import { useSimulatorChange } from "../catalog/use-import";
import { importTo, pricesPath } from "./requests";

const ROLES = catalogRoles(PRICE_COLUMNS, { sku: "Item’s code" });

export function PricesReview({
  supplier,
  chosen,
  onCancel,
  onImported,
}: ReviewProps & { supplier: OwnSupplier }) {
  const { count, money } = useFormat();
  const path = pricesPath(supplier.slug);
  const [choices, setChoices] = useState<PriceChoices>({});
  const { data: preview, error, isFetching } = useQuery(previewQuery(path, PricesPreview, chosen, choices));
  const importing = useSimulatorChange(() => importTo(path, chosen.file, choices), onImported);

  const file = { name: chosen.file.name, onCancel };
  if (error || !preview) return <UnreadFile {...file} error={error} />;
  const controls = {
    preview,
    choices,
    disabled: importing.isPending,
    onChange: (changes: PriceChoices) => setChoices({ ...choices, ...changes }),
  };
  return (
    <FileReview
      {...file}
      preview={preview}
      found={count(preview.priceCount, "price")}
      effect={`${supplier.name} then sells only these items. Its stock, lead times and concessions stay simulated.`}
      options={<DecimalMarkField {...controls} />}
      isReading={isFetching}
      importing={importing}
    >
      <ColumnMapping {...controls} roles={ROLES} />
      {preview.sample.length > 0 && (
        <Panel title="First prices, as they will be imported">
          <Table label="Preview of the prices">
            <TableHead columns={["Item", "Per", numeric("Their price"), numeric("Your cost")]} />
            <tbody className="align-top">
              {preview.sample.map(({ sku, name, unit, price, cost }) => (
                <tr key={sku}>
                  <td className="min-w-44 wrap-anywhere">
                    {name}
                    <div className="text-xs text-muted">{sku}</div>
                  </td>
                  <td>{unit}</td>
                  <td className="numeric">{money(price)}</td>
                  <td className="numeric">
                    {cost ? money(cost) : <span className="text-muted">Unknown</span>}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Panel>
      )}
    </FileReview>
  );
}
