import { expect, test, vi } from "vitest";
import { catalogItem } from "../support/catalog-item";

vi.stubEnv("MAX_CATALOG_ROWS", "11000");
const { loadCatalogIndex } = await import("@/lib/systems/catalog-cache");

const pagedThrough: string[] = [];
const systems: any = {
  async erp(_tool, { catalog, limit }) {
    if (limit === 1) return { items: [], nextCursor: null };
    pagedThrough.push(catalog);
    const length = catalog === "small" ? 10 : 11_000;
    return { items: Array.from({ length }, (_, at) => catalogItem(`B${at}`, "Bolt")), nextCursor: null };
  },
};

async function builtFor(...catalogs: string[]) {
  for (const catalog of catalogs) await loadCatalogIndex(systems, catalog);
  return pagedThrough.splice(0);
}

test("two of the largest catalogs stay indexed, and a third evicts the older, but no small one", async () => {
  expect(await builtFor("small", "one", "two", "one", "two")).toEqual(["small", "one", "two"]);
  expect(await builtFor("three", "two", "small")).toEqual(["three"]);
  await Promise.all([1, 2].map(() => loadCatalogIndex(systems, "one")));
  expect(pagedThrough).toEqual(["one"]);
});

test.each([
  ["its first call", 1],
  ["a page", 1000],
])(
  "a workspace whose ERP hangs at %s holds up no other that shares the catalog",
  async (catalog, hangsAt) => {
    const onHang = vi.fn<() => Promise<never>>(() => new Promise(() => {}));
    const erp = async () => ({ items: [catalogItem("B", "Bolt")], nextCursor: null });
    const stuck: any = {
      erpAccount: "stuck",
      erp: (_tool, { limit }) => (limit === hangsAt ? onHang() : erp()),
    };
    const other: any = { erpAccount: "other", erp };
    void loadCatalogIndex(stuck, catalog);
    await vi.waitFor(() => expect(onHang).toHaveBeenCalled());

    const index = await loadCatalogIndex(other, catalog);
    expect(index.size).toBe(1);
    expect(await loadCatalogIndex(stuck, catalog)).toBe(index);
  },
);
