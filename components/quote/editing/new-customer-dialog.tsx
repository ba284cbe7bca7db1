import { useMutation, useQuery } from "@tanstack/react-query";
import { z } from "zod";
import { Button } from "@/components/ui/button";
import { Field, TextareaField, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { useCheckedForm } from "@/components/ui/use-checked-form";
import { type Customer, CustomerDetails, namesakes } from "@/lib/contracts/customer";
import { addCustomer, customersQuery } from "@/lib/queries/customers";
import { useQuote } from "../quote-context";
import { CommandDialog } from "./command-dialog";

const TypedCustomer = CustomerDetails.extend({
  name: z.string().trim().min(1, "Enter the company’s name.").pipe(CustomerDetails.shape.name),
  email: z.string().trim().pipe(CustomerDetails.shape.email.unwrap()),
});

const NAME_TAKEN = "There is already a customer of this name. Use them, or change the name.";

const asOptions = (names: string[] = []) => names.map((name) => ({ value: name, label: name }));

type NewCustomerDialogProps = { onChosen: (id: string) => void; onClose: () => void };

export function NewCustomerDialog({ onChosen, onClose }: NewCustomerDialogProps) {
  const { request, customer } = useQuote();
  // A sender who is already the quote's customer is not the one being added.
  const sender = customer ? null : request.sender;
  const { data: choices, isLoading } = useQuery(customersQuery);
  const values = {
    name: sender?.company ?? "",
    contact: sender?.contact ?? "",
    email: sender?.email ?? "",
    shipTo: "",
    priceLevel: choices?.priceLevels[0] ?? "",
    terms: choices?.terms[0] ?? "",
  };
  const { text, choice, errorOf, getValues, handleSubmit } = useCheckedForm(TypedCustomer, { values });
  const { mutate, isPending, error } = useMutation({ mutationFn: addCustomer, onSuccess: choose });
  // While it is being added, the new customer is its own namesake.
  const [existing] = isPending ? [] : namesakes(choices?.customers ?? [], getValues("name"));

  function choose({ id }: Customer) {
    onChosen(id);
    onClose();
  }

  const save = handleSubmit((details) => !existing && !isPending && mutate(details));

  return (
    <CommandDialog
      title="New customer"
      description="The customer is added to NetSuite."
      onClose={onClose}
      // The price level and terms come with the list of customers.
      command={{ isPending: isPending || isLoading, error: existing ? null : error }}
      submitLabel="Add customer"
      onSubmit={save}
    >
      <TextField label="Company" {...text("name")} {...(existing && { error: NAME_TAKEN })} maxLength={200} />
      {existing && (
        <Notice
          action={
            <Button variant="primary" onClick={() => choose(existing)}>
              Use this customer
            </Button>
          }
        >
          <p className="font-medium text-ink">{existing.name}</p>
          <p className="text-xs">
            {[existing.contact, existing.email, existing.terms].filter(Boolean).join(" · ")}
          </p>
        </Notice>
      )}
      <TextField label="Contact" {...text("contact")} maxLength={200} className="sm:col-span-3" />
      <TextField label="E-mail" {...text("email")} inputMode="email" className="sm:col-span-3" />
      <TextareaField label="Ship to" {...text("shipTo")} maxLength={500} />
      <Field label="Price level" error={errorOf("priceLevel")} className="col-span-3">
        <Select options={asOptions(choices?.priceLevels)} {...choice("priceLevel")} />
      </Field>
      <Field label="Terms" error={errorOf("terms")} className="col-span-3">
        <Select options={asOptions(choices?.terms)} {...choice("terms")} />
      </Field>
    </CommandDialog>
  );
}
