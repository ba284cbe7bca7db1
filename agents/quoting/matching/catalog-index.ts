import { setImmediate } from "node:timers/promises";
import type { CatalogItem } from "@/lib/contracts/catalog";
import type { CustomerPart, Match, Wanted } from "./match";

export type { Match };

export type CatalogIndex = {
  size: number;
  find(sku: string): CatalogItem | undefined;
  match(wanted: Wanted, customerParts?: readonly CustomerPart[]): Match;
  search(text: string, limit: number): CatalogItem[];
};

const squeeze = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]+|\d+/g) ?? [];

export async function buildCatalogIndex(items: readonly CatalogItem[]): Promise<CatalogIndex> {
  const bySku = new Map(items.map((item) => [item.sku, item]));
  const entries: { item: CatalogItem; words: string[] }[] = [];
  for (const item of items) {
    if (entries.push({ item, words: wordsOf(`${item.sku} ${item.name}`) }) % 1000 === 0) await setImmediate();
  }
  const search = (text: string, limit: number) => {
    const words = wordsOf(text);
    return entries
      .map((entry) => ({ ...entry, shared: words.filter((word) => entry.words.includes(word)).length }))
      .filter(({ shared }) => shared > 0)
      .sort((a, b) => b.shared - a.shared)
      .slice(0, limit)
      .map(({ item }) => item);
  };
  return {
    size: items.length,
    find: (sku) => bySku.get(sku),
    search,
    match({ description, partNumbers }, customerParts = []) {
      const codes = [...partNumbers, description, ...description.split(/\s+/)].map(squeeze);
      const part = customerParts.find(({ partNumber }) => codes.includes(squeeze(partNumber)));
      const ours = items.find(({ sku }) => sku === part?.sku || codes.includes(squeeze(sku)));
      const item = ours ?? items.find(({ mpn }) => mpn && codes.includes(squeeze(mpn)));
      const method = part ? "customer_part" : ours ? "sku" : "mpn";
      return {
        accepted: item ? { item, method, customerPartNumber: part?.partNumber ?? null } : null,
        candidates: (item ? [item] : search(description, 10)).map((item) => ({ item, difference: null })),
      };
    },
  };
}
