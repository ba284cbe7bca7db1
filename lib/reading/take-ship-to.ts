import { addressCalled, chooseShipTo, shipTosInMessage } from "./mail/find-ship-to";
import { textLines } from "./open-request";

const SHIP_TO = String.raw`(?:ship|deliver)(?: it| them| everything)?[ -]to:? `;
const USUAL = new RegExp(
  String.raw`\b${SHIP_TO}(?:the|their|our)(?: customer['’]s)? (?:usual|default|own|normal|regular) (?:address|place)\b`,
  "i",
);
/** A rep may name a place that has no street, if they say nothing else. */
const ONLY_A_PLACE = new RegExp(String.raw`^(?:please )?${SHIP_TO}([^\n%$€£;]{2,120}?)\.?$`, "i");
const NOTE = /(?<!please )\b(?:note|tell them)\b.*/gi;
const LEADS_UP = /(?:(?:and|also|please|actually|change|set|make|the|can you|could you),? )*$/i;

/**
 * Takes a new delivery address out of an instruction, so that its figures are not read as quantities or freight.
 * `shipTo` is undefined if it gives none, and null for the customer's own.
 */
export function takeShipTo(
  text: string,
  knownAddresses: readonly string[] = [],
): { shipTo?: string | null; rest: string; doubt?: string } {
  // The words of a note to the buyer stay whole.
  const found = shipTosInMessage(textLines(text.replace(NOTE, "")), 0);
  const { shipTo, notices } = chooseShipTo(found);
  if (notices.length > 0) return { rest: text, doubt: "It gives several delivery addresses." };
  const [usual] = shipTo ? [] : (USUAL.exec(text) ?? []);
  if (!shipTo && !usual) {
    const [, place = ""] = ONLY_A_PLACE.exec(text.trim()) ?? [];
    const known = addressCalled(place, knownAddresses);
    if (known) return { shipTo: known, rest: "" };
    const isName = place.split(/,? /).every((word) => /^[\p{Lu}\d#&]/u.test(word));
    return isName ? { shipTo: place, rest: "" } : { rest: text };
  }

  let rest = text;
  for (const words of usual ? [[usual]] : found.map((one) => one.words)) {
    // The words may have been unwrapped, or stand in a column.
    const pieces = words.flatMap((part) => part.trim().split(/\s+/));
    const written = pieces.map((piece) =>
      piece.replace(/[^\p{L}\d]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`),
    );
    const { index, 0: whole } =
      new RegExp(`${written.join(String.raw`\s*`)}(?: instead)?(?: please)?`, "u").exec(rest) ?? {};
    if (index === undefined || !whole) continue;
    const before = rest.slice(0, index);
    const lead = LEADS_UP.exec(before.slice(-60))?.[0].length ?? 0;
    const after = rest.slice(index + whole.length);
    // "Deliver to … by Friday" still gives its date.
    rest =
      before.slice(0, index - lead) +
      (/^,? (?:by|before|on|no later)\b/i.test(after) ? ` deliver${after}` : after);
  }
  return { shipTo, rest: /[\p{L}\d]/u.test(rest) ? rest.replace(/^[\s,.;]+/, "") : "" };
}
