import { isPartNumber, isSpecific } from "../item-words";
import { readItem, type ListStyle } from "./read-item";

const SEPARATOR =
  /(?<!hundred|thousand)(,? (?:and also|and|plus|also|as well as|&|\+) |[,;] | \/ |(?<!need|want|qty:?|quantity:?) (?=\d{1,6} ?x [a-z]{1,9}-?\d?[\w-]{4})|(?<=[a-z]{2}-[\w-]{2,20}) (?=\d{1,4} [a-z]{2,9}-\w))(?![^()]{0,200}\))/i;
const COMES_WITH = /\b(?:with|w\/|c\/w|including|incl|containing|comprising)\b/i;

/** Splits "10 of A and two cases of B" into its items, and leaves "10 x switch, 2 pole" whole. */
export function splitItems(text: string, style: ListStyle): string[] {
  const [first = "", ...rest] = text.split(SEPARATOR);
  if (rest.length === 0) return [text];
  const isWhole = (words: string) => {
    const { quantityText, description } = readItem(words, style);
    return quantityText !== null && /\p{L}{2}|\d{4}/u.test(description);
  };
  const opensWithCount = (words: string) => {
    const { quantityText } = readItem(words, style);
    return quantityText !== null && words.startsWith(quantityText);
  };
  const sharedQuantity = /^\d+ (?:each of|ea of|of each:?) /i.exec(first)?.[0] ?? "";
  const items: string[] = [];
  let current = first;
  for (let index = 0; index < rest.length; index += 2) {
    const [separator = "", next = ""] = rest.slice(index, index + 2);
    const isComma = separator === ", " || separator === " ";
    const isLonePartNumber = isPartNumber(next.replace(/[.?!]$/, "")) && (!isComma || sharedQuantity !== "");
    const mayDescribe =
      (isComma || COMES_WITH.test(current)) && !isSpecific(next) && !/^\S+ ?(?:x|of) /i.test(next);
    const namesGoods = !mayDescribe || (!COMES_WITH.test(current) && /^\S+ .*\p{L}{3}s\b/u.test(next));
    const continuesName = () => !opensWithCount(next) && opensWithCount(current) && !isSpecific(next);
    if ((isLonePartNumber || (namesGoods && isWhole(next) && !continuesName())) && isWhole(current)) {
      items.push(current);
      current = isLonePartNumber ? sharedQuantity + next : next;
    } else current += separator + next;
  }
  return [...items, current];
}
