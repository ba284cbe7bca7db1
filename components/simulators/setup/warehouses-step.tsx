import { Plus } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Form, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { MAX_NAME_LENGTH } from "@/lib/simulators/business/contract";
import { MAX_WAREHOUSES, warehousesUpTo } from "@/lib/simulators/warehouses";
import { useSimulatorChange } from "../catalog/use-import";
import { saveNames } from "./requests";
import { SaveBar } from "./save-bar";

/** `importedAt` is the catalog's, and null for the demo's. */
export function WarehousesStep({ saved, importedAt }: { saved: string[]; importedAt: string | null }) {
  const [earlierImport, setEarlierImport] = useState<string | null>(null);
  const [draft, setDraft] = useState<string[] | null>(null);
  const names = draft ?? (saved.length > 0 ? saved : ["", ""]);
  const save = useSimulatorChange(
    async (sent: string[]) => {
      const warehouses = sent.map((name) => name.trim()).filter(Boolean);
      await saveNames({ warehouses });
      if (warehouses.join() !== saved.join()) setEarlierImport(warehouses.length > 0 ? importedAt : null);
      return sent;
    },
    // Whatever is typed while the save is on its way stays.
    (sent) => setDraft((typed) => (typed === sent ? null : typed)),
  );

  return (
    <Form
      className="rounded-lg border bg-surface"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(names);
      }}
    >
      <div className="grid gap-4 p-4 sm:grid-cols-2 sm:p-6 lg:grid-cols-3">
        {warehousesUpTo(names.length).map(({ leadDays }, index) => (
          <TextField
            key={index}
            label={`Warehouse ${index + 1}`}
            hint={index === 0 ? "Ships in a day." : `Ships in ${leadDays} days. Leave it empty for none.`}
            maxLength={MAX_NAME_LENGTH}
            value={names[index]}
            onChange={({ target }) => setDraft(names.with(index, target.value))}
          />
        ))}
      </div>
      {importedAt !== null && importedAt === earlierImport && (
        <Notice tone="warning" className="mx-4 mb-4 sm:mx-6 sm:mb-6">
          The catalog was read before these names were saved. If its file has a stock column for each
          warehouse,{" "}
          <a href="#catalog" className="font-medium underline">
            import it again
          </a>
          .
        </Notice>
      )}
      <SaveBar label="Save warehouses" isChanged={draft !== null} save={save}>
        <Button
          disabled={names.length >= MAX_WAREHOUSES}
          focusableWhenDisabled
          onClick={() => setDraft([...names, ""])}
        >
          <Plus aria-hidden />
          Add a warehouse
        </Button>
      </SaveBar>
    </Form>
  );
}
