import { isSpecific } from "../item-words";
import { MAX_LINE_LENGTH } from "../list";
import { readQuantity } from "../read-quantity";
import { isConversation } from "./prose";

export const FIELD =
  /^(?:part|item|product|sku|p\/n|mpn|description|size|qty|quantity)(?: ?(?:no\.?|number|#))? ?: ?/i;

function isNextField(previous: string, line: string): boolean {
  const field = FIELD.exec(line)?.[0].toLowerCase();
  return field !== undefined && FIELD.test(previous) && !previous.toLowerCase().includes(field);
}

function isWrapped(previous: string, line: string): boolean {
  const isUnfinished = previous.length >= 60 && isConversation(previous) && !/[.?!:]$/.test(previous);
  return (
    isUnfinished &&
    (/^\p{Ll}{2}/u.test(line) || (/^\w/.test(line) && /(?:,| and| of| x| \d+)$/.test(previous)))
  );
}

/** Mends what takes several lines to say one thing: a wrapped sentence, or an item above "Qty: 4". */
export function unwrapLines(lines: string[], locale: string): string[] {
  const isOnlyQuantity = (line: string) =>
    /^(?:qty|quantity|x ?\d)|^\d+ ?(?:pcs|ea|off)\.?$/i.test(line) && readQuantity(line, locale) !== null;
  // Where the quantities come first, joining one to the line above would give it to the wrong item.
  const quantitiesFollow =
    !lines.some((line, index) => isOnlyQuantity(line) && /^$|:$/.test(lines[index - 1] ?? "")) &&
    !isSpecific(lines[lines.findLastIndex(isOnlyQuantity) + 1] ?? "");
  const joined: string[] = [];
  for (const line of lines) {
    const previous = joined.at(-1) ?? "";
    const isOpen = previous !== "" && previous.length + line.length < MAX_LINE_LENGTH;
    const isItsQuantity = quantitiesFollow && isOnlyQuantity(line) && !/qty|quantity/i.test(previous);
    if (isOpen && (isItsQuantity || isNextField(previous, line) || isWrapped(previous, line)))
      joined[joined.length - 1] = `${previous} ${line}`;
    else joined.push(line);
  }
  return joined;
}
