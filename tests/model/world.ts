import { apiClient, fileForm } from "../support/desk";
import { cookieOf } from "../support/team";
import { passTime, scheduler } from "./scheduler";
import {
  beforeClockGoesBack,
  ORIGIN,
  type Quote,
  type QuoteLine,
  type QuoteList,
  readItems,
  readRecords,
  type Records,
  seededRandom,
} from "./seams";

/** In every sequence: its margin is just over the floor, and the suppliers have 77. `most` is for one line. */
const SCARCE = { sku: "MOTOR-2", name: "Motor, 2 kW", cost: 400, price: 502, onHand: 10, most: 66 };
/** Over the ceiling on totals; fat; thin; and sold by the suppliers in packs. */
const OTHERS = [
  { sku: "GEAR-90", name: "Gearbox, 90 mm", cost: 3000, price: 4200, onHand: 4, most: 30 },
  { sku: "VALVE-25", name: "Ball valve, 25 mm", cost: 40, price: 80, onHand: 20, most: 45 },
  { sku: "PUMP-7", name: "Drum pump, manual", cost: 95, price: 100, onHand: 12, most: 20 },
  { sku: "BOLT-10", name: "Hex bolt, M10", cost: 0.3, price: 0.9, onHand: 100, most: 260 },
];

const FIRST_POLICY = {
  taxPercent: null as number | null,
  approval: { minMarginPercent: 20, maxDiscountPercent: 10, maxTotal: "50000" },
};
export type Policy = typeof FIRST_POLICY;

/** A quote as the API shows it, and what the people in the sequence have decided about it. */
export type Tracked = {
  view: Quote;
  /** As it was before the latest step. */
  before: Quote;
  /** As it was each time that a manager approved it. */
  approved: Quote[];
  sent?: Quote;
  /** The settings at the latest sending. */
  sentUnder?: Policy;
  /** Since sending, the rep has answered a question by choosing a backorder. */
  choseBackorder?: boolean;
};

/** Each line, then its options. */
export const allLines = ({ lines, options }: Quote): QuoteLine[] =>
  lines.flatMap((line) => [line, ...options.filter(({ optionFor }) => optionFor === line.id)]);

export const inPlay = (view: Quote): QuoteLine[] =>
  allLines(view).filter(
    ({ accepted, optionFor, progress }) => (accepted ?? !optionFor) && progress !== "no_bid",
  );

export const hasEnded = ({ status, questions }: Quote) =>
  ["ordered", "declined", "expired", "cancelled"].includes(status) && questions.length === 0;

const NO_RECORDS: Records = {
  holds: [],
  estimates: [],
  salesOrders: [],
  storeQuotes: [],
  offers: [],
  versions: [],
};

/** One sequence's workspace. */
export async function openWorld(seed: number) {
  await beforeClockGoesBack();
  scheduler.reset();
  const buyer = apiClient(ORIGIN);
  const { id, token } = await buyer.post("/api/workspaces", { pace: "instant" });
  const manager = apiClient(ORIGIN, token);
  const rep = apiClient(
    ORIGIN,
    undefined,
    cookieOf(await manager.send("PUT", "/api/session", { role: "rep" })),
  );
  const random = seededRandom("model", seed);
  const left = [...OTHERS];
  const another = () => left.splice(random.integer(0, left.length - 1), 1)[0]!;

  const world = {
    random,
    rep,
    manager,
    buyer,
    goods: [SCARCE, ...Array.from({ length: random.integer(1, 2) }, another)],
    policy: FIRST_POLICY,
    quotes: [] as Tracked[],
    items: [] as Awaited<ReturnType<typeof readItems>>,
    records: NO_RECORDS,
    recordsBefore: NO_RECORDS,
    lists: { all: [], rep: [], manager: [] } as Record<"all" | "rep" | "manager", QuoteList["quotes"]>,
    faults: [] as { system: string }[],
    trace: [] as string[],
    reached: new Set<string>(),
    /** The first breach of each guarantee, and the length of the trace at that time. */
    breaches: new Map<string, { detail: string; at: number }>(),

    breach(guarantee: string, detail: string) {
      if (!world.breaches.has(guarantee)) world.breaches.set(guarantee, { detail, at: world.trace.length });
    },

    async importCatalog(priceFactor = 1, costFactor = 1) {
      const rows = world.goods.map(
        ({ sku, name, cost, price, onHand }) =>
          `${sku},"${name}",${(cost * costFactor).toFixed(2)},${(price * priceFactor).toFixed(2)},${onHand}`,
      );
      await manager.post(
        "/api/catalog",
        fileForm("items.csv", ["sku,name,cost,price,on_hand", ...rows].join("\n")),
      );
      world.items = await readItems(id);
    },

    /** Reads what a step may have changed. After a jump of the clock, that is everything. */
    async look(everything = false) {
      passTime(200);
      world.recordsBefore = world.records;
      world.records = await readRecords(id);
      let listsAreStale = everything || world.lists.all.length < world.quotes.length;
      for (const quote of world.quotes) {
        const before = (quote.before = quote.view);
        const { version } = world.records.versions.find((row) => row.id === before.id)!;
        if (version === before.version && !everything) continue;
        quote.view = await rep.get(`/api/quotes/${before.id}`);
        listsAreStale ||= before.status !== "working" || quote.view.status !== "working";
      }
      if (!listsAreStale) return;
      const waiting = await rep.get("/api/quotes?waiting=true");
      world.lists = {
        all: (await rep.get("/api/quotes")).quotes,
        rep: waiting.quotes,
        manager: waiting.waiting.manager > 0 ? (await manager.get("/api/quotes?waiting=true")).quotes : [],
      };
    },
  };
  await world.importCatalog();
  return world;
}

export type World = Awaited<ReturnType<typeof openWorld>>;
