import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { useQuote, useQuoteFormat } from "../quote-context";
import { CommandForm } from "./command-form";
import { useEditCommand } from "./use-revisioned-command";

export function NoBidDialog({ onClose }: { onClose: () => void }) {
  const { questions } = useQuote();
  const { count } = useQuoteFormat();
  const edit = useEditCommand(onClose);
  const [lineIds] = useState(questions.flatMap(({ lineId }) => lineId ?? []));
  const save = () => edit.run({ changes: lineIds.map((lineId) => ({ op: "no_bid", lineId })) });

  return (
    <Dialog title={`No bid on ${count(lineIds.length, "unclear line")}?`} onClose={onClose}>
      <CommandForm command={edit} submitLabel="No bid on all" onSubmit={save} onCancel={onClose}>
        <p className="col-span-full text-muted">
          The buyer sees them listed as not quoted. You can still give any of them an item later.
        </p>
      </CommandForm>
    </Dialog>
  );
}
