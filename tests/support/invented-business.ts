import { seededRandom } from "@/lib/simulators/random";
import { openBusiness } from "./business";

/** `scale` turns a price in dollars into one that looks at home there. */
const COUNTRIES = [
  { locale: "en-CA", currency: "CAD", timeZone: "America/Halifax", scale: 1, places: 2 },
  { locale: "en-GB", currency: "GBP", timeZone: "Europe/London", scale: 1, places: 2 },
  { locale: "de-DE", currency: "EUR", timeZone: "Europe/Berlin", scale: 1, places: 2 },
  { locale: "fr-CA", currency: "CAD", timeZone: "America/Toronto", scale: 1, places: 2 },
  { locale: "ja-JP", currency: "JPY", timeZone: "Asia/Tokyo", scale: 100, places: 0 },
  { locale: "en-IN", currency: "INR", timeZone: "Asia/Kolkata", scale: 80, places: 2 },
  { locale: "en-GB", currency: "KWD", timeZone: "Asia/Kuwait", scale: 0.3, places: 3 },
];
const GOODS = [
  "Sump pump",
  "Gate valve",
  "Floor drain",
  "Pipe hanger",
  "Expansion tank",
  "Shower mixer",
  "Gutter bracket",
  "Door closer",
  "Castor wheel",
  "Ratchet strap",
  "Junction box",
  "Air filter",
];
const SURNAMES = [
  "Ostrava",
  "Pemberly",
  "Quarrie",
  "Rudnik",
  "Solberg",
  "Tanaka",
  "Ulloa",
  "Vossen",
  "Wexcombe",
];
const TOWNS = ["Eastmere", "Norhaven", "Kelderby"];

/** What may be awkward about a request, and what its buyer may do. */
export const TWISTS = [
  "tight date",
  "no price",
  "no match",
  "credit hold",
  "partial acceptance",
  "unclear item",
  "no quantity",
  "their line numbers",
  "date between suppliers",
  "nobody carries it",
  "unreadable sentence",
  "declined",
  "accepted at once",
  "shortfall",
  "nothing matches",
] as const;

const NEED_SUPPLIERS = ["tight date", "date between suppliers", "nobody carries it", "shortfall"] as const;

const csv = (rows) => rows.map((row) => row.map((cell) => `"${cell}"`).join(",")).join("\n");
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** A small business and a request to it. Seeds in a row take each twist in turn, and up to two more by chance. */
export function inventBusiness(seed: number) {
  const random = seededRandom("business", seed);
  const shuffled = (all) =>
    all
      .map((one) => [random.between(0, 1), one])
      .toSorted(([a], [b]) => a - b)
      .map(([, one]) => one);
  const { scale, places, ...conventions } = random.pick(COUNTRIES);
  const [seller, buyer, ...others] = shuffled(SURNAMES);
  const twists = new Set([TWISTS[seed % TWISTS.length]]);
  if (!twists.has("nothing matches"))
    for (let more = random.integer(0, 2); more > 0; more--) twists.add(random.pick(TWISTS.slice(1, 8)));

  // A negotiation is most of what a run costs, so not every request has one.
  const needsSuppliers = NEED_SUPPLIERS.some((twist) => twists.has(twist));
  const isShort = needsSuppliers || random.chance(0.3);
  const suppliers = others
    .slice(0, twists.has("date between suppliers") ? 4 : random.integer(1, 3))
    .map((name) => `${name} ${random.pick(["Trading", "& Sons", "Supply Co.", "GmbH"])}`);
  const item = (name, index) => {
    const price = random.between(8, 300) * scale;
    const cost = price * random.between(0.55, 0.85);
    const stock = isShort && index === 0 && random.chance(0.25) ? 0 : random.integer(6, 30);
    return {
      sku: `K${seed % 97}X${410 + index}`,
      name,
      price: price.toFixed(places),
      cost: cost.toFixed(places),
      stock,
    };
  };
  const [first, second, third, sized, unpriced] = shuffled(GOODS).slice(0, 5).map(item);
  const items = [
    first,
    second,
    third,
    { ...sized, name: `${sized.name}, small` },
    { ...sized, sku: `${sized.sku}L`, name: `${sized.name}, large` },
    { ...unpriced, price: "", cost: "" },
  ];

  const asking = ({ name, stock }, isPastStock) =>
    `${isPastStock ? stock + random.integer(5, 40) : random.integer(1, stock || 1)} x ${name.toLowerCase()}`;
  // Apart from the twists, so that it meets several of them.
  const hasLadder = seed % 8 === 4 && !twists.has("nothing matches");
  const unknown = `${random.integer(2, 9)} x flux capacitor`;
  const lines = twists.has("nothing matches")
    ? [unknown]
    : shuffled(
        [
          asking(first, isShort),
          hasLadder
            ? `${second.name.toLowerCase()} qty 2, 4 and 6`
            : asking(second, isShort && random.chance(0.5)),
          twists.has("no match") && unknown,
          twists.has("no price") && asking(unpriced, false),
          twists.has("unclear item") && asking(sized, false),
          twists.has("no quantity") && `a few ${third.name.toLowerCase()}s`,
        ].filter(Boolean),
      );
  const marker = random.pick([(index) => `${index + 1}. `, () => "- "]);
  const listed = lines.map(
    (line, index) => (twists.has("their line numbers") ? `Item ${10 * (index + 2)}: ` : marker(index)) + line,
  );
  const days = twists.has("tight date") ? 1 : twists.has("date between suppliers") && random.integer(4, 6);
  const needBy = days ? `\nNeeded by ${inDays(days)}.\n` : "";

  return {
    twists,
    hasLadder,
    settings: {
      ...conventions,
      companyName: `${seller} Wholesale`,
      companyAddress: `8 Dock Street\n${TOWNS[0]}`,
      taxPercent: random.pick([null, 5, 13, 19, 14.975]),
      approval: { minMarginPercent: random.pick([15, 20, 30]) },
    },
    customer: `${buyer} Builders Ltd.`,
    suppliers,
    items,
    text: `Hello,\n\nPlease quote:\n\n${listed.join("\n")}\n${needBy}\nThanks,\nRobin`,
  };
}

/** A new workspace, set up as a presenter would. */
export function openInvented({ twists, settings, customer, suppliers, items }) {
  const isUnsold = twists.has("nobody carries it");
  const rows = items.map(({ sku, name, price, cost, stock }, index) => {
    const vendor = isUnsold && index === 0 ? "Elsewhere" : "Here";
    return [sku, name, price, cost, stock, vendor];
  });
  return openBusiness({
    settings,
    warehouses: TOWNS.slice(0, 2),
    catalog: csv([["sku", "name", "price", "cost", "on_hand", "vendor"], ...rows]),
    customers: csv([
      ["name", "terms", "ship_to", "credit_hold"],
      [customer, "Net 30", `2 Quarry Lane, ${TOWNS[2]}`, twists.has("credit hold") ? "on" : "off"],
    ]),
    suppliers: suppliers.map((name) => ({ name, vendor: isUnsold ? "Here" : null })),
  });
}
