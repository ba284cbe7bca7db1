import { type ComponentType, createContext, use } from "react";
import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import type { NegotiationView } from "@/lib/contracts/quote";

export type Page = { href: string; label: string };

/** Where the parts that a fork may delete join the pages. app/desk-layout.tsx lists the parts. */
export type PageAddOns = {
  /** Beside Quotes in the navigation, for daily work. */
  pages?: Page[];
  /** In the navigation's Workspace menu. */
  workspacePages?: Page[];
  /** In its Demo menu, which a team's desk goes without. */
  visitorPages?: Page[];
  footnote?: string;
  Banner?: ComponentType;
  QuoteHint?: ComponentType<{ catalog: string | null }>;
  QuotePanel?: ComponentType<{ events: readonly StreamedQuoteEvent[] }>;
  CallsPanel?: ComponentType;
  AwardFooter?: ComponentType<{ taskId: string; asked: NegotiationView["suppliers"] }>;
};

export const AddOnsContext = createContext<PageAddOns>({});

export const useAddOns = () => use(AddOnsContext);
