// What people and the outside world do. Each move gives its line of the trace.
import { passTime } from "./scheduler";
import { SUPPLIERS } from "./seams";
import { allLines, inPlay, type Tracked, type World } from "./world";

export type Move = () => Promise<string>;
export type Weighted<Choice> = [weight: number, choice: Choice];

export function weighted<Choice>({ random }: World, choices: Weighted<Choice>[]): Choice {
  let point = random.between(
    0,
    choices.reduce((total, [weight]) => total + weight, 0),
  );
  return choices.find(([weight]) => (point -= weight) < 0)![1];
}

function someGoods({ random, goods }: World) {
  const { sku, most } = random.pick(goods);
  return { sku, quantity: random.integer(1, random.chance(0.4) ? Math.ceil(most / 4) : most) };
}

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

export async function startQuote(world: World): Promise<string> {
  const { random, rep } = world;
  const lines = Array.from({ length: random.integer(1, 3) }, () => someGoods(world));
  const request = {
    text: lines
      .map(({ sku, quantity }) => (random.chance(0.2) ? `${sku} qty 5, 20 and 45` : `${quantity} x ${sku}`))
      .join("\n"),
    // C-1010 has credit for one large order, and not for two.
    customerId: random.pick([null, null, "C-1001", "C-1010"]),
    needBy: weighted(world, [
      [5, null],
      [4, inDays(60)],
      [1, inDays(3)],
    ]),
  };
  const { status, body } = await rep.send("POST", "/api/quotes", request);
  // Naming a customer takes the ERP, which may be down.
  if (status === 502) return `start: ${body.detail}`;
  const view = await rep.get(`/api/quotes/${body.id}`);
  world.quotes.push({ view, before: view, approved: [] });
  return `${view.number} start ${JSON.stringify(request)}`;
}

export async function jumpClock({ random }: World): Promise<string> {
  const minutes = random.pick([2, 14, 16, 16, 90, 1440, 4320, 10_080, random.pick([30_240, 50_400])]);
  passTime(minutes * 60_000);
  return `clock +${minutes} min`;
}

export async function importAgain(world: World): Promise<string> {
  const [prices, costs] = world.random.pick([
    [1, 1],
    [1, 1],
    [0.9, 1],
    [1.1, 1.15],
  ]);
  await world.importCatalog(prices, costs);
  return `import prices x${prices}, costs x${costs}`;
}

export async function changePolicy(world: World): Promise<string> {
  const { random } = world;
  world.policy = {
    taxPercent: random.pick([null, 13, 14.975]),
    approval: {
      minMarginPercent: random.pick([10, 20, 20, 30]),
      maxDiscountPercent: random.pick([5, 10, 20]),
      maxTotal: random.pick(["5000", "50000", "50000"]),
    },
  };
  await world.manager.patch("/api/workspace", world.policy);
  return `policy ${JSON.stringify(world.policy)}`;
}

export async function setFaults(world: World, faults: World["faults"]): Promise<string> {
  await world.manager.send("PUT", "/api/demo/faults", { faults });
  world.faults = faults;
  return `faults ${JSON.stringify(faults)}`;
}

/** The systems and tools whose failure would strike each step. Null is every tool. */
const TARGETS: Record<string, [systems: string[], tools: (string | null)[]]> = {
  price: [["netsuite"], ["price_lines", null]],
  hold: [["netsuite"], ["set_holds"]],
  check_suppliers: [SUPPLIERS, [null, "check_availability", "open_negotiation", "take_firm_offer"]],
  withdraw: [SUPPLIERS, ["withdraw"]],
  publish: [
    ["netsuite", "bigcommerce"],
    ["upsert_estimate", "upsert_quote"],
  ],
  order: [["netsuite"], ["upsert_sales_order", "upsert_sales_order", null]],
  buy: [SUPPLIERS, ["place_order", "place_order", "take_firm_offer", null]],
  // Without the cheapest supplier of the scarce item, what is sourced after a refusal costs more.
  source_again: [["calloway"], [null]],
};

export function injectFault(world: World, step = world.random.pick(Object.keys(TARGETS))): Promise<string> {
  const { random } = world;
  const [systems, tools] = TARGETS[step]!;
  // A call is tried 4 times and a step 3 times, so these outlast an attempt, a call and a step.
  const times = random.pick([1, 4, 12, 12, null]);
  const fault = { kind: random.pick(["fail", "lose_reply"]), tool: random.pick(tools), times };
  const struck = random.chance(0.6) ? systems : [random.pick(systems)];
  return setFaults(
    world,
    struck.map((system) => ({ system, ...fault })),
  );
}

function someChange(world: World, { view }: Tracked): object {
  const { random } = world;
  const add = { op: "add_item", ...someGoods(world) };
  if (view.lines.length === 0) return add;
  const { id: lineId, quantity, unitPrice } = random.pick(allLines(view));
  const option = someGoods(world);
  const isOffered = allLines(view).some(
    (line) => line.sku === option.sku && line.quantity === option.quantity,
  );
  const set = (fields: object) => ({ op: "set_line", lineId, ...fields });
  return weighted<object>(world, [
    [view.lines.length < 4 ? 3 : 0, add],
    [view.lines.length > 1 ? 3 : 0, { op: "drop_line", lineId }],
    [3, set({ quantity: Math.ceil((quantity ?? 1) * random.pick([0.3, 0.8, 1.5])) })],
    [1, set(someGoods(world))],
    [1, set({ discountPercent: random.pick([5, 10, 15]) })],
    [1, set({ unitPrice: (Number(unitPrice ?? 1) * random.pick([0.7, 1.3])).toFixed(2) })],
    [1, set({ backorder: random.chance(0.7) })],
    [1, { op: "set_details", freight: "40.00" }],
    [1, { op: "set_details", discountPercent: random.pick([5, 15]) }],
    [
      isOffered ? 0 : 4,
      { op: "add_option", lineId, ...option, ...(random.chance(0.3) && { discountPercent: 15 }) },
    ],
  ]);
}

/** The moves that the quote's page and its buyer's link offer now, by name. */
export function movesOn(world: World, quote: Tracked) {
  const { random, rep, manager, buyer } = world;
  const { view } = quote;
  const path = `/api/quotes/${view.id}`;
  const link = `/api/offers/${view.offer?.offerToken}`;

  async function call(who: typeof rep, url: string, body: object, method = "POST") {
    const { status, body: reply } = await who.send(method, url, body);
    const action = `${view.number} ${method === "PATCH" ? "edit" : url.split("/").at(-1)} ${JSON.stringify(body)}`;
    // The job that expires an offer may not have had its turn yet.
    const isLate = view.offer !== null && view.validUntil < inDays(0);
    // An edit that must look an item up is refused, with the cause, while the ERP is down.
    const isErpDown = status === 502 && world.faults.some(({ system }) => system === "netsuite");
    if (status >= 300 && !isLate && !isErpDown)
      world.breach("an action on offer works", `${action}: ${status} ${reply.detail}`);
    return status < 300 ? action : `${action}: ${status}`;
  }

  function acceptance() {
    const some = inPlay(view).filter(() => random.chance(0.5));
    const isPartial = some.length > 0 && random.chance(0.7);
    const pickFor = ({ id }) => {
      const options = view.options.filter(({ optionFor }) => optionFor === id);
      return options.length > 0 && random.chance(0.7) ? random.pick(options).id : id;
    };
    const lineIds = (isPartial ? some : inPlay(view)).map(pickFor);
    return {
      poNumber: `PO-${view.number}`,
      lineIds: isPartial || view.options.length > 0 ? lineIds : undefined,
    };
  }

  function answer() {
    const { id: questionId, kind, options } = random.pick(view.questions);
    // The question tells the rep to ask the supplier whether an unanswered order arrived. If it did, they resume.
    const placed = world.records.offers.filter(
      ({ reference }) => reference === view.records.salesOrder?.number,
    );
    const recorded = view.records.supplierOrders.filter(({ orderNumber }) => orderNumber);
    if (view.failure && kind === "unbought" && placed.length > recorded.length)
      return call(rep, `${path}/resume`, {});
    const exists = world.records.salesOrders.some(({ externalId }) => externalId === view.id);
    const truth = exists ? "exists" : "missing";
    const optionId = kind === "order" ? truth : random.pick(options).id;
    if (optionId === "backorder") quote.choseBackorder = true;
    return call(rep, `${path}/answers`, { questionId, optionId });
  }

  const moves = {
    answer,
    edit: () => call(rep, path, { revision: view.revision, changes: [someChange(world, quote)] }, "PATCH"),
    approve() {
      quote.approved.push(view);
      return call(manager, `${path}/approve`, {});
    },
    send_back: () => call(manager, `${path}/send-back`, { reason: "Too thin" }),
    send() {
      quote.sent = view;
      quote.sentUnder = world.policy;
      quote.choseBackorder = false;
      return call(rep, `${path}/send`, {});
    },
    record_order: () => call(rep, `${path}/record-order`, acceptance()),
    renew_hold: () => call(rep, `${path}/renew-hold`, {}),
    release_hold: () => call(rep, `${path}/release-hold`, {}),
    resume: () => call(rep, `${path}/resume`, {}),
    cancel: () => call(rep, `${path}/cancel`, {}),
    accept: () => call(buyer, `${link}/accept`, acceptance()),
    decline: () => call(buyer, `${link}/decline`, {}),
    request_change: () => call(buyer, `${link}/request-change`, { message: "Can you do better?" }),
  };
  const offered: string[] = [
    // An edit would wait for the request to be read.
    ...(view.step === "identify" || view.step === "match" ? [] : view.actions),
    ...(view.questions.length > 0 ? ["answer"] : []),
    ...(view.status === "sent" ? ["accept", "decline", "request_change"] : []),
  ];
  return new Map<string, Move>(Object.entries(moves).filter(([name]) => offered.includes(name)));
}
