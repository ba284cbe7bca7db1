"use client";

import { TriangleAlert } from "lucide-react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/states";

export default function ErrorPage() {
  return (
    <main className="grid min-h-dvh place-items-center">
      <h1 className="sr-only">Error</h1>
      <EmptyState
        icon={TriangleAlert}
        title="This page could not be shown"
        action={<Button onClick={() => location.reload()}>Reload the page</Button>}
      >
        Everything you saved is on the server, and the agents carry on without the page.
      </EmptyState>
    </main>
  );
}
