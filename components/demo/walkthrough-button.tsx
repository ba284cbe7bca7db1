"use client";

import { ArrowRight } from "lucide-react";
import { useStartQuote } from "@/components/request/use-start-quote";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";

export function WalkthroughButton() {
  const { start, starting, error } = useStartQuote();
  return (
    <div className="mt-6 flex flex-wrap items-center gap-x-4 gap-y-2">
      <Button
        variant="accent"
        size="large"
        busy={starting !== undefined}
        onClick={() => start({ scenario: "walkthrough" })}
      >
        Run the walkthrough
        <ArrowRight aria-hidden />
      </Button>
      <p className="text-muted">A live run. No sign-up.</p>
      <ErrorNotice error={error} className="w-full" />
    </div>
  );
}
