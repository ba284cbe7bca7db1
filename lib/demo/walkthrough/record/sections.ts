import type { StreamedQuoteEvent } from "@/lib/contracts/events";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { headlinesOf } from "@/lib/domain/headlines";
import { assumptionsOf, project, projectionHeadline } from "@/lib/domain/projection";
import { CAPTIONS } from "../captions/caption-of";
import { awardOf, gapRows, hasCountered, negotiationOf, type Story, wasReplyLost, wordsOf } from "../facts";
import { type Content, markup, type Markup, table } from "./html";

/** The words that stood beside a step on screen. */
function told(story: Story, step: keyof typeof CAPTIONS): Markup {
  const { title, text } = CAPTIONS[step](story);
  return markup`<p><b>${title}.</b> ${text}</p>`;
}

const figure = (name: string, value: Content, note?: string) =>
  markup`<div><dt>${name}</dt><dd>${value ?? "—"}${note && markup`<small>${note}</small>`}</dd></div>`;

/** Nothing, or an award of nothing, has no price. */
const priceIn = ({ format }: Story, value: string | null | undefined) =>
  value && Number(value) > 0 ? format.money(value) : "—";

export function resultsSection({ insights, workload, format }: Story): Content {
  if (!insights) return null;
  const headlines = Object.values(headlinesOf(insights, format.locale));
  const projection = project(insights, workload);
  const measured = markup`<h2>Results</h2>
<dl>${headlines.map(({ name, value, caption }) => figure(name, value, caption))}</dl>`;
  if (!projection) return measured;

  const { hoursToday, hoursWithDesk } = projection;
  const { value, caption } = projectionHeadline(projection, format.locale);
  const bar = (name: string, hours: number) =>
    markup`<div class="bar"><span>${name}</span><span><i style="width: ${(100 * hours) / (Math.max(hoursToday, hoursWithDesk) || 1)}%"></i></span><span class="numeric">${format.quantity(hours)} h</span></div>`;
  return markup`${measured}
<h3>What it would mean: ${value} ${caption}</h3>
${bar("Today", hoursToday)}${bar("With this desk", hoursWithDesk)}
<h3>Assumptions</h3>
<ul class="quiet">${assumptionsOf(insights, workload, format.locale).map((point) => markup`<li>${point}</li>`)}</ul>`;
}

export function quoteSection(story: Story): Markup {
  const { quote, format } = story;
  const { lines, options, freight, total, tax, totalWithTax, shipTo } = quote;
  const gaps = gapRows(story);
  const row = (line: QuoteLine) => [
    line.number,
    markup`${line.name}${line.source && markup`<small>Asked for as “${wordsOf(line)}”</small>`}`,
    [
      ...line.held.map((part) => `${format.quantity(part.quantity)} in ${part.warehouse}`),
      ...line.fills.map((fill) => `${format.quantity(fill.quantity)} from ${fill.name}`),
      ...gaps.filter(({ number }) => number === line.number).map(({ what }) => what),
    ].map((source) => markup`<small>${source}</small>`),
    line.quantity === null ? "—" : `${format.quantity(line.quantity)} ${line.unit ?? ""}`,
    line.unitPrice ? format.money(line.unitPrice) : "—",
    line.amount ? format.money(line.amount) : "—",
  ];
  const headings = ["Line", "Item", "Supply", "Quantity", "Unit price", "Amount"];
  const sums = Object.entries({
    Freight: freight,
    "Quoted, before tax": total,
    Tax: tax,
    "With tax": totalWithTax,
  });
  return markup`<h2>The quote</h2>
${shipTo && markup`<p>Ship to ${shipTo.replaceAll("\n", ", ")}</p>`}
${table(headings, 3, lines.map(row))}
${options.length > 0 && markup`<h3>Options, outside the total</h3>${table(headings, 3, options.map(row))}`}
<dl>${sums.map(([name, amount]) => amount && figure(name, format.money(amount)))}</dl>
${told(story, "approval")}`;
}

export function negotiationSection(story: Story): Markup {
  const { quote, floors, format } = story;
  const { suppliers = [], rounds = [] } = negotiationOf(quote) ?? {};
  const offers = rounds.map((round) => [
    round.round === 0 ? "Opening" : round.round,
    ...suppliers.map(({ supplier }) =>
      priceIn(story, round.suppliers.find((one) => one.supplier === supplier)?.offerTotal),
    ),
    priceIn(story, round.bestLandedCost),
  ]);
  const purchases = awardOf(quote)?.purchases.map(({ name, lines, freight, total }) => [
    name,
    lines.map(
      (line) =>
        markup`<small>${format.quantity(line.quantity)} × ${line.sku} at ${format.money(line.unitPrice)}</small>`,
    ),
    Number(freight) > 0 ? format.money(freight) : "Free",
    format.money(total),
  ]);
  const revealed = floors?.suppliers.map(({ name, temperament, walkedAway, ...totals }) => [
    markup`${name}<small>${temperament}</small>`,
    format.money(totals.openingTotal),
    walkedAway ? "Walked away" : format.money(totals.closingTotal),
    format.money(totals.floorTotal),
  ]);

  return markup`<h2>The negotiation</h2>
${told(story, "bargain")}
${offers.length > 0 && markup`${table(["Round", ...suppliers.map(({ name }) => name), "Best award"], 1, offers)}<p class="quiet">Each supplier’s offer is for the goods that it could deliver, so the columns do not compare.</p>`}
${purchases && markup`${told(story, "award")}${table(["Supplier", "Goods", "Freight", "Total"], 2, purchases)}`}
${revealed && markup`${told(story, "floors")}${table(["Supplier", "Opened at", "Closed at", "Floor"], 1, revealed)}`}`;
}

export function counterSection(story: Story): Content {
  const { quote, counter } = story;
  if (!hasCountered(quote)) return null;
  return markup`<h2>The counter</h2>
${counter && markup`<pre>${counter.message}</pre><p>The rep’s sentence: “${counter.sentence}”</p><ul>${counter.summary.map((change) => markup`<li>${change}</li>`)}</ul>`}
${told(story, "counter")}`;
}

export function orderSection(story: Story): Markup {
  const { estimate, storeQuote, salesOrder, supplierOrders } = story.quote.records;
  const written = [
    estimate && `Estimate ${estimate}`,
    storeQuote && `B2B quote ${storeQuote}`,
    salesOrder && `Sales Order ${salesOrder.number}`,
    ...supplierOrders.map(({ name, orderNumber }) => orderNumber && `order ${orderNumber} at ${name}`),
  ].filter(Boolean);
  return markup`<h2>The order</h2>
${told(story, "order")}
${written.length > 0 && markup`<p>Records: ${written.join(", ")}.</p>`}`;
}

function callRow(event: StreamedQuoteEvent): Markup | null {
  if (event.type === "a2a.event") {
    return markup`<details><summary><b>A2A</b><code>${event.name}</code><span class="quiet">${event.server} → ${event.caller}</span></summary><pre>${event.payload}</pre></details>`;
  }
  if (event.type !== "mcp.call") return null;
  const { tool, caller, server, attempts, durationMs, request, reply, error } = event;
  const outcome = [error && "failed", attempts > 1 && `${attempts} tries`, `${Math.round(durationMs)} ms`];
  return markup`<details><summary><b>MCP</b><code>${tool}</code><span class="quiet">${caller} → ${server}</span> <span class="numeric">${outcome.filter(Boolean).join(", ")}</span></summary><pre>${request}</pre><pre>${reply ?? error}</pre></details>`;
}

export function callsSection({ events }: Story): Markup {
  return markup`<h2>The calls</h2>
<p class="quiet">Each row opens to what was sent and what came back. Long bodies are cut short.</p>
${events.map(callRow)}`;
}

export function simulatedSection(story: Story, catalogName: string | null): Markup {
  const { quote, events } = story;
  const madeUp = [...new Set(quote.lines.flatMap(({ simulated }) => simulated))];
  const points = [
    "NetSuite, BigCommerce and the suppliers were simulators. No real account was called, and nothing was ordered.",
    "The suppliers’ stock, temperaments and floors were generated, so every saving is simulated.",
    catalogName
      ? `The items and prices came from the imported catalog “${catalogName}”.`
      : "The catalog was fictional.",
    madeUp.length > 0 && `Where the import had none, these were made up: ${madeUp.join(", ")}.`,
    "The walkthrough played the rep, the manager and the buyer, wherever the presenter did not.",
    wasReplyLost(story) && "NetSuite’s first reply to the Estimate was cut off on purpose.",
  ];
  return markup`<h2>What was simulated</h2>
<ul>${points.map((point) => point && markup`<li>${point}</li>`)}</ul>
<p>The agents, their decisions and every MCP and A2A call were real. ${events.some(({ type }) => type === "model.call") ? "A language model helped to read, and set no price." : "No language model was used."}</p>`;
}
