import { config } from "@/lib/config/config";
import { seededRandom } from "../random";
import { SITE_SEED, type SupplierProfile, supplierProfile, TEMPERAMENTS } from "./profile";

/**
 * A supplier as this site plays it. One that a workspace has named may be the only source of an item, and have its floor
 * at its opening price, so it has one of the temperaments that move and never walk away.
 */
export function siteProfile(slug: string): SupplierProfile {
  const profile = supplierProfile(SITE_SEED, slug);
  if (config.suppliers.some((supplier) => supplier.slug === slug)) return profile;
  return { ...profile, temperament: seededRandom("temperament", slug).pick(TEMPERAMENTS.slice(0, 3)) };
}
