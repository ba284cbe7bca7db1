import type { Metadata } from "next";
import { Suspense } from "react";
import { QuoteListScreen } from "@/components/quote-list/quote-list-screen";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "Quotes" };

export default function QuotesPage() {
  return (
    <>
      <PageHeader title="Quotes" />
      <Suspense>
        <QuoteListScreen />
      </Suspense>
    </>
  );
}
