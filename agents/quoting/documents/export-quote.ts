import { loadBranding } from "@/lib/accounts/branding";
import type { Settings } from "@/lib/contracts/workspace";
import { isExportable, requireAllowed } from "../rules/allowed";
import type { QuoteState } from "../state";
import { documentOf } from "../views/offer-document";
import { downloadFormat, downloadResponse } from "./download";

/** The quote as it was sent, or else as a draft. */
export async function exportQuote(quote: QuoteState, settings: Settings, extension: string) {
  const format = downloadFormat(extension);
  requireAllowed(quote, "export", isExportable);
  return downloadResponse(await documentOf(quote, settings), format, await loadBranding(quote.workspaceId));
}
