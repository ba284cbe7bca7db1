import { STORE_QUOTE_STATUS as STATUS, type StoreQuoteWrite } from "@/lib/contracts/store";
import { lineAmount, minorUnitPlaces, sum, toAmount, writtenPlaces } from "@/lib/domain/money";
import { ToolError } from "@/lib/platform/mcp/errors";
import { shorten } from "@/lib/platform/process/text";
import { findItems, resolveCatalog } from "../catalog-store";
import { findAccount } from "../netsuite/accounts";

type Line = StoreQuoteWrite["lines"][number];

const OPEN_STATUSES: number[] = [STATUS.new, STATUS.inProcess, STATUS.updatedByCustomer];
export const isOpenStatus = (status: number) => OPEN_STATUSES.includes(status);

/** Names the first line that breaks the rule, and counts the others. */
function lineFault(rule: string, lines: Line[], breaksIt: (line: Line) => boolean): string[] {
  const [first, ...others] = lines.filter(breaksIt);
  if (!first) return [];
  const name = first.sku ?? shorten(first.name.split("\n")[0] ?? "", 80);
  return [
    `${rule}, unlike ${first.quantity} × “${name}”${others.length > 0 ? ` and ${others.length} more` : ""}.`,
  ];
}

function totalFault({ lines, shipping, total, currency }: StoreQuoteWrite): string[] {
  if (!/^[a-z]{3}$/i.test(currency)) return [`"${currency}" is not a currency code.`];
  const places = Math.max(minorUnitPlaces(currency), writtenPlaces(total));
  const amounts = lines.map(({ offeredPrice, quantity }) => lineAmount(offeredPrice, quantity, places));
  const due = sum([...amounts, shipping ?? 0]);
  return due.eq(total)
    ? []
    : [`The total is ${total}, but the lines and shipping come to ${toAmount(due, places)}.`];
}

async function referenceFaults(workspaceId: string, { catalog, customerId, lines }: StoreQuoteWrite) {
  const version = await resolveCatalog(workspaceId, catalog);
  await findAccount(workspaceId, customerId, version);
  const products = await findItems(
    version,
    lines.flatMap(({ sku }) => sku ?? []),
  );
  return lineFault(
    "Each line must be a catalog product",
    lines,
    ({ sku }) => sku === null || !products.has(sku),
  );
}

/** Why B2B Edition would not take these contents. A withdrawal stands whatever they are, so nothing is thrown. */
export async function faultsIn(workspaceId: string, quote: StoreQuoteWrite): Promise<string[]> {
  const unknown = await referenceFaults(workspaceId, quote).catch((error: unknown) => {
    if (error instanceof ToolError) return [error.message];
    throw error;
  });
  return [
    ...(quote.contact ? [] : ["A quote needs a contact with a name and an e-mail address."]),
    ...unknown,
    ...lineFault("Each quantity must be whole", quote.lines, ({ quantity }) => !Number.isInteger(quantity)),
    ...totalFault(quote),
  ];
}
