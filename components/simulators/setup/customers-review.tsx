import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { readTypedNumber, writeTypedNumber } from "@/components/quote/editing/typed-number";
import { Checkbox, TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { useFormat } from "@/components/ui/use-format";
import {
  type CustomerChoices,
  CustomerColumn,
  CustomersPreview,
  PercentOff,
  REPEATABLE_CUSTOMER_COLUMNS,
} from "@/lib/simulators/business/contract";
import { ColumnMapping } from "../catalog/column-mapping";
import { FileReview, type ReviewProps, UnreadFile } from "../catalog/file-review";
import { previewQuery } from "../catalog/requests";
import { useSimulatorChange } from "../catalog/use-import";
import { CustomerTable } from "./customer-table";
import { CUSTOMERS_PATH, importTo } from "./requests";

const LABELS: Record<CustomerColumn, string> = {
  ignore: "Not used",
  number: "Account number",
  name: "Customer’s name",
  contact: "Contact",
  email: "E-mail",
  level: "Price level",
  discount: "Discount",
  terms: "Terms",
  address: "Ship-to address",
  billingAddress: "Billing address",
  isDefault: "Is default address",
  partNumber: "Their part number",
  sku: "Your SKU",
  creditLimit: "Credit limit",
  balance: "Balance",
  creditHold: "Credit hold",
};
const ROLES = {
  options: CustomerColumn.options.map((value) => ({ value, label: LABELS[value] })),
  repeatable: REPEATABLE_CUSTOMER_COLUMNS,
};

export function CustomersReview({
  chosen,
  mayAdd,
  chooseFile,
  onCancel,
  onImported,
}: ReviewProps & { mayAdd: boolean; chooseFile: ReactNode }) {
  const { count, locale } = useFormat();
  const [choices, setChoices] = useState<CustomerChoices>({});
  /** What has been typed as each level's discount. It changes nothing in how the file is read. */
  const [typed, setTyped] = useState(new Map<string, string>());
  const percentIn = (text: string) =>
    PercentOff.safeParse(Number(readTypedNumber(text, locale) ?? Number.NaN)).data;

  const reading = useQuery(previewQuery(CUSTOMERS_PATH, CustomersPreview, chosen, choices));
  const { data: preview, error } = reading;
  const importing = useSimulatorChange(async () => {
    const shown = [...typed].filter(([level]) => preview?.levels.some(({ name }) => name === level));
    const levels = shown.map(([level, text]) => [level, percentIn(text)] as const);
    if (levels.some(([, percent]) => percent === undefined))
      throw new Error("Correct the marked discount first.");
    return importTo(CUSTOMERS_PATH, chosen.file, {
      ...choices,
      levels: JSON.stringify(Object.fromEntries(levels)),
    });
  }, onImported);

  const file = { name: chosen.file.name, onCancel };
  if (error || !preview) {
    return (
      <UnreadFile {...file} error={error}>
        {chooseFile}
      </UnreadFile>
    );
  }

  const disabled = importing.isPending;
  const onChange = (changes: CustomerChoices) => setChoices({ ...choices, ...changes });
  const options = (
    <>
      {mayAdd && (
        <Checkbox
          disabled={disabled}
          checked={choices.add ?? preview.adds}
          onCheckedChange={(add) => onChange({ add })}
        >
          Add to the current customers
        </Checkbox>
      )}
      {preview.levels.length > 0 && (
        <fieldset disabled={disabled} className="grid min-w-0 grid-cols-2 gap-3 wrap-anywhere">
          <legend className="mb-2 text-xs text-muted">Percent off the catalog’s prices, by level</legend>
          {preview.levels.map(({ name, percentOff, customerCount }) => {
            const text = typed.get(name) ?? writeTypedNumber(percentOff, locale);
            return (
              <TextField
                key={name}
                label={name}
                hint={count(customerCount, "customer")}
                error={percentIn(text) === undefined ? "Enter 0 to 99." : undefined}
                inputMode="decimal"
                value={text}
                onChange={({ target }) => setTyped(new Map(typed).set(name, target.value))}
              />
            );
          })}
        </fieldset>
      )}
    </>
  );
  const { addressCount, partNumberCount } = preview;
  return (
    <FileReview
      {...file}
      preview={preview}
      found={count(preview.customerCount, "customer")}
      effect={`It ${preview.adds ? "adds to" : "replaces"} the customers in this workspace. Existing quotes keep theirs.`}
      options={options}
      isReading={reading.isFetching}
      importing={importing}
    >
      <ColumnMapping {...{ preview, choices, disabled, onChange }} roles={ROLES} />
      {preview.sample.length > 0 && (
        <Panel
          title="First customers, as they will be imported"
          actions={
            <span className="text-xs text-muted">
              In all, {count(addressCount, "ship-to")} and {count(partNumberCount, "part number")}
            </span>
          }
        >
          <CustomerTable label="Preview of the customers" customers={preview.sample} />
        </Panel>
      )}
    </FileReview>
  );
}
