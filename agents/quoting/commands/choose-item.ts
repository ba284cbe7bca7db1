import type { CatalogItem } from "@/lib/contracts/catalog";
import type { Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import { connectSystems } from "@/lib/systems/connect";
import { itemMatch } from "../lines/item-match";
import { recallUnits, rememberItem } from "../lines/memory";
import type { Line, QuoteState } from "../state";

export type FindItem = (sku: string) => CatalogItem;

/** May page the catalog over MCP, so a command gets this before it takes the quote's lock. */
export async function itemFinder({ workspaceId, catalog }: QuoteState, isNeeded: boolean): Promise<FindItem> {
  const index = isNeeded ? await loadCatalogIndex(connectSystems(workspaceId), catalog) : null;
  return (sku) => {
    const item = index?.find(sku);
    if (item) return item;
    throw new ProblemError("unprocessable", `There is no item "${sku}" in this quote's catalog.`);
  };
}

/** A price or a discount given for one item does not carry over to another. A line in question keeps its discount. */
export function setMatch(line: Line, match: Line["match"]): void {
  const isSettling = (line.match?.kind ?? "unclear") === "unclear" && match?.kind !== "no_bid";
  Object.assign(line, {
    match,
    repPrice: null,
    discountPercent: isSettling ? line.discountPercent : 0,
    substitute: false,
  } satisfies Partial<Line>);
}

export async function setItem(
  tx: Tx,
  quote: QuoteState,
  line: Line,
  item: CatalogItem,
  method: "rep" | "buyer",
) {
  const chosen = { item, method, customerPartNumber: null };
  setMatch(line, itemMatch(line, chosen, await recallUnits(quote, [line], tx)));
}

/**
 * Settling or correcting what the customer's words mean is remembered, with its label if it is a substitute.
 * Offering something else for words that were clear is not.
 */
export async function chooseItem(
  tx: Tx,
  quote: QuoteState,
  line: Line,
  item: CatalogItem,
  isSubstitute?: boolean,
) {
  const was = line.match;
  if (was?.kind !== "item" || was.item.sku !== item.sku) await setItem(tx, quote, line, item, "rep");
  line.substitute = isSubstitute ?? line.substitute;
  const settlesWording =
    was?.kind === "unclear" || (was?.kind === "item" && ["remembered", "rep"].includes(was.method));
  if (settlesWording && line.remember) await rememberItem(tx, quote, line, item.sku);
}
