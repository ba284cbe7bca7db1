import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import { Table } from "@/components/ui/table";
import { ColumnRole, type RequestReading } from "@/lib/contracts/reading";
import { withChosenRoles } from "@/lib/domain/column-roles";
import { commandMutation } from "@/lib/queries/quote-commands";
import { useQuote } from "../quote-context";

const ROLE_LABELS: Record<ColumnRole, string> = {
  quantity: "Quantity",
  unit: "Unit",
  part: "Part number",
  description: "Description",
  line: "Line number",
  ignored: "Not read",
};
const ROLE_OPTIONS = ColumnRole.options.map((value) => ({ value, label: ROLE_LABELS[value] }));

export function ColumnsPanel({ table }: { table: NonNullable<RequestReading["table"]> }) {
  const { id, revision, actions } = useQuote();
  const reread = useMutation(commandMutation(id, "reread"));
  const [sheet, setSheet] = useState(table.sheet);
  const rolesAsRead = table.columns.map(({ role }) => role);
  const [roles, setRoles] = useState(rolesAsRead);
  const locked = !actions.includes("edit");
  const isSameSheet = sheet === table.sheet;
  const isChanged = !isSameSheet || rolesAsRead.some((role, index) => role !== roles[index]);

  function undo() {
    setSheet(table.sheet);
    setRoles(rolesAsRead);
    reread.reset();
  }

  const sheets = table.sheets.length > 1 && (
    <div className="w-40 sm:w-52">
      <Select
        aria-label="Sheet"
        disabled={locked}
        options={table.sheets.map((name, value) => ({ value, label: `Sheet: ${name}` }))}
        value={sheet}
        onChange={setSheet}
      />
    </div>
  );
  const apply = (
    <div className="flex gap-2">
      <Button className="text-ink" onClick={undo}>
        Undo
      </Button>
      <Button
        variant="primary"
        busy={reread.isPending}
        onClick={() => reread.mutate({ revision, sheet, roles: isSameSheet ? roles : undefined })}
      >
        Read again
      </Button>
    </div>
  );

  return (
    <Panel title="Columns" actions={sheets}>
      {table.columns.length === 0 ? (
        <p className="px-4 py-3 wrap-anywhere text-muted">
          “{table.sheets[table.sheet]}” has no table, so it was read as text.
        </p>
      ) : (
        <Table label="Columns">
          <thead>
            <tr>
              <th>Header</th>
              <th className="max-sm:hidden">Sample</th>
              <th className="w-40 sm:w-44">Read as</th>
            </tr>
          </thead>
          <tbody>
            {table.columns.map(({ header, sample, role }, index) => (
              <tr key={index} className="wrap-anywhere *:align-middle">
                <td>
                  <p className="font-medium">{header || `Column ${index + 1}`}</p>
                  <p className="line-clamp-1 text-xs text-muted sm:hidden">{sample}</p>
                </td>
                <td className="text-muted max-sm:hidden">{sample}</td>
                <td className="py-1.5">
                  <Select
                    aria-label={`Read ${header || `column ${index + 1}`} as`}
                    disabled={locked || !isSameSheet}
                    options={ROLE_OPTIONS}
                    value={roles[index] ?? role}
                    onChange={(chosen) => setRoles(withChosenRoles(roles, roles.with(index, chosen)))}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {isChanged && (
        <Notice tone="warning" action={apply} className="m-4">
          {!isSameSheet && `The columns of “${table.sheets[sheet]}” appear once it is read. `}
          Reading again replaces the lines, and with them your answers and edits.
        </Notice>
      )}
      <ErrorNotice error={reread.error} className="m-4" />
    </Panel>
  );
}
