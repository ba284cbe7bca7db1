import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { readTypedNumber } from "../editing/typed-number";
import { useQuoteFormat } from "../quote-context";

type TypedAnswerProps = {
  kind: "quantity" | "price";
  unit?: string | null;
  busy: boolean;
  onSubmit: (value: string) => void;
};

export function TypedAnswer({ kind, unit, busy, onSubmit }: TypedAnswerProps) {
  const { locale } = useQuoteFormat();
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();

  function submit() {
    // The server reads a quantity as it reads a request, with its unit. A price goes as a decimal string.
    const value = kind === "quantity" ? typed.trim() : readTypedNumber(typed, locale);
    setError(value ? undefined : "Enter a number.");
    if (value) onSubmit(value);
  }

  return (
    <form
      className="flex items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Field
        label={kind === "quantity" ? "Quantity" : "Unit price"}
        hint={unit && `Unit: ${unit}`}
        error={error}
        className="w-48"
      >
        <Input maxLength={100} value={typed} onChange={(event) => setTyped(event.target.value)} />
      </Field>
      <Button type="submit" variant="primary" busy={busy} className="mt-5.5">
        Use this {kind}
      </Button>
    </form>
  );
}
