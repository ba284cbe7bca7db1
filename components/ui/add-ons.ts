import { skipToken, useQuery } from "@tanstack/react-query";
import { type ComponentType, createContext, use } from "react";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import type { NegotiationView } from "@/lib/contracts/quote";
import { useSession } from "@/lib/queries/session";

export type Page = { href: string; label: string };
export type ExampleLine = { sku: string; name: string; quantity: number };

/** Where the parts that a fork may delete join the pages. app/desk-layout.tsx lists the parts. */
export type PageAddOns = {
  /** Beside Quotes in the navigation, for daily work. */
  pages?: Page[];
  /** In the navigation's Workspace menu. */
  workspacePages?: Page[];
  /** In its Demo menu, which a team's desk goes without. */
  visitorPages?: Page[];
  footnote?: string;
  /** A few lines from the workspace's own catalog, for the pages' examples. Null if it has none. */
  loadExampleLines?: () => Promise<ExampleLine[] | null>;
  Banner?: ComponentType;
  QuoteHint?: ComponentType<{ catalog: string | null }>;
  QuotePanel?: ComponentType<{ events: readonly StreamedQuoteEvent[] }>;
  CallsPanel?: ComponentType;
  AwardFooter?: ComponentType<{ taskId: string; asked: NegotiationView["suppliers"] }>;
};

export const AddOnsContext = createContext<PageAddOns>({});

export const useAddOns = () => use(AddOnsContext);

export function useExampleLines(): ExampleLine[] | undefined {
  const [{ loadExampleLines }, session] = [useAddOns(), useSession()];
  const queryFn = (session && loadExampleLines) ?? skipToken;
  return useQuery({ queryKey: ["example-lines"], queryFn }).data ?? undefined;
}
