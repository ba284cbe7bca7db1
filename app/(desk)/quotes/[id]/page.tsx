import type { Metadata } from "next";
import { QuoteLoader } from "@/components/quote/quote-loader";

export const metadata: Metadata = { title: "Quote" };

export default async function QuotePage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <QuoteLoader key={id} id={id} />;
}
