import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Checkbox, Field, TextField } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { ErrorNotice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import { NewTokenBody } from "@/lib/contracts/accounts";
import { createToken } from "@/lib/queries/accounts";

export const LIFETIMES = [7, 30, 90, 365].map((value) => ({ value, label: `${value} days` }));

type TokenDialogProps = { token: string; onClose: () => void; children?: ReactNode };

export function TokenDialog({ token, onClose, children }: TokenDialogProps) {
  return (
    <Dialog title="Your new token" description="Copy it now. It is not shown again." onClose={onClose}>
      <code className="block rounded-md bg-sunken p-3 font-mono text-xs break-all select-all">{token}</code>
      {children}
      <DialogActions>
        <CopyButton text={token} label="Copy" />
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function NewTokenDialog({ onClose }: { onClose: () => void }) {
  const { text, choice, getValues, handleSubmit } = useCheckedForm(NewTokenBody, {
    defaultValues: { ...NewTokenBody.parse({}), name: "" },
  });
  const mutation = useMutation({ mutationFn: createToken });

  if (mutation.data) return <TokenDialog token={mutation.data.token} onClose={onClose} />;
  return (
    <FormDialog
      title="New API token"
      description="It acts as you, with whichever role you have at the time."
      onClose={onClose}
      onSubmit={handleSubmit((body) => mutation.mutate(body))}
      submit={{ busy: mutation.isPending, children: "Make the token" }}
    >
      <div className="mb-4 grid items-start gap-4 sm:grid-cols-[1fr_9rem]">
        <TextField label="Name" hint="What will use it." {...text("name")} maxLength={80} />
        <Field label="Lasts">
          <Select options={LIFETIMES} {...choice("days")} />
        </Field>
      </div>
      <Checkbox checked={getValues("readOnly")} onCheckedChange={choice("readOnly").onChange}>
        Read only
      </Checkbox>
      <ErrorNotice error={mutation.error} className="mt-4" />
    </FormDialog>
  );
}
