import type { Metadata } from "next";
import { Suspense } from "react";
import { ResultsScreen } from "@/components/results/results-screen";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "Results" };

export default function ResultsPage() {
  return (
    <>
      <PageHeader title="Results" description="Measured on every quote in this workspace, sent or not." />
      <Suspense>
        <ResultsScreen />
      </Suspense>
    </>
  );
}
