import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Field, Textarea } from "@/components/ui/field";
import { CommandForm } from "../editing/command-form";
import { useActionCommand } from "../editing/use-revisioned-command";

export function SendBackDialog({ onClose }: { onClose: () => void }) {
  const [reason, setReason] = useState("");
  const sendBack = useActionCommand("send-back", onClose);

  return (
    <Dialog title="Send back to the rep" onClose={onClose}>
      <CommandForm
        command={sendBack}
        submitLabel="Send back"
        onSubmit={() => sendBack.run({ reason })}
        onCancel={onClose}
      >
        <Field label="What should change?" className="col-span-full">
          <Textarea
            required
            maxLength={2000}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
        </Field>
      </CommandForm>
    </Dialog>
  );
}
