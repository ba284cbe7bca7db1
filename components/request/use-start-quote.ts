import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useRef, useTransition } from "react";
import { createQuote, type NewQuote } from "@/lib/queries/quotes";

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const isSame = (a: NewQuote, b: NewQuote) => a.file === b.file && JSON.stringify(a) === JSON.stringify(b);

/** Makes a quote and opens it. The same input keeps its key, so a double click or a retry makes no second quote. */
export function useStartQuote() {
  const router = useRouter();
  const [opening, open] = useTransition();
  const attempt = useRef<{ input: NewQuote; key: string }>(null);

  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: (input: NewQuote) => {
      if (!attempt.current || !isSame(attempt.current.input, input))
        attempt.current = { input, key: newKey() };
      return createQuote(input, attempt.current.key);
    },
  });

  return {
    start: (input: NewQuote) =>
      mutate(input, { onSuccess: (id) => open(() => router.push(`/quotes/${id}`)) }),
    starting: isPending || opening ? variables : undefined,
    error,
  };
}
