import { useMutation } from "@tanstack/react-query";
import { z } from "zod";
import { LIFETIMES, TokenDialog } from "@/components/accounts/new-token-dialog";
import { CustomerSelect } from "@/components/request/customer-select";
import { Field, TextField } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { ErrorNotice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import { useOrigin } from "@/components/ui/use-origin";
import { NewCustomerTokenBody } from "@/lib/contracts/customer-tokens";
import { createCustomerToken } from "@/lib/queries/customer-tokens";

const Fields = NewCustomerTokenBody.extend({ customerId: z.string().min(1, "Choose the customer") });

export function CustomerTokenDialog({ onClose }: { onClose: () => void }) {
  const { text, choice, errorOf, handleSubmit } = useCheckedForm(Fields, {
    defaultValues: { ...NewCustomerTokenBody.parse({}), name: "Purchasing agent", customerId: "" },
  });
  const mutation = useMutation({ mutationFn: createCustomerToken });
  const origin = useOrigin();

  if (mutation.data) {
    return (
      <TokenDialog token={mutation.data.token} onClose={onClose}>
        <p className="mt-4 text-muted">
          Give it to the customer, with the address of the sales agent’s card:
        </p>
        <code className="mt-2 block rounded-md bg-sunken p-3 font-mono text-xs break-all select-all">
          {origin}/api/a2a/sales/.well-known/agent-card.json
        </code>
      </TokenDialog>
    );
  }
  return (
    <FormDialog
      title="New token for a customer’s agent"
      description="Whoever has it can ask for quotes and place orders as that customer."
      onClose={onClose}
      onSubmit={handleSubmit((body) => mutation.mutate(body))}
      submit={{ busy: mutation.isPending, children: "Make the token" }}
    >
      <CustomerSelect noneLabel="Choose a customer" error={errorOf("customerId")} {...choice("customerId")} />
      <div className="mt-4 grid items-start gap-4 sm:grid-cols-[1fr_9rem]">
        <TextField label="Name" hint="What will use it." {...text("name")} maxLength={80} />
        <Field label="Lasts">
          <Select options={LIFETIMES} {...choice("days")} />
        </Field>
      </div>
      <ErrorNotice error={mutation.error} className="mt-4" />
    </FormDialog>
  );
}
