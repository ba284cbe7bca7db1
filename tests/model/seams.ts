// All that the model test knows of the product's modules and of the simulators' tables.
import { PGlite } from "@electric-sql/pglite";
import { LRUCache } from "lru-cache";
import { vi } from "vitest";
import type { SalesOrder } from "@/lib/contracts/erp";
import type { FirmOffer } from "@/lib/contracts/supplier";
import { serveOnSocket } from "@/lib/platform/db/embedded/socket";
import { migrate, readMigrations } from "@/lib/platform/db/migrate";
import { itemTerms, type SourcedItem } from "@/lib/simulators/suppliers/item-terms";
import { SITE_SEED, supplierProfile } from "@/lib/simulators/suppliers/profile";
import { APP_ROUTES } from "../support/app-routes";
import { startPostgres } from "../support/postgres";
import { scheduler } from "./scheduler";

export type { Quote, QuoteList } from "@/lib/contracts/quote";
export type { QuoteLine } from "@/lib/contracts/quote-line";
export { type Random, seededRandom } from "@/lib/simulators/random";

/** Nothing listens here: `fetch` goes straight to the route handlers. */
export const ORIGIN = "http://127.0.0.1:3000";
export const SUPPLIERS = ["brennick", "calloway", "tarn"];

vi.mock("@/lib/platform/runs/jobs", async (original) => {
  const { afterCommit } = await import("@/lib/platform/db/client");
  return {
    ...(await original()),
    enqueue: async (_tx, queue, data, { startAfter }) =>
      afterCommit(() => scheduler.add(queue.name, data, startAfter)),
    async startWorkers(workers) {
      for (const { name, run } of workers) scheduler.workers.set(name, run);
    },
  };
});
// It reads the table of the queue that the scheduler stands in for.
vi.mock("@/lib/platform/runs/waiting-jobs", async (original) => ({
  ...(await original()),
  waitsForWorker: async () => false,
}));
vi.mock("@/lib/platform/runs/notifications", async (original) => ({
  ...(await original()),
  relayOtherReplicas() {},
  async notifyOnCommit() {},
}));
vi.mock("@/lib/systems/step-context", async (original) => {
  const real = await original<typeof import("@/lib/systems/step-context")>();
  const stepContext = (run, attempt) =>
    scheduler.beforeStep(attempt.signal).then(() => real.stepContext(run, attempt));
  return { ...real, stepContext };
});
vi.mock("@/lib/server/housekeeping", () => ({ startHousekeeping() {} }));
// No job runs during a request, so a command that waits for the agent would wait in vain.
vi.mock("@/agents/quoting/commands/wait-for-agent", async (original) => {
  const real = await original<typeof import("@/agents/quoting/commands/wait-for-agent")>();
  return { ...real, waitForAgent: (key) => real.waitForAgent(key, { patienceMs: 0 }) };
});
vi.mock("node:timers/promises", async (original) => ({
  ...(await original()),
  setTimeout: (_ms, value, options) => scheduler.sleep(options?.signal).then(() => value),
}));
vi.mock("p-retry", async (original) => {
  const real = await original<typeof import("p-retry")>();
  return {
    ...real,
    default: (work, options) => real.default(work, { ...options, maxTimeout: 0, minTimeout: 0 }),
  };
});

/** Tokens and settings do not change within a sequence, and checking them on every call takes much of the time. */
function remembered<Args extends unknown[], Result>(ask: (...args: Args) => Result) {
  const answers = new LRUCache<string, { answer: Result }>({ max: 100 });
  return (...args: Args) => {
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, { answer: ask(...args) });
    return answers.get(key)!.answer;
  };
}
vi.mock("@/lib/accounts/tokens", async (original) => {
  const real = await original<typeof import("@/lib/accounts/tokens")>();
  const mintToken = remembered((grant: Parameters<typeof real.mintToken>[0]) =>
    real.mintToken({ ...grant, lifetimeSeconds: 1e9 }),
  );
  return { ...real, mintToken, verifyToken: remembered(real.verifyToken) };
});
vi.mock("@/lib/accounts/workspaces", async (original) => {
  const real = await original<typeof import("@/lib/accounts/workspaces")>();
  const findWorkspace = remembered(async (id: string) => ({
    ...(await real.findWorkspace(id)),
    hasFaults: true,
  }));
  return { ...real, findWorkspace, visitWorkspace: findWorkspace };
});

// A catalog version never changes.
vi.mock("@/lib/simulators/catalog-store", async (original) => {
  const real = await original<typeof import("@/lib/simulators/catalog-store")>();
  const resolveVersion = remembered(real.resolveCatalog);
  const resolveCatalog = (id, version) => (version ? resolveVersion : real.resolveCatalog)(id, version);
  return { ...real, resolveCatalog, findItems: remembered(real.findItems) };
});

const routes = APP_ROUTES.filter(({ file }) => file.endsWith("route.ts"))
  .toSorted((one, other) => one.path.split("[").length - other.path.split("[").length)
  .map(({ path, file }) => {
    let handlers;
    return {
      pattern: new RegExp(`^${path.replaceAll(/\[\.*(\w+)]/g, "(?<$1>[^/]+)")}$`),
      load: () => (handlers ??= import(`${process.cwd()}/${file}`)),
    };
  });

/** Breaks a stream off after the task's snapshot. Its follower then sleeps, and subscribes again in a later turn. */
async function firstFrame(response: Response): Promise<Response> {
  let text = "";
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (/^data: .*\n\n/m.test(text)) break;
  }
  return new Response(text, response);
}

async function dispatch(input: string | URL, init: RequestInit = {}): Promise<Response> {
  const { origin, host, pathname } = new URL(input);
  const route = routes.find(({ pattern }) => pattern.test(pathname));
  if (origin !== ORIGIN || !route) throw new Error(`The model test has no route for ${input}.`);

  const isAgent = pathname.startsWith("/api/a2a/");
  // Bargaining has tests of its own, and would take most of the time.
  const body = isAgent ? (init.body as string).replace(/"rounds":\d+/, '"rounds":0') : init.body;
  const request = new Request(input, { ...init, body });
  request.headers.set("host", host);
  const params = Promise.resolve({ ...route.pattern.exec(pathname)!.groups });
  const response: Response = await (await route.load())[request.method](request, { params });
  const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
  return isAgent && isStream ? firstFrame(response) : response;
}

async function openDatabase(onPostgres: boolean) {
  if (onPostgres) {
    const { url, stop } = await startPostgres();
    vi.stubEnv("DATABASE_URL", `${url}?options=-c%20synchronous_commit%3Doff`);
    return stop;
  }
  const socket = await serveOnSocket(await PGlite.create());
  vi.stubEnv("DATABASE_URL", "");
  vi.stubEnv("EMBEDDED_DATABASE_SOCKET", socket.folder);
  return socket.stop;
}

let pool: typeof import("@/lib/platform/db/client").pool;

export const sql = async (text: string, ...values: unknown[]) => (await pool.query(text, values)).rows;

/** PGlite's timer for its statistics would otherwise be weeks away, which is more than Node's timers hold. */
export const beforeClockGoesBack = () => sql("SELECT pg_stat_force_next_flush()");

/** Boots the product in this process, and gives the function that stops it. */
export async function startProduct(onPostgres: boolean) {
  const stopDatabase = await openDatabase(onPostgres);
  vi.stubEnv("INTERNAL_URL", ORIGIN);
  vi.stubEnv("LOG_LEVEL", process.env.LOG_LEVEL ?? "silent");
  vi.stubEnv("MAX_WORKSPACES_PER_MINUTE", "1000000");
  vi.stubGlobal("fetch", dispatch);

  ({ pool } = await import("@/lib/platform/db/client"));
  const client = await pool.connect();
  await migrate(client, readMigrations()).finally(() => client.release());
  await (await import("@/app/boot")).boot();
  return async () => {
    await pool.end();
    await stopDatabase();
  };
}

export type SupplierOffer = Pick<FirmOffer, "lines" | "freight" | "total"> & {
  id: string;
  supplier: string;
  catalog: string;
  /** The Sales Order that it was ordered for, or null while it is only an offer. */
  reference: string | null;
};

/** The simulators' own records. `versions` only says which quotes are worth reading again. */
export type Records = {
  holds: { externalId: string; sku: string; quantity: number }[];
  estimates: { externalId: string }[];
  salesOrders: SalesOrder[];
  storeQuotes: { externalId: string; allowCheckout: boolean }[];
  /** Those that were ordered are in the order of placing. */
  offers: SupplierOffer[];
  versions: { id: string; version: number }[];
};

const RECORDS = Object.entries({
  holds: `SELECT "externalId", sku, quantity FROM demo_hold JOIN demo_hold_line USING ("workspaceId", "externalId")
    WHERE "workspaceId" = $1 AND "expiresAt" > $2`,
  estimates: `SELECT "externalId" FROM demo_estimate WHERE "workspaceId" = $1`,
  storeQuotes: `SELECT "externalId", document->'allowCheckout' AS "allowCheckout" FROM demo_store_quote
    WHERE "workspaceId" = $1`,
  salesOrders: `SELECT document->'externalId' AS "externalId", document->'tranId' AS "tranId",
    document->'lines' AS lines, document->'total' AS total, document->'tax' AS tax
    FROM demo_sales_order WHERE "workspaceId" = $1`,
  offers: `SELECT offer.id, talk.supplier, catalog, reference,
    priced->'lines' AS lines, priced->'freight' AS freight, priced->'total' AS total
    FROM demo_supplier_negotiation AS talk JOIN demo_supplier_firm_offer AS offer ON "negotiationId" = talk.id
    LEFT JOIN demo_supplier_order AS placed ON "offerId" = offer.id WHERE talk."workspaceId" = $1 ORDER BY number`,
  versions: `SELECT id, version FROM quote WHERE "workspaceId" = $1`,
}).map(([name, rows]) => `(SELECT coalesce(json_agg(found), '[]') FROM (${rows}) AS found) AS "${name}"`);

/** One statement, since it runs after every step. */
export async function readRecords(workspaceId: string): Promise<Records> {
  const text = `SELECT ${RECORDS.join()}`;
  return (await pool.query({ name: "records", text, values: [workspaceId, new Date()] })).rows[0];
}

/** Each imported version of an item, with what each supplier had of it before any order. */
export async function readItems(workspaceId: string) {
  const { rows } = await pool.query<{ catalog: string; data: SourcedItem }>(
    `SELECT catalog, data FROM demo_item JOIN demo_catalog_version ON id = catalog WHERE "workspaceId" = $1`,
    [workspaceId],
  );
  return rows.map(({ catalog, data }) => ({
    catalog,
    sku: data.sku,
    cost: data.cost,
    shelves: new Map(SUPPLIERS.map((slug) => [slug, itemTerms(supplierProfile(SITE_SEED, slug), data)])),
  }));
}
