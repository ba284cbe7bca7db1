import type { Workspace } from "@/lib/accounts/workspaces";
import type { Customer } from "@/lib/contracts/customer";
import { dateIn } from "@/lib/domain/calendar";
import { creditBlocks } from "@/lib/domain/credit";
import { db } from "@/lib/platform/db/client";
import { readRequest } from "@/lib/reading/read-request";
import { baseQuantityOf } from "@/lib/reading/words/drafts";
import { businessOf, hasOwnBusiness } from "@/lib/simulators/business/stored";
import { resolveCatalog } from "@/lib/simulators/catalog-store";
import { loadCatalogIndex } from "@/lib/systems/catalog-cache";
import { connectSystems } from "@/lib/systems/connect";
import { listAllCustomers } from "@/lib/systems/customers";
import { loadPlace, type Place } from "../place";
import { composeRequest } from "./compose-request";

const NO_REQUEST = { text: null, customerId: null };

/** Each line is tried on the desk's own reader and matcher. Null if the catalog has no priced item. */
export async function suggestRequest(workspace: Workspace, customer: Customer | null) {
  const { id, settings } = workspace;
  const { locale, timeZone, vocabulary } = settings;
  const systems = connectSystems(id);
  const catalog = await resolveCatalog(id);
  const index = (await loadCatalogIndex(systems, catalog)).knowing(vocabulary, customer?.partNumbers);

  async function read(words: string) {
    const context = { today: dateIn(timeZone), locale, catalog: index };
    const reading = await readRequest({ text: `1. ${words}` }, context).catch(() => null);
    const [line, ...more] = reading?.lines ?? [];
    if (!line || line.doubt || more.length > 0) return null;
    const { accepted, plausible, candidates } = index.match(line);
    const item = accepted?.item ?? (plausible && candidates.length > 1 ? candidates[0]?.item : undefined);
    return { sku: item?.sku, quantity: baseQuantityOf(item ?? null, line), isUnclear: !accepted };
  }
  return composeRequest({ workspace, catalog, customer, read });
}

/** A request from the workspace's catalog, by one of its own customers if it has any who may order. */
export async function writeOwnRequest(workspace: Workspace) {
  const { customers } = businessOf(workspace);
  const own = customers ? (await listAllCustomers(connectSystems(workspace.id), null)).customers : [];
  const mayOrder = own.filter(({ credit }) => !creditBlocks(credit, "0"));
  const customer = mayOrder.find(({ partNumbers }) => partNumbers.length > 0) ?? mayOrder[0] ?? null;
  return { text: await suggestRequest(workspace, customer), customerId: customer?.id ?? null };
}

/**
 * The demo's request has the demo's customer, goods and currency. So a workspace with a business of its own is given
 * one from its catalog, afresh until the run starts, unless the presenter has saved one.
 */
export async function withFittingRequest(workspace: Workspace, place: Place): Promise<Place> {
  const hasBusiness = hasOwnBusiness(workspace);
  if (place.quoteId || !(place.isWritten || (hasBusiness && place.text === null))) return place;

  const { text, customerId } = hasBusiness ? await writeOwnRequest(workspace) : NO_REQUEST;
  if (text === place.text && customerId === place.customerId) return place;
  const request = { text, customerId, isWritten: text !== null };
  const { workspaceId, version } = place;
  await db.walkthrough.updateMany({ where: { workspaceId, version, quoteId: null }, data: request });
  return loadPlace(workspaceId);
}
