import { config } from "@/lib/config/config";
import { db } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { resolveCatalog } from "../catalog-store";
import {
  type Business,
  type BusinessBody,
  type BusinessReply,
  nameKey,
  type SimulatedSupplier,
  vendorNamed,
} from "./contract";
import { changeBusiness } from "./stored";

const MAX_VENDORS = 200;
/** The workspace's row is read by every request. A quote that outlives this many changes finds its supplier gone. */
const MAX_FORMER_SUPPLIERS = 20;
const MAX_SLUG_LENGTH = 40;

/** The inspector and the map tell who is who by these names. */
const TAKEN_SLUGS = [...config.systems.map(({ slug }) => slug), "bigcommerce", "buyer", "sales"];

async function vendorsOf(workspaceId: string) {
  return db.$queryRaw<BusinessReply["vendors"]>`
    SELECT mode() WITHIN GROUP (ORDER BY data->>'vendor') AS name, count(*)::int AS "itemCount"
    FROM demo_item WHERE catalog = ${await resolveCatalog(workspaceId)} AND data ? 'vendor'
    GROUP BY upper(data->>'vendor') ORDER BY 2 DESC, 1 LIMIT ${MAX_VENDORS}`;
}

export async function describeBusiness(workspaceId: string, business: Business): Promise<BusinessReply> {
  const { warehouses, customers, suppliers } = business;
  return { warehouses, customers, suppliers, vendors: await vendorsOf(workspaceId) };
}

/** It shows in every call to the supplier, so it is made of the name. */
function slugFor(name: string, taken: string[]): string {
  const words = name
    .normalize("NFKD")
    .replaceAll(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const stem = words?.join("-").slice(0, MAX_SLUG_LENGTH).replace(/-$/, "") ?? "supplier";
  let slug = stem;
  for (let count = 2; taken.includes(slug); count++) slug = `${stem}-${count}`;
  return slug;
}

function replaceSuppliers(
  business: Business,
  wanted: NonNullable<BusinessBody["suppliers"]>,
  vendors: { name: string }[],
) {
  const known = [...business.suppliers, ...business.formerSuppliers];
  const suppliers: SimulatedSupplier[] = [];
  for (const { name, slug: renamed, vendor } of wanted) {
    const namesake = known.find((supplier) => nameKey(supplier.name) === nameKey(name));
    const before = business.suppliers.find(({ slug }) => slug === (renamed ?? namesake?.slug));
    if (renamed && !before)
      throw new ProblemError(
        "conflict",
        `There is no supplier "${renamed}" to rename. The list may have changed.`,
      );
    const slug =
      namesake?.slug ?? slugFor(name, [...TAKEN_SLUGS, ...[...known, ...suppliers].map((one) => one.slug)]);
    suppliers.push({
      slug,
      name,
      vendor: vendor === undefined ? (before?.vendor ?? vendorNamed(name, vendors)) : vendor,
      prices: before?.prices ?? null,
    });
  }
  const dropped = known.filter(({ slug }) => !suppliers.some((supplier) => supplier.slug === slug));
  return { suppliers, formerSuppliers: dropped.slice(0, MAX_FORMER_SUPPLIERS) };
}

export async function nameBusiness(workspaceId: string, { warehouses, suppliers }: BusinessBody) {
  if (suppliers?.length && !config.pricingAgent.builtIn)
    throw new ProblemError(
      "unprocessable",
      "The pricing agent runs elsewhere (PRICING_AGENT_URL), and would not know these suppliers. Name them in SUPPLIERS.",
    );
  const vendors = suppliers ? await vendorsOf(workspaceId) : [];
  return changeBusiness(workspaceId, (business) => ({
    ...(warehouses && { warehouses }),
    ...(suppliers && replaceSuppliers(business, suppliers, vendors)),
  }));
}
