"use client";

import { useQuery } from "@tanstack/react-query";
import { FileQuestion } from "lucide-react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState, ErrorState, LoadingState, Skeleton } from "@/components/ui/states";
import { quoteQuery } from "@/lib/queries/quotes";
import { RequestError } from "@/lib/queries/request";
import { Editors } from "./editing/editors";
import { DraftsProvider } from "./lines/drafts";
import { DraftsBar } from "./lines/drafts-bar";
import { QuoteContext } from "./quote-context";
import { QuoteScreen } from "./quote-screen";

export function QuoteLoader({ id }: { id: string }) {
  const { data: quote, error, refetch } = useQuery(quoteQuery(id));

  if (quote) {
    return (
      <QuoteContext value={quote}>
        <Editors>
          <DraftsProvider quoteId={id}>
            <QuoteScreen />
            <DraftsBar />
          </DraftsProvider>
        </Editors>
      </QuoteContext>
    );
  }
  if (error instanceof RequestError && error.status === 404) {
    return (
      <EmptyState
        icon={FileQuestion}
        title="This quote is not in your workspace"
        action={<ButtonLink href="/quotes">See your quotes</ButtonLink>}
      >
        A quote opens only in the browser that made it. To show one to someone else, send it and share the
        buyer’s link.
      </EmptyState>
    );
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <div className="flex flex-col gap-4">
      <Skeleton className="h-8 w-64" />
      <Skeleton className="h-44 w-full" />
      <LoadingState label="Loading the quote" rows={6} />
    </div>
  );
}
