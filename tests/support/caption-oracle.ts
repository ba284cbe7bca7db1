import { expect } from "vitest";

// Holds a caption to the quote as the API gives it. It imports nothing of the product's, and does its own sums.
// Each claim that it knows is checked and struck out. A figure or a name in what is left is a claim that nobody checked.

const add = (values) => values.reduce((sum, value) => sum + Number(value), 0);
const namesIn = (words: string) => words.split(/, and |, | and /);
const escaped = (text: string) => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");

const everyLine = ({ lines, options }) =>
  lines.flatMap((line) => [line, ...options.filter(({ optionFor }) => optionFor === line.id)]);

/** `run` has the quote and the settings, what the API says beside them, and what the test itself saw happen. */
function truthOf({ quote, settings: { locale, taxPercent } }) {
  const style = { style: "currency", currency: quote.currency } as const;
  const minorUnits = 10 ** new Intl.NumberFormat("en", style).resolvedOptions().maximumFractionDigits!;
  const priced = quote.lines.filter(({ amount }) => amount !== null);
  const picked = quote.options.filter(({ accepted }) => accepted);
  const onSale = [...priced.filter(({ accepted }) => accepted !== false), ...picked];
  const goods = add(onSale.map(({ amount }) => amount));
  const total = add([...priced.map(({ amount }) => amount), quote.freight ?? 0]);
  const negotiation = quote.negotiations.findLast(({ current }) => current) ?? quote.negotiations.at(-1);
  const cells = negotiation?.rounds.flatMap(({ suppliers }) => suppliers) ?? [];
  const withA = (field) => [...new Set(cells.filter((cell) => cell[field]).map(({ name }) => name))];
  const percent = (value) =>
    new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 1 }).format(value / 100);
  return {
    money: (value) => new Intl.NumberFormat(locale, style).format(Number(value)),
    number: (value) => new Intl.NumberFormat(locale).format(value),
    percent,
    /** A margin is rounded down. */
    margin: (price, cost) => percent(Math.floor((1000 * (price - cost)) / price + 1e-9) / 10),
    total,
    withTax: total + Math.round((Math.round(total * minorUnits) * taxPercent) / 100 + 1e-9) / minorUnits,
    orderTotal: goods + Number(quote.freight ?? 0),
    goods,
    cost: add(onSale.map(({ cost }) => cost)),
    negotiation,
    bargainers: withA("bidTotal"),
    offerers: withA("offerTotal"),
  };
}

const [REPLACED, OPTIONAL] = ["way to (?:an option|options)", "(?:an option|options), outside the total"];

/** What a sentence about lines may say, and of which lines that is true. */
function linesThat({ quote, askedIds }) {
  const askedFor =
    (kind, isIt = (_options) => true) =>
    ({ id }) =>
      quote.questions.some((one) => one.lineId === id && one.kind === kind && isIt(one.options));
  const offersItems = (options) => options.some(({ id }) => id !== "no_bid");
  const isAsked = ({ id }) => quote.questions.some(({ lineId }) => lineId === id);
  const isOnSale = ({ accepted, optionFor }) => accepted ?? !optionFor;
  const isReplaced = ({ id }) =>
    quote.options.some(({ optionFor, accepted }) => optionFor === id && accepted);
  return {
    "in doubt": askedFor("item", offersItems),
    "nothing in the catalog": askedFor("item", (options) => !offersItems(options)),
    "no clear quantity": askedFor("quantity"),
    "no price": askedFor("price"),
    "for the rep": isAsked,
    "settled by the rep": (line) => askedIds.includes(line.id) && line.amount !== null,
    short: (line) => isOnSale(line) && line.sku && line.quantity > add(line.held.map((one) => one.quantity)),
    "not quoted": (line) => line.amount === null && !isAsked(line),
    "not ordered": (line) =>
      line.amount !== null && line.accepted === false && !line.optionFor && !isReplaced(line),
    [REPLACED]: isReplaced,
    [OPTIONAL]: (line) => line.optionFor && line.accepted === null,
    "goods on backorder": (line) => isOnSale(line) && line.backordered > 0,
  };
}

/** For each pattern, what its groups must be. */
function claimsAbout(run): [RegExp, (...found: string[]) => unknown[]][] {
  const { quote, estimates, floors, askedIds, sent, counter } = run;
  const truth = truthOf(run);
  const { money, number, percent, margin, negotiation, bargainers, offerers } = truth;
  const { award, rounds, suppliers } = negotiation ?? {};
  const { salesOrder, supplierOrders } = quote.records;
  const [lineCount, unasked] = [quote.lines.length, quote.lines.length - askedIds.length];
  const listOf = (names) => new Intl.ListFormat("en").format(names);
  const asked = (isIt) => listOf(suppliers.filter(isIt).map(({ name }) => name));
  const marginNow = () => margin(truth.goods, truth.cost);
  const marginThen = (then) =>
    margin(truthOf({ ...run, quote: then }).goods, truthOf({ ...run, quote: then }).cost);
  const totalThen = (then) => money(truthOf({ ...run, quote: then }).total);
  const totals = () => [money(truth.total), run.settings.taxPercent ? money(truth.withTax) : undefined];
  const hoursSaved = () =>
    Math.round((400 * 24) / 60) - Math.round((400 * ((24 * askedIds.length) / lineCount + 3)) / 60);

  const figure = String.raw`([^\d]*?\d[\d.,\s]*?\d?(?:\s?[%$€])?)`;
  const end = String.raw`(?=[.,](?: |$))`;
  const taxed = `${figure}${end}(?:, or ${figure} with tax)?`;
  const supplierNames = `((?:(?:${run.suppliers.map(escaped).join("|")})(?:, and |, | and )?)+)`;
  const claims: [string, (...found: string[]) => unknown[]][] = [
    [
      String.raw`^(One|\d+) lines? (?:is|are) unclear`,
      () => [askedIds.length === 1 ? "One" : number(askedIds.length)],
    ],
    ["^(Every) line is clear", () => [askedIds.length === 0 && "Every"]],
    [String.raw`settled (\d+) of (\d+) lines? by itself`, () => [unasked, lineCount].map(number)],
    [
      String.raw`holds stock for (\d+) line`,
      () => [number(everyLine(quote).filter(({ held }) => held.length).length)],
    ],
    [String.raw`^(\d+) suppliers? bargained`, () => [number(bargainers.length)]],
    [
      String.raw`^(\d+|No) suppliers? made an offer`,
      () => [offerers.length ? number(offerers.length) : "No"],
    ],
    ["as (one) A2A task", () => [negotiation.taskId && "one"]],
    [
      String.raw`award opened at ${figure}${end}(?:, and after (\d+) rounds? it is ${figure}${end})?`,
      () => {
        const [opening, ...later] = rounds.map(({ bestLandedCost }) => money(bestLandedCost));
        return [opening, later.length ? number(later.length) : undefined, later.at(-1)];
      },
    ],
    [
      `${supplierNames} made an offer, and got no bid`,
      () => [asked(({ name }) => offerers.includes(name) && !bargainers.includes(name))],
    ],
    [
      `${supplierNames} had nothing in time`,
      () => [asked(({ name, carries }) => carries && !offerers.includes(name))],
    ],
    [`${supplierNames} had none of it`, () => [asked(({ carries }) => carries === 0)]],
    [
      "^(One supplier wins|The award is split)",
      () => [award.purchases.length === 1 ? "One supplier wins" : "The award is split"],
    ],
    [
      `${supplierNames} (?:share|wins) the award, at ${figure} with freight`,
      () => [
        listOf(award.purchases.map(({ name }) => name)),
        money(add(award.purchases.map(({ total }) => total))),
      ],
    ],
    ["No (one) supplier has it all", () => [award.bestSingle === null && "one"]],
    [`bargaining saved ${figure}${end}`, () => [money(award.bargainingSaving)]],
    [`splitting saved ${figure}${end}`, () => [money(award.splittingSaving)]],
    [
      `The (quote|order) comes to ${figure}${end}(?:, at a margin of ${figure}${end})?`,
      // The margin is of what is on sale, so the total beside it must be too.
      () => [quote.poNumber && quote.orderTotal ? "order" : "quote", money(truth.orderTotal), marginNow()],
    ],
    [
      `That is under the floor of ${figure}${end}`,
      () => {
        const floor = quote.thresholds.minMarginPercent;
        return [100 * (truth.goods - truth.cost) < floor * truth.goods && `${number(floor)}%`];
      },
    ],
    [
      "(A manager approved, and the|The) rep sent it",
      () => [
        sent.at(run.step === "estimate" ? 0 : -1).approval.approvedAt ? "A manager approved, and the" : "The",
      ],
    ],
    ["yet there is (one) Estimate", () => [estimates.length === 1 && "one"]],
    [
      String.raw`has (\d+) Estimates? for this quote: ([\w-]+)`,
      () => [number(estimates.length), quote.records.estimate],
    ],
    [`\n(.+) gets a link and a PDF, for ${taxed}`, () => [run.customer, ...totals()]],
    ["answers in (one) sentence", () => [!counter.sentence.includes(". ") && "one"]],
    [`The total goes from ${figure} to ${figure}${end}`, () => sent.slice(0, 2).map(totalThen)],
    [`The margin goes from ${figure} to ${figure}${end}`, () => sent.slice(0, 2).map(marginThen)],
    [`The margin stays at ${figure}${end}`, () => [...new Set(sent.slice(0, 2).map(marginThen))]],
    [String.raw`Revision (\d+) comes to ${taxed}`, () => [number(sent.length), ...totals()]],
    [`It is still for ${taxed}`, totals],
    [String.raw`order with (?:PO )?(\S+)${end}`, () => [quote.poNumber]],
    [
      String.raw`Sales Order ([\w-]+), for ${figure}${end}`,
      () => [salesOrder.number, money(truth.orderTotal)],
    ],
    [
      String.raw`placed (\d+) supplier order`,
      () => [number(supplierOrders.filter(({ refusal }) => !refusal).length)],
    ],
    [
      `won ${figure} of the possible saving`,
      () => {
        const possible = floors.openingOptimum - floors.floorOptimum;
        return [
          percent(Math.round((1000 * (floors.openingOptimum - award.landedCost)) / possible + 1e-9) / 10),
        ];
      },
    ],
    [String.raw`(\d+) of (\d+) lines? needed nobody`, () => [unasked, lineCount].map(number)],
    [`The margin is ${figure}${end}`, () => [marginNow()]],
    [
      `simulated saving on purchases is ${figure}${end}`,
      () => [money(add([award.bargainingSaving, award.splittingSaving ?? 0]))],
    ],
    [
      String.raw`At (\d+) quotes a month, that is (\d+) hours? a month (freed|more)`,
      () => ["400", number(Math.abs(hoursSaved())), hoursSaved() < 0 ? "more" : "freed"],
    ],
  ];
  return claims.map(([pattern, groups]) => [new RegExp(pattern), groups]);
}

/** What a step must own up to. */
const MUST_SAY = {
  unclear: ["in doubt", "nothing in the catalog", "no clear quantity", "no price", "not quoted", OPTIONAL],
  stock: ["short", "for the rep", "not quoted", "not ordered", REPLACED, OPTIONAL],
  bargain: ["not quoted"],
  approval: ["not quoted", "not ordered", "goods on backorder", REPLACED, OPTIONAL],
  offer: ["not quoted"],
  revision: ["not quoted"],
  order: ["not quoted", "not ordered", "goods on backorder", REPLACED],
};
const HAS_NO_LINES =
  /^(The agent has a question|A manager has to|Nothing to approve|There is no order|The buyer has no open)/;
const PRODUCT_WORDS = /NetSuite|Estimate|A2A|PDF/g;

/** Gives the figures, names and line numbers that the caption states, all of them true. */
export function checkCaption({ title, text }, run) {
  const { quote, step } = run;
  let rest = `${title}.\n${text}`;
  const context = `${step}: ${rest}`;
  expect(rest, context).not.toMatch(/\bPO PO|undefined|null|NaN|MCP/);
  const stated = { figures: [] as string[], lineNumbers: [] as string[] };

  // The desk's own words, which the caption must repeat exactly.
  const quoted = [
    ...quote.approval.reasons.map(({ message }) => message),
    ...quote.questions.flatMap(({ prompt, options }) => [prompt, `“${options[0]?.label}”`]),
  ];
  for (const words of quoted.toSorted((a, b) => b.length - a.length)) rest = rest.replace(words, "");

  const said: string[] = [];
  for (const [what, isTrueOf] of Object.entries(linesThat(run))) {
    const numbers = everyLine(quote)
      .filter(isTrueOf)
      .map(({ number }) => number);
    const [claim, named] =
      new RegExp(String.raw`Lines? ((?:\d+[a-z]?(?:, and |, | and )?)+) \w+ ${what}\.`).exec(rest) ?? [];
    if (claim) expect(namesIn(named), context).toEqual(numbers);
    if (claim || numbers.length === 0) said.push(what);
    if (claim) stated.lineNumbers.push(...numbers);
    rest = rest.replace(claim ?? "", "");
  }
  if (!HAS_NO_LINES.test(title)) expect(said, context).toEqual(expect.arrayContaining(MUST_SAY[step] ?? []));

  for (const [pattern, truth] of claimsAbout(run)) {
    const [claim, ...found] = pattern.exec(rest) ?? [];
    if (!claim) continue;
    expect(found, context).toEqual(truth());
    stated.figures.push(...found.filter((one) => /\d\D*\d|^\p{Lu}\p{Ll}+ [\p{Lu}&]/u.test(one ?? "")));
    rest = rest.replace(claim, " ");
  }

  const unchecked = /\d|\b(?:one|two|three|four|five|both)\b|(?<=[\p{Ll},] )\p{Lu}/u;
  const left = rest.replaceAll(PRODUCT_WORDS, "it").replaceAll(/ {2,}/g, ". ");
  expect(left, `Not checked in ${context}`).not.toMatch(unchecked);
  for (const name of [...run.suppliers, run.customer]) expect(left, context).not.toContain(name);
  return stated;
}

/** Only a supplier that made an offer has a floor, and none is zero. `rows` is the text of each row of the table. */
export function checkFloors(rows: string[], run) {
  const { money, offerers } = truthOf(run);
  const withFigures = rows.filter((row) => /\d/.test(row));
  expect(withFigures.map((row) => run.suppliers.find((name) => row.includes(name)))).toEqual(offerers);
  for (const row of rows) expect(row.split("\t")).not.toContain(money(0));
}
