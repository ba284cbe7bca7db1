import type { CatalogItem } from "@/lib/contracts/catalog";
import type { Change, ChangeOf } from "@/lib/contracts/commands";
import { toPrice } from "@/lib/domain/money";
import { MAX_OPTIONS } from "@/lib/domain/options";
import { canonicalUnit, unitSize } from "@/lib/domain/units";
import type { Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";
import { addOption } from "../lines/line";
import { inPacks, itemOf, packOf, quantityOf, soldBy } from "../lines/quantity";
import { addLine, type Line, type QuoteState } from "../state";
import { counted } from "../views/wording";
import { chooseItem, type FindItem, setMatch } from "./choose-item";

type Editing = { tx: Tx; quote: QuoteState; findItem: FindItem };

function openLine(quote: QuoteState, lineId: string) {
  const line = quote.lines.find(({ id }) => id === lineId);
  if (!line) throw new ProblemError("unprocessable", `${quote.number} has no line "${lineId}".`);
  line.edition++;
  return { line, label: `Line ${line.number}` };
}

/** A line that has no words of the customer's. */
function typedLine(source: string, requestedQuantity: number) {
  const unwritten = { partNumbers: [], customerLine: null, requestedUnit: null, quantityText: null };
  return { ...unwritten, source, description: "", requestedQuantity };
}

const chosenByRep = (item: CatalogItem) =>
  ({ kind: "item", item, method: "rep", customerPartNumber: null, unitSize: null }) as const;

type Counted = Pick<ChangeOf<"add_item">, "quantity" | "unit" | "pack">;

/** Returns the quantity as it was given. */
function setQuantity(line: Line, { quantity, unit, pack }: Counted): string {
  const item = soldBy(line);
  if (item && unit && unitSize(item, unit) === null) {
    const units = new Intl.ListFormat("en", { type: "disjunction" }).format(
      [item, ...item.packs].map((one) => one.unit),
    );
    throw new ProblemError("unprocessable", `Line ${line.number} is not sold in “${unit}”. Use ${units}.`);
  }
  const isInBaseUnits = !unit || (item && canonicalUnit(unit) === canonicalUnit(item.unit));
  line.repQuantity = isInBaseUnits ? inPacks(line, quantity, pack) : { quantity, unit: canonicalUnit(unit) };
  if (line.match?.kind === "non_stock") line.match.allowsFractions = true;
  return unit ? `${quantity} ${unit}` : String(quantity);
}

/** A cost of zero is a cost not known. */
const knownCost = (unitCost: string | null) => (Number(unitCost) ? unitCost : null);

function setNonStock({ match, number }: Line, change: ChangeOf<"set_line">): string[] {
  const { description, unit, unitCost, leadDays, quantity } = change;
  const unitAlone = quantity === undefined ? unit : undefined;
  const said = [
    description !== undefined && `description “${description}”`,
    unitAlone !== undefined && `unit ${unitAlone}`,
    unitCost !== undefined && `cost ${knownCost(unitCost) ?? "unknown"}`,
    leadDays !== undefined && `lead time ${counted(leadDays, "day")}`,
  ].flatMap((words) => words || []);
  if (match?.kind === "non_stock") {
    match.description = description ?? match.description;
    match.unit = unit ?? match.unit;
    match.leadDays = leadDays ?? match.leadDays;
    if (unitCost !== undefined) match.unitCost = knownCost(unitCost);
  } else if (said.length > 0) {
    throw new ProblemError(
      "unprocessable",
      `Line ${number} is not a non-stock line, so it has no description, unit, cost or lead time of its own.`,
    );
  }
  return said;
}

/** A line's options follow its discount, or a larger quantity could come to cost more. A deeper one of their own stays. */
function discountOptions(quote: QuoteState, line: Line, percent: number): string[] {
  const deepest = Math.max(line.discountPercent, percent);
  const following = quote.lines.filter(
    ({ optionFor, discountPercent }) =>
      optionFor === line.id && discountPercent <= deepest && discountPercent !== percent,
  );
  for (const { id } of following) openLine(quote, id).line.discountPercent = percent;
  return following.map(({ number }) => number);
}

async function setLine(change: ChangeOf<"set_line">, { tx, quote, findItem }: Editing): Promise<string> {
  const { line, label } = openLine(quote, change.lineId);
  const { sku, substitute, quantity, unitPrice, discountPercent, backorder, note } = change;
  const said: string[] = [];
  line.remember = change.remember ?? line.remember;
  const [item, wasSubstitute] = [sku === undefined ? itemOf(line) : findItem(sku), line.substitute];
  if (item && (sku !== undefined || substitute !== undefined))
    await chooseItem(tx, quote, line, item, substitute);
  else line.substitute = substitute ?? line.substitute;
  if (sku !== undefined) said.push(`item ${sku}`);
  if (substitute !== undefined && substitute !== wasSubstitute)
    said.push(substitute ? "offered as a substitute" : "not a substitute");
  said.push(...setNonStock(line, change));
  if (quantity !== undefined) said.push(`quantity ${setQuantity(line, { ...change, quantity })}`);
  if (unitPrice !== undefined) {
    if (unitPrice === null && line.match?.kind === "non_stock") {
      throw new ProblemError(
        "unprocessable",
        `${label} is not in the catalog, so it needs a price of its own.`,
      );
    }
    line.repPrice = unitPrice && toPrice(unitPrice);
    said.push(line.repPrice ? `price ${line.repPrice}` : "back to the list price");
  }
  if (discountPercent !== undefined) {
    // A price that takes the discount's place does nothing for the options, so they keep theirs.
    const options = unitPrice && discountPercent === 0 ? [] : discountOptions(quote, line, discountPercent);
    line.discountPercent = discountPercent;
    said.push(`discount ${discountPercent}%${options.length > 0 ? ` (also on ${options.join(", ")})` : ""}`);
  }
  if (backorder !== undefined) {
    line.backorder = backorder;
    said.push(backorder ? "backorder the shortfall" : "negotiate for the shortfall");
  }
  if (note !== undefined) {
    line.note = note;
    said.push("note to the buyer");
  }
  return `${label}: ${said.join(", ") || "no change"}`;
}

function addNonStock(change: ChangeOf<"add_non_stock">, quote: QuoteState): string {
  const { description, unit, leadDays, quantity, lineId } = change;
  const line = lineId ? openLine(quote, lineId).line : addLine(quote, typedLine(description, quantity));
  const unitCost = knownCost(change.unitCost);
  setMatch(line, { kind: "non_stock", description, unit, unitCost, leadDays, allowsFractions: true });
  line.repQuantity = { quantity, unit: null };
  line.repPrice = toPrice(change.unitPrice);
  return `Non-stock line: ${quantity} × ${description}`;
}

function offerOption(change: ChangeOf<"add_option">, { quote, findItem }: Editing): string {
  const named = openLine(quote, change.lineId).line;
  const main = quote.lines.find(({ id }) => id === named.optionFor) ?? named;
  const refusal = (why: string) => new ProblemError("unprocessable", `Line ${main.number} ${why}`);
  const choices = quote.lines.filter(({ id, optionFor }) => (optionFor ?? id) === main.id);
  const ordered = quantityOf(main);
  if (!ordered) throw refusal("needs an item and a quantity before it can have an option.");
  if (choices.length > MAX_OPTIONS) throw refusal(`has ${MAX_OPTIONS} options, which is the most.`);

  const item = change.sku === undefined ? itemOf(main) : findItem(change.sku);
  const isSameGoods = item?.sku === itemOf(main)?.sku;
  if (change.quantity === undefined && item && item.unit !== soldBy(main)?.unit)
    throw refusal(`is not counted in “${item.unit}”, as ${item.sku} is. Give the option a quantity.`);
  const quantity = change.quantity ?? ordered.quantity;
  const option = addOption(quote, main, {
    ...typedLine(item?.sku ?? main.source, quantity),
    ...(isSameGoods && { partNumbers: main.partNumbers }),
    match: item ? chosenByRep(item) : main.match,
    repPrice: change.unitPrice === undefined ? (item ? null : main.repPrice) : toPrice(change.unitPrice),
    discountPercent: change.discountPercent ?? main.discountPercent,
  });
  const counting = change.quantity === undefined ? {} : change;
  const said = setQuantity(option, { pack: packOf(main) ?? undefined, ...counting, quantity });
  const isSame = (line: Line) =>
    itemOf(line)?.sku === item?.sku && quantityOf(line)?.quantity === quantityOf(option)?.quantity;
  if (choices.some(isSame)) throw refusal("already offers that item in that quantity.");
  return `Added option ${option.number}: ${said} × ${option.source}`;
}

/** Applies one change, and says what it was for the history. */
export async function editLines(
  change: Exclude<Change, { op: "set_details" }>,
  editing: Editing,
): Promise<string> {
  const { quote, findItem } = editing;
  switch (change.op) {
    case "set_line":
      return setLine(change, editing);
    case "add_non_stock":
      return addNonStock(change, quote);
    case "add_option":
      return offerOption(change, editing);
    case "add_item": {
      const item = findItem(change.sku);
      const line = addLine(quote, typedLine(item.sku, change.quantity));
      setMatch(line, chosenByRep(item));
      line.repPrice = change.unitPrice === undefined ? null : toPrice(change.unitPrice);
      line.discountPercent = change.discountPercent ?? 0;
      return `Added ${setQuantity(line, change)} × ${item.sku}`;
    }
    case "restore_skipped": {
      const [skipped] = quote.request.skipped.splice(change.index, 1);
      if (!skipped) throw new ProblemError("unprocessable", "There is no such skipped row.");
      return `Added the skipped row "${addLine(quote, skipped.line).source}"`;
    }
    case "no_bid": {
      const { line, label } = openLine(quote, change.lineId);
      setMatch(line, { kind: "no_bid" });
      return `${label}: no bid`;
    }
    case "drop_line": {
      const { line, label } = openLine(quote, change.lineId);
      quote.lines = quote.lines.filter((other) => other !== line);
      return `${label} dropped: ${line.source}`;
    }
  }
}
