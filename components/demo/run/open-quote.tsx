import { ArrowRight } from "lucide-react";
import { useQuote } from "@/components/quote/quote-context";
import { ButtonLink } from "@/components/ui/button";

export function OpenQuote() {
  const { id, number, status } = useQuote();
  const isComplete = status === "ready" || status === "needs_approval";
  return (
    <ButtonLink
      href={`/quotes/${id}`}
      variant={isComplete ? "accent" : "secondary"}
      // The second half of a double click on an answer may land here.
      onClick={(event) => event.detail > 1 && event.preventDefault()}
    >
      Open {number}
      <ArrowRight aria-hidden />
    </ButtonLink>
  );
}
