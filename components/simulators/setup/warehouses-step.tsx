import { Plus } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Form, TextField } from "@/components/ui/field";
import { MAX_NAME_LENGTH } from "@/lib/simulators/business/contract";
import { MAX_WAREHOUSES, warehousesUpTo } from "@/lib/simulators/warehouses";
import { useSimulatorChange } from "../catalog/use-import";
import { saveNames } from "./requests";
import { SaveBar } from "./save-bar";

export function WarehousesStep({ saved }: { saved: string[] }) {
  const [draft, setDraft] = useState<string[] | null>(null);
  const names = draft ?? (saved.length > 0 ? saved : ["", ""]);
  const save = useSimulatorChange(
    async (sent: string[]) => {
      await saveNames({ warehouses: sent.filter((name) => name.trim()) });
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
