import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { useState } from "react";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { UnreadableCustomer } from "@/lib/contracts/customer";
import { customersQuery } from "@/lib/queries/customers";
import { useSession } from "@/lib/queries/session";

/** A longer list is searched. */
const FEW_CUSTOMERS = 40;
const SearchSelect = dynamic(async () => (await import("@/components/ui/search-select")).SearchSelect, {
  loading: () => null,
});

type CustomerSelectProps = {
  /** Empty for none. */
  value: string;
  onChange: (customerId: string) => void;
  noneLabel: string;
  error?: string;
};

function leftOut([first, ...others]: UnreadableCustomer[]) {
  if (!first) return null;
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  return `Not listed, because the ERP’s record cannot be read: ${first.name || first.id || "a customer with no name"}${more}.`;
}

export function CustomerSelect({ value, onChange, noneLabel, error: refusal }: CustomerSelectProps) {
  // Listing customers takes a workspace, and a visitor who only looks gets none.
  const [opened, setOpened] = useState(false);
  const session = useSession();
  const { data, error } = useQuery({ ...customersQuery, enabled: opened || Boolean(session) });
  const customers = data?.customers.map(({ id, name }) => ({ value: id, label: name }));
  const meanwhile = value ? [{ value, label: "Loading…" }] : [];
  const options = [{ value: "", label: noneLabel }, ...(customers ?? meanwhile)];

  return (
    <Field
      label="Customer"
      hint={leftOut(data?.unreadable ?? [])}
      error={error?.message ?? refusal}
      className="grow"
    >
      {options.length > FEW_CUSTOMERS ? (
        <SearchSelect options={options} value={value} onChange={onChange} />
      ) : (
        <Select options={options} value={value} onChange={onChange} onOpen={() => setOpened(true)} />
      )}
    </Field>
  );
}
