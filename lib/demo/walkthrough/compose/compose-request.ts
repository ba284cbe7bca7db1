import type { Workspace } from "@/lib/accounts/workspaces";
import type { Customer } from "@/lib/contracts/customer";
import { pageItems } from "@/lib/simulators/catalog-store";
import type { StoredItem } from "@/lib/simulators/stored-item";
import { termsFor } from "@/lib/simulators/suppliers/shelf";
import { suppliersFor } from "@/lib/systems/suppliers";
import { beyondStock, fromStock, onHand } from "./quantities";
import { emailOf, kindOf, linesFor, namesFor, theirNumberFor, vagueNameFor } from "./wordings";

/** How the desk reads one line: as this item and quantity, or as a question whose first option is this item. */
type Reading = { sku: string | undefined; quantity: number | null; isUnclear: boolean };

type Composing = {
  workspace: Workspace;
  catalog: string;
  customer: Customer | null;
  read: (line: string) => Promise<Reading | null>;
};
type Wanted = { item: StoredItem; quantity: number };

const ITEMS_CONSIDERED = 1000;
const WORDINGS_TRIED = 60;
const LINES = 6;
const SHORT_LINES = 3;

/** Those that differ from all before them in each of the keys. */
function distinct<Entry>(entries: Entry[], keysOf: (entry: Entry) => string[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter((entry) => {
    const keys = keysOf(entry);
    if (keys.some((key) => seen.has(key))) return false;
    for (const key of keys) seen.add(key);
    return true;
  });
}

/** One item for each supplier to win, worth enough to pay for its freight, so that the award is worth splitting. */
async function shortLines(items: StoredItem[], { workspace, catalog }: Composing): Promise<Wanted[]> {
  const wanted = items.flatMap((item) => {
    const quantity = beyondStock(item, workspace.settings.currency);
    return quantity === undefined ? [] : { item, quantity, short: quantity - onHand(item) };
  });
  const offers = await Promise.all(
    suppliersFor(workspace.business.suppliers).map(async ({ slug }) => {
      const carried = await termsFor(
        workspace,
        slug,
        catalog,
        wanted.map(({ item }) => item),
      );
      const bySku = new Map(carried.map((terms) => [terms.sku, terms]));
      return wanted.flatMap(({ short, ...line }) => {
        const terms = bySku.get(line.item.sku);
        if (!terms || terms.stock < short) return [];
        return { ...line, slug, floor: short * Number(terms.listPrice) * (1 - terms.room) };
      });
    }),
  );
  const lowest = distinct(
    offers.flat().toSorted((a, b) => a.floor - b.floor),
    ({ item }) => [item.sku],
  );
  return distinct(lowest.toReversed(), ({ item, slug }) => [kindOf(item), slug]).slice(0, SHORT_LINES);
}

/** Words that leave the matcher more than one item to choose from. */
async function unclearLine(items: StoredItem[], { workspace, read }: Composing) {
  const wordings = items.map((item) => ({ item, name: vagueNameFor(item) }));
  for (const { item, name } of distinct(wordings, (one) => [one.name]).slice(0, WORDINGS_TRIED)) {
    const [line = ""] = linesFor(item, fromStock(item, workspace.settings.currency), name, 0);
    const reading = await read(line);
    if (reading?.isUnclear && reading.sku && reading.quantity) return { item, line };
  }
  return null;
}

/** The shortest words that the desk reads as meant, and failing those the SKU. */
async function clearLine({ item, quantity }: Wanted, turn: number, { customer, read }: Composing) {
  const names = [theirNumberFor(item, customer) ?? [], namesFor(item), item.sku].flat();
  for (const line of names.flatMap((name) => linesFor(item, quantity, name, turn))) {
    const reading = await read(line);
    if (reading?.sku === item.sku && reading.quantity === quantity && !reading.isUnclear) return [line];
  }
  return [];
}

/** An e-mail that gives the story as many of its turns as this catalog allows. The same catalog gives the same one. */
export async function composeRequest(composing: Composing): Promise<string | null> {
  const { workspace, catalog, customer } = composing;
  const { currency } = workspace.settings;
  const { items } = await pageItems(catalog, { limit: ITEMS_CONSIDERED });
  const sellable = items.filter(({ price, successor }) => Number(price) > 0 && successor === null);
  const unclear = await unclearLine(sellable, composing);
  const others = sellable.filter((item) => !unclear || kindOf(item) !== kindOf(unclear.item));
  const short = await shortLines(others, composing);

  const theirs = others.filter((item) => theirNumberFor(item, customer)).slice(0, 1);
  const spread = others.filter((_, index) => index % Math.ceil(others.length / (2 * LINES)) === 0);
  const stocked = [...theirs, ...spread].map((item) => ({ item, quantity: fromStock(item, currency) }));
  // Other kinds of thing come before other sizes of one.
  const all = [...short, ...stocked];
  const wanted = distinct([...distinct(all, ({ item }) => [kindOf(item)]), ...all], ({ item }) => [item.sku]);

  const clear = (await Promise.all(wanted.map((one, turn) => clearLine(one, turn, composing)))).flat();
  const lines = unclear ? [...clear.slice(0, LINES - 1), unclear.line] : clear.slice(0, LINES);
  return lines.length > 0 ? emailOf(lines, customer) : null;
}
