import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { db, transaction, type Tx } from "@/lib/platform/db/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import { ToolError } from "@/lib/platform/mcp/errors";
import { singleton } from "@/lib/platform/process/singleton";
import { takeTurns } from "@/lib/platform/process/take-turns";
import { demoCatalog } from "./data/demo-catalog";
import { pageFrom, type PageQuery } from "./paging";
import { itemsVersion } from "./sandbox";
import { StoredItem } from "./stored-item";

/** Short enough that other requests get their turn on the embedded database's one connection. */
export const BATCH_SIZE = 1000;

/** The id of a version, or of a sandbox of one, that this workspace may read. Without `version`, its current one. */
export async function resolveCatalog(workspaceId: string, version?: string): Promise<string> {
  if (version === undefined) {
    const pointer = await db.catalogPointer.findUnique({ where: { workspaceId } });
    return pointer?.current ?? demoCatalog().id;
  }
  if (itemsVersion(version) === demoCatalog().id) return version;
  const isReadable = await db.catalogVersion.count({
    where: {
      id: itemsVersion(version),
      finished: true,
      itemCount: { gt: 0 },
      OR: [{ workspaceId }, { workspaceId: null }],
    },
  });
  if (!isReadable) throw new ToolError("not_found", `There is no catalog version "${version}".`);
  return version;
}

export async function currentCatalog(workspaceId: string) {
  return db.catalogVersion.findUniqueOrThrow({ where: { id: await resolveCatalog(workspaceId) } });
}

/** A version never changes, and one quote asks for the same items a dozen times. */
const recentItems = singleton("recent-items", () => new LRUCache<string, StoredItem>({ max: 5000 }));

/** An unknown SKU is left out. */
export async function findItems(version: string, skus: readonly string[]): Promise<Map<string, StoredItem>> {
  const catalog = itemsVersion(version);
  const items = skus.flatMap((sku) => recentItems.get(`${catalog} ${sku}`) ?? []);
  const found = new Map(items.map((item) => [item.sku, item]));
  const missing = skus.filter((sku) => !found.has(sku));
  if (missing.length === 0) return found;

  const rows = await db.$queryRaw<{ data: unknown }[]>`
    SELECT data FROM demo_item WHERE catalog = ${catalog} AND sku = ANY(${missing}::text[])`;
  for (const item of rows.map(({ data }) => StoredItem.parse(data))) {
    found.set(item.sku, item);
    recentItems.set(`${catalog} ${item.sku}`, item);
  }
  return found;
}

/** Finds items by SKU, or else by a maker's number that only one has, in any letter case. */
export async function findByCodes(version: string, codes: readonly string[]) {
  const wanted = [...new Set(codes)];
  const rows = await db.$queryRaw<{ data: unknown }[]>`
    WITH wanted AS (SELECT upper(unnest(${wanted}::text[])) AS code)
    SELECT data FROM demo_item WHERE catalog = ${itemsVersion(version)}
      AND (upper(sku) IN (SELECT code FROM wanted) OR upper(data->>'mpn') IN (SELECT code FROM wanted))`;
  const [bySku, byMpn] = [new Map<string, StoredItem>(), new Map<string, StoredItem | undefined>()];
  const giveWay = takeTurns();
  for (const { data } of rows) {
    const item = StoredItem.parse(data);
    const mpn = item.mpn?.toUpperCase();
    bySku.set(item.sku.toUpperCase(), item);
    if (mpn) byMpn.set(mpn, byMpn.has(mpn) ? undefined : item);
    await giveWay();
  }
  return (code: string) => bySku.get(code.toUpperCase()) ?? byMpn.get(code.toUpperCase());
}

/** In SKU order. Each word of `search` must be somewhere in the SKU or the name. */
export async function pageItems(
  version: string,
  { cursor = "", limit, search = "", skus }: PageQuery & { search?: string; skus?: readonly string[] },
) {
  const patterns = search.match(/\S+/g)?.map((word) => `%${word.replaceAll(/[\\%_]/g, "\\$&")}%`);
  const rows = await db.$queryRaw<{ data: unknown }[]>`
    SELECT data FROM demo_item WHERE catalog = ${itemsVersion(version)} AND sku > ${cursor}
      ${skus ? Prisma.sql`AND sku = ANY(${skus}::text[])` : Prisma.empty}
      ${patterns ? Prisma.sql`AND sku || ' ' || name ILIKE ALL(${patterns}::text[])` : Prisma.empty}
    ORDER BY sku LIMIT ${limit + 1}`;
  const items = rows.map(({ data }) => StoredItem.parse(data));
  return pageFrom(items, limit, (item) => item.sku);
}

/** SKUs must be unique within the version. */
export async function writeItems(version: string, items: readonly StoredItem[], client: Tx = db) {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    await client.$executeRaw`
      INSERT INTO demo_item (catalog, sku, name, data)
      SELECT ${version}, item->>'sku', item->>'name', item
      FROM jsonb_array_elements(${JSON.stringify(items.slice(start, start + BATCH_SIZE))}::jsonb) AS item`;
  }
}

/** Nobody can read the new version until it is published. */
export async function startCatalog(workspaceId: string, name: string, itemCount: number): Promise<string> {
  const id = `import-${randomUUID()}`;
  await db.catalogVersion.create({ data: { id, workspaceId, name, itemCount } });
  return id;
}

/** Leaves nothing to redo. `alongside` commits with the switch, or not at all. */
export async function publishCatalog(
  workspaceId: string,
  version: string,
  alongside?: (tx: Tx) => Promise<void>,
): Promise<void> {
  await transaction(async (tx) => {
    await tx.catalogVersion.update({
      where: { id: version, workspaceId, finished: false },
      data: { finished: true },
    });
    await tx.$executeRaw`
      INSERT INTO demo_catalog_pointer AS old ("workspaceId", current) VALUES (${workspaceId}, ${version})
      ON CONFLICT ("workspaceId") DO UPDATE SET current = excluded.current, previous = old.current, undone = '[]'`;
    await alongside?.(tx);
  });
}

/** Leaves a published version alone, since a quote may name it. */
export async function discardCatalog(version: string): Promise<void> {
  await db.catalogVersion.deleteMany({ where: { id: version, finished: false } });
}

/** One transaction: a kill leaves nothing half seeded, and a second replica waits on the first one's row. */
export async function seedDemoCatalog(): Promise<void> {
  const { id, name, items } = demoCatalog();
  await transaction(async (tx) => {
    const { count } = await tx.catalogVersion.createMany({
      data: { id, name, itemCount: items.length, finished: true },
      skipDuplicates: true,
    });
    if (count > 0) await writeItems(id, items, tx);
  });
}
