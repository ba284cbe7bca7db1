import { FileSpreadsheet, Plus, Trash2, X } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Field, Form, TextField } from "@/components/ui/field";
import { FileButton, FileDrop } from "@/components/ui/file-drop";
import { ErrorNotice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { useFormat } from "@/components/ui/use-format";
import type { OwnSupplier } from "@/lib/contracts/workspace";
import {
  type BusinessReply,
  MAX_NAME_LENGTH,
  MAX_SUPPLIERS,
  nameKey,
  type SimulatedSupplier,
  vendorNamed,
} from "@/lib/simulators/business/contract";
import { Imported } from "../catalog/import-report";
import { useChosenFile, useSimulatorChange } from "../catalog/use-import";
import { PricesReview } from "./prices-review";
import { pricesPath, removeImport, saveNames } from "./requests";
import { SaveBar } from "./save-bar";

/** Without `vendor`, it goes by its name. */
type Row = { name: string; slug?: string; vendor?: string | null };

type RowProps = {
  number: number;
  row: Row;
  vendors: BusinessReply["vendors"];
  prices: SimulatedSupplier["prices"];
  onChange: (row: Row) => void;
  onFile: (file: File) => void;
  onRemovePrices: () => void;
  onRemove: () => void;
};

function SupplierRow({ number, row, vendors, prices, onChange, onFile, ...props }: RowProps) {
  const { count } = useFormat();
  const vendor = row.vendor === undefined ? vendorNamed(row.name, vendors) : row.vendor;
  const isGone = vendor && !vendors.some(({ name }) => name === vendor);
  const options = [...vendors, ...(isGone ? [{ name: vendor, itemCount: 0 }] : [])].map(
    ({ name, itemCount }) => ({
      value: name,
      label: `${count(itemCount, "item")} from ${name}`,
    }),
  );
  return (
    <div role="group" aria-label={`Supplier ${number}`}>
      <FileDrop
        onFile={onFile}
        className="grid items-end gap-3 px-4 py-3 sm:px-6 md:grid-cols-[1fr_1fr_13rem]"
      >
        <TextField
          label={`Supplier ${number} (simulated)`}
          maxLength={MAX_NAME_LENGTH}
          value={row.name}
          onChange={({ target }) => onChange({ ...row, name: target.value })}
        />
        {prices ? (
          <div className="min-w-0">
            <p className="mb-1.5 text-xs font-medium">Sells</p>
            <div className="flex h-8 items-center gap-1">
              <p className="truncate">
                {count(prices.count, "item")} in {prices.fileName}
              </p>
              <IconButton icon={X} label="Remove the price file" onClick={props.onRemovePrices} />
            </div>
          </div>
        ) : (
          <Field label="Sells">
            <Select
              options={[{ value: "", label: "Most of the catalog" }, ...options]}
              value={vendor ?? ""}
              onChange={(chosen) => onChange({ ...row, vendor: chosen || null })}
            />
          </Field>
        )}
        <div className="flex justify-between gap-2">
          <FileButton onFile={onFile}>
            <FileSpreadsheet aria-hidden />
            {prices ? "Replace price file" : "Add a price file"}
          </FileButton>
          <IconButton icon={Trash2} label={`Remove supplier ${number}`} onClick={props.onRemove} />
        </div>
      </FileDrop>
    </div>
  );
}

export function SuppliersStep({ business: { suppliers, vendors } }: { business: BusinessReply }) {
  const [draft, setDraft] = useState<Row[] | null>(null);
  const rows: Row[] = draft ?? (suppliers.length > 0 ? suppliers : [{ name: "" }]);
  const named = rows.filter(({ name }) => name.trim());
  const save = useSimulatorChange(
    async (sent: Row[]) => {
      const wanted = sent
        .filter(({ name }) => name.trim())
        .map(({ name, slug, vendor }) => ({ name, slug, vendor }));
      return saveNames({ suppliers: wanted });
    },
    () => setDraft(null),
  );
  const removePrices = useSimulatorChange((slug: string) => removeImport(pricesPath(slug)));

  const { review, result, choose } = useChosenFile();
  const [priced, setPriced] = useState<OwnSupplier | null>(null);
  /** A price file belongs to a saved supplier, so the list is saved first. */
  const addPrices = useSimulatorChange(async ({ row, file }: { row: Row; file: File }) => {
    if (!row.name.trim()) throw new Error("Enter the supplier’s name before you choose its price file.");
    const saved = draft ? (await save.mutateAsync(rows)).suppliers : suppliers;
    setPriced(saved.find(({ name }) => nameKey(name) === nameKey(row.name)) ?? null);
    choose(file);
  });

  const taken = named.map(({ name, vendor }) => (vendor === undefined ? vendorNamed(name, vendors) : vendor));
  const offered = vendors
    .filter(({ name }) => !taken.includes(name) && !named.some((row) => nameKey(row.name) === nameKey(name)))
    .slice(0, MAX_SUPPLIERS - named.length)
    .map(({ name }) => ({ name: name.slice(0, MAX_NAME_LENGTH), vendor: name }));

  function addVendors() {
    setDraft([...named, ...offered]);
    save.mutate([...named, ...offered]);
  }

  if (review && priced) return <PricesReview key={review.chosen.id} {...review} supplier={priced} />;
  return (
    <div className="space-y-3">
      {result && <Imported result={result} noun="price" />}
      <ErrorNotice error={removePrices.error ?? (save.error ? null : addPrices.error)} />
      <Form
        className="rounded-lg border bg-surface"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(rows);
        }}
      >
        {/* A save may change the slugs, which what is typed meanwhile would not have. */}
        <fieldset disabled={save.isPending} className="min-w-0 divide-y">
          {rows.map((row, index) => (
            <SupplierRow
              key={index}
              number={index + 1}
              row={row}
              vendors={vendors}
              prices={suppliers.find(({ slug }) => slug === row.slug)?.prices ?? null}
              onChange={(changed) => setDraft(rows.with(index, changed))}
              onFile={(file) => addPrices.mutate({ row, file })}
              onRemovePrices={() => row.slug && removePrices.mutate(row.slug)}
              onRemove={() => setDraft(rows.length > 1 ? rows.toSpliced(index, 1) : [{ name: "" }])}
            />
          ))}
        </fieldset>
        <SaveBar label="Save suppliers" isChanged={draft !== null} save={save}>
          <Button
            disabled={rows.length >= MAX_SUPPLIERS || save.isPending}
            focusableWhenDisabled
            onClick={() => setDraft([...rows, { name: "" }])}
          >
            <Plus aria-hidden />
            Add a supplier
          </Button>
          {offered.length > 0 && <Button onClick={addVendors}>Add the catalog’s vendors</Button>}
        </SaveBar>
      </Form>
    </div>
  );
}
