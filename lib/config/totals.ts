import { FREE_SPACE, freeMegabytes } from "@/lib/platform/db/embedded/disk";
import { log } from "@/lib/platform/process/log";
import { singleton } from "@/lib/platform/process/singleton";
import { config } from "./config";

const NEAR = 0.8;
const WARN_EVERY_MS = 10 * 60_000;

/** The limits that all workspaces share. `used` is SQL, over the rows of `table`. */
const TOTALS = {
  MAX_WORKSPACES: {
    limit: config.limits.MAX_WORKSPACES,
    table: "workspace",
    used: "count(*)",
    unit: "workspaces",
    atLimit: "those with nothing of a visitor's own are erased, and once none is left, newcomers are refused",
  },
  MAX_IMPORTED_ROWS: {
    limit: config.limits.MAX_IMPORTED_ROWS,
    table: "demo_catalog_version",
    used: `coalesce(sum("itemCount") FILTER (WHERE "workspaceId" IS NOT NULL), 0)
      + (SELECT count(*) FROM demo_customer WHERE source <> 'added') + (SELECT count(*) FROM demo_supplier_price)`,
    unit: "imported rows",
    atLimit: "imports are refused",
  },
  MAX_MODEL_TOKENS_PER_DAY: {
    limit: config.model?.tokensPerDay ?? Infinity,
    table: "model_day",
    used: "sum(tokens) FILTER (WHERE day = to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM-DD'))",
    unit: "model tokens for today",
    atLimit: "the rules read alone until midnight UTC",
  },
};
type Setting = keyof typeof TOTALS;

const figure = (value: number) => Math.floor(value).toLocaleString("en");

function warningOf(setting: string, { limit, unit, atLimit }: (typeof TOTALS)[Setting], used: number) {
  if (used < NEAR * limit) return [];
  return [`${figure(used)} of ${figure(limit)} ${unit} are used (${setting}). At the limit, ${atLimit}.`];
}

/** A sentence for each total that is near its limit. `ask` gives the one number that a query selects. */
export async function nearTotals(ask: (sql: string) => Promise<number>): Promise<string[]> {
  const warnings = [];
  for (const [setting, total] of Object.entries(TOTALS)) {
    // A fork may have removed the simulators, and their tables.
    if (!(await ask(`SELECT count(to_regclass('${total.table}'))`))) continue;
    warnings.push(
      ...warningOf(setting, total, await ask(`SELECT coalesce(${total.used}, 0) FROM ${total.table}`)),
    );
  }
  return warnings;
}

/** The same for the disk of the embedded database. */
export async function nearlyFullDisk(folder: string): Promise<string[]> {
  const free = await freeMegabytes(folder);
  if (free >= FREE_SPACE.low) return [];
  return [`The disk of ${folder} has ${figure(free)} MB free. When it is full, the API answers 503.`];
}

const warnedAt = singleton("total-warnings", () => new Map<Setting, number>());

/** For code that has just added to a total. */
export function warnIfNear(setting: Setting, used: number): void {
  const [warning] = warningOf(setting, TOTALS[setting], used);
  if (!warning || Date.now() - (warnedAt.get(setting) ?? 0) < WARN_EVERY_MS) return;
  warnedAt.set(setting, Date.now());
  log.warn(warning);
}
