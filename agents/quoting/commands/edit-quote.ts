import { enforceLimit } from "@/lib/config/limits";
import { type Change, type ChangeOf, EditBody } from "@/lib/contracts/commands";
import type { Customer } from "@/lib/contracts/customer";
import type { Settings } from "@/lib/contracts/workspace";
import { dateIn } from "@/lib/domain/calendar";
import { toAmount } from "@/lib/domain/money";
import type { Tx } from "@/lib/platform/db/client";
import { appendEvents } from "@/lib/platform/runs/event-log";
import { getCustomer } from "@/lib/systems/customers";
import { isOpen } from "../rules/allowed";
import { takeOver } from "../rules/ordering";
import { changeRequests, returnToRep, type QuoteState, revise } from "../state";
import { onOneLine } from "../views/wording";
import { itemFinder, setMatch } from "./choose-item";
import { defineCommand } from "./command";
import { editLines } from "./edit-lines";
import { lookUps } from "./look-ups";
import { requireNotPast } from "./require-not-past";
import { waitForAgent } from "./wait-for-agent";

/** Another customer has other part numbers and other remembered wordings, so lines that turned on them match again. */
function setCustomer(quote: QuoteState, customer: Customer | null): void {
  const isOther = quote.customer?.id !== customer?.id;
  if (isOther && quote.customer) quote.poNumber = null;
  if (isOther && quote.buyerAgent) quote.buyerAgent.isCutOff = true;
  if (isOther && quote.customer?.addresses.includes(quote.shipTo ?? "")) quote.shipTo = null;
  quote.customer = customer;
  for (const line of isOther ? quote.lines : []) {
    const { match } = line;
    const dependsOnCustomer =
      match?.kind === "item" && ["customer_part", "remembered"].includes(match.method);
    if (!dependsOnCustomer && match?.kind !== "unclear") continue;
    setMatch(line, null);
    line.edition++;
  }
}

function setDetails(
  quote: QuoteState,
  change: ChangeOf<"set_details">,
  customers: Customer[],
  today: string,
): string[] {
  const { customerId, reference, needBy, validUntil, notes, freight, shipTo, discountPercent } = change;
  const said: string[] = [];
  if (customerId !== undefined) {
    setCustomer(quote, customers.find(({ id }) => id === customerId) ?? null);
    said.push(`Customer: ${quote.customer?.name ?? "walk-in"}`);
  }
  if (reference !== undefined) {
    quote.reference = reference || null;
    said.push(`Reference: ${quote.reference ?? "none"}`);
  }
  if (needBy !== undefined) {
    if (needBy !== quote.needBy) requireNotPast("need-by", needBy, today);
    quote.needBy = needBy;
    said.push(`Need by: ${needBy ?? "none"}`);
  }
  if (validUntil !== undefined) {
    requireNotPast("valid-until", validUntil, today);
    quote.validUntil = validUntil;
    said.push(`Valid until: ${validUntil ?? "the default"}`);
  }
  if (notes !== undefined) {
    quote.notes = notes;
    said.push("Notes to the buyer");
  }
  if (freight !== undefined) {
    quote.freight = freight && toAmount(freight, quote.amountPlaces);
    said.push(`Freight: ${quote.freight ?? "none"}`);
  }
  if (shipTo !== undefined) {
    quote.shipTo = shipTo || null;
    said.push(`Ship to: ${quote.shipTo ? onOneLine(quote.shipTo) : "the customer’s own address"}`);
  }
  if (discountPercent !== undefined) {
    for (const line of quote.lines) if (line.match?.kind !== "no_bid") line.discountPercent = discountPercent;
    said.push(`Discount on every line: ${discountPercent}%`);
  }
  return said;
}

/** Makes the outside calls that the changes need, so that `apply` makes none under the quote's lock. */
export async function prepareChanges(current: QuoteState, changes: Change[], { timeZone }: Settings) {
  const customerIds = new Set(
    changes.flatMap((change) => (change.op === "set_details" && change.customerId) || []),
  );
  const { systems, calls } = lookUps(current.workspaceId);
  const [findItem, customers] = await Promise.all([
    itemFinder(
      current,
      changes.some((change) => "sku" in change),
    ),
    Promise.all([...customerIds].map((id) => getCustomer(systems, id, current.catalog))),
  ]);

  async function apply(quote: QuoteState, tx: Tx): Promise<string[]> {
    const said: string[] = [];
    for (const change of changes) {
      if (change.op !== "set_details") said.push(await editLines(change, { tx, quote, findItem }));
      else said.push(...setDetails(quote, change, customers, dateIn(timeZone)));
    }
    enforceLimit("MAX_REQUEST_LINES", quote.lines.length, "The quote", "lines");
    return said;
  }
  return { apply, calls };
}

/** An edit takes up whatever the quote came back for, unless it names the one request of the buyer's that it answers. */
function takeUp(quote: QuoteState, changeRequest: string | undefined): void {
  const requests = changeRequests(quote);
  quote.handback = null;
  if (changeRequest === undefined || requests.length === 0) return;
  const others = requests.filter((request) => request !== changeRequest);
  if (others.length > 0) returnToRep(quote, "buyer_change", ...others);
  else quote.feedback = null;
}

/** All the changes make one revision, or none does. What they make stale is worked out on saving. */
export const edit = defineCommand({
  name: "edit",
  summary: "Apply all of the changes, or none",
  route: "PATCH /api/quotes/{id}",
  body: EditBody,
  when: isOpen,
  tool: {
    name: "edit_quote",
    title: "Edit a quote",
    description:
      "Changes a quote's lines, prices or details at once, and returns it with lastChange saying what was done. " +
      "Give either instruction or changes. All of it is applied, or none. An edit makes a new revision, which " +
      "voids a manager's approval and the buyer's link, so a sent quote must be sent again. Use only prices " +
      "and costs that the user gave.",
    effect: "idempotent-write",
  },
  async run({ changes, changeRequest }, { caller, key, change }) {
    // An edit sent straight after the request may name lines that are still to be read.
    const isAboutDetails = changes.every(
      (one) => one.op === "set_details" && one.discountPercent === undefined,
    );
    const current = await waitForAgent(key, {
      isDone: ({ awaitsCatalog }) => isAboutDetails || !awaitsCatalog,
    });
    const { apply, calls } = await prepareChanges(current, changes, caller.workspace.settings);

    return change(async (quote, tx) => {
      takeOver(quote);
      const said = await apply(quote, tx);
      await appendEvents(tx, quote, calls);
      takeUp(quote, changeRequest);
      revise(quote, caller, ...said);
    });
  },
});
