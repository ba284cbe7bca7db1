import { config, type SystemAddress } from "@/lib/config/config";
import type { OwnBusiness, OwnSupplier } from "@/lib/contracts/workspace";

export const supplierPath = (slug: string) => `/api/mcp/suppliers/${slug}`;

function addressOf({ slug, name }: OwnSupplier): SystemAddress {
  const audience = supplierPath(slug);
  return { slug, name, audience, url: config.internalUrl + audience, builtIn: true, settingsPrefix: "" };
}

/** Whom to ask. A workspace's own suppliers take the place of the configured ones that this server serves. */
export function suppliersFor(own: readonly OwnSupplier[] = []): SystemAddress[] {
  if (own.length === 0) return config.suppliers;
  return [...own.map(addressOf), ...config.suppliers.filter(({ builtIn }) => !builtIn)];
}

/** All that a workspace's quotes may still be dealing with. */
export function knownSuppliers(business?: OwnBusiness): SystemAddress[] {
  const own = business ? [...business.suppliers, ...business.formerSuppliers] : [];
  return [...own.map(addressOf), ...config.suppliers];
}
