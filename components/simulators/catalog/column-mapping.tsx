import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import {
  type ColumnRole,
  type FilePreview,
  REPEATABLE_ROLES,
} from "@/lib/simulators/catalog-import/contract";

const LABELS: Record<ColumnRole, string> = {
  ignore: "Not used",
  sku: "SKU",
  name: "Name",
  description: "Description",
  manufacturer: "Manufacturer",
  mpn: "Maker's number",
  unit: "Unit",
  price: "Price",
  cost: "Cost",
  pricePer: "Price is per",
  currency: "Currency",
  stock: "On hand",
  breaks: "List of breaks",
  breakQuantity: "Break quantity",
  breakPrice: "Break price",
  packs: "Packs",
  orderMultiple: "Order multiple",
  rowType: "Product or variant",
  options: "Variant options",
  spareSku: "SKU, if it has none",
  packQuantity: "Pieces in a pack",
  vendor: "Vendor",
  stock2: "In warehouse 2",
  stock3: "In warehouse 3",
  stock4: "In warehouse 4",
  stock5: "In warehouse 5",
};

export const catalogRoles = (roles: ColumnRole[], labels: Partial<typeof LABELS> = {}) => ({
  options: roles.map((value) => ({ value, label: labels[value] ?? LABELS[value] })),
  repeatable: REPEATABLE_ROLES,
});

/** A file wider than this shows its unused columns on request. */
const FEW_COLUMNS = 14;
const HEADER_ROWS = 30;

type Choices<Role> = { sheet?: string; headerRow?: number; columns?: (Role | "ignore")[] };

type ColumnMappingProps<Role> = {
  preview: FilePreview & { columns: { heading: string; role: Role | "ignore"; examples: string[] }[] };
  roles: { options: { value: Role | "ignore"; label: string }[]; repeatable: string[] };
  choices: Choices<Role>;
  disabled: boolean;
  onChange: (changes: Choices<Role>) => void;
};

export function ColumnMapping<Role extends string>(props: ColumnMappingProps<Role>) {
  const {
    preview,
    roles: { options, repeatable },
    choices,
    disabled,
    onChange,
  } = props;
  const [showsAll, setShowsAll] = useState(preview.columns.length <= FEW_COLUMNS || preview.problem !== null);
  const roles = choices.columns ?? preview.columns.map(({ role }) => role);
  const headerRows = Array.from({ length: Math.max(HEADER_ROWS, preview.headerRow) + 1 }, (_, value) => ({
    value,
    label: value === 0 ? "No headings" : `Headings in row ${value}`,
  }));

  function assign(column: number, chosen: Role | "ignore") {
    const isTaken = (role: string) => role === chosen && !repeatable.includes(role);
    if (chosen === "ignore" || roles.some(isTaken)) setShowsAll(true);
    onChange({
      columns: roles.map((role, index) => (index === column ? chosen : isTaken(role) ? "ignore" : role)),
    });
  }

  return (
    <Panel
      title="Columns"
      actions={
        <>
          {preview.sheets.length > 1 && (
            <Select
              aria-label="Sheet"
              className="max-w-40"
              disabled={disabled}
              options={preview.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
              value={choices.sheet ?? preview.sheet}
              onChange={(sheet) => onChange({ sheet, headerRow: undefined, columns: undefined })}
            />
          )}
          <Select
            aria-label="Row of headings"
            className="max-w-48"
            disabled={disabled}
            options={headerRows}
            value={choices.headerRow ?? preview.headerRow}
            onChange={(headerRow) => onChange({ sheet: preview.sheet, headerRow, columns: undefined })}
          />
        </>
      }
    >
      <ul className="divide-y">
        {preview.columns.map(({ heading, examples }, column) => {
          const role = roles[column] ?? "ignore";
          const name = heading || `Column ${column + 1}`;
          if (!showsAll && role === "ignore") return null;
          return (
            <li
              key={column}
              className="grid grid-cols-1 items-center gap-x-3 gap-y-1.5 px-4 py-2 sm:grid-cols-[minmax(0,1fr)_11rem]"
            >
              <div>
                <p className="truncate font-medium">{name}</p>
                <p className="truncate text-xs text-muted">{examples.join("  ·  ") || "Empty"}</p>
              </div>
              <Select<Role | "ignore">
                aria-label={`Read ${name} as`}
                disabled={disabled}
                options={options}
                value={role}
                onChange={(chosen) => assign(column, chosen)}
              />
            </li>
          );
        })}
      </ul>
      {!showsAll && roles.includes("ignore") && (
        <div className="border-t p-2">
          <Button variant="ghost" size="small" onClick={() => setShowsAll(true)}>
            Show unused columns ({roles.filter((role) => role === "ignore").length})
          </Button>
        </div>
      )}
    </Panel>
  );
}
