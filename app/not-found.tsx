import { FileQuestion } from "lucide-react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/states";

export default function NotFound() {
  return (
    <main className="grid min-h-dvh place-items-center">
      <h1 className="sr-only">Page not found</h1>
      <EmptyState
        icon={FileQuestion}
        title="There is no page here"
        action={<ButtonLink href="/">Go to the front page</ButtonLink>}
      >
        Check the address for a missing or extra character.
      </EmptyState>
    </main>
  );
}
