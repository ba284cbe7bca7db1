import type { Customer } from "@/lib/contracts/customer";
import type { StoredItem } from "@/lib/simulators/stored-item";

const SHORTHAND: [RegExp, string][] = [
  [/\bstainless steel\b/g, "SS"],
  [/\bgalvani[sz]ed\b/g, "galv"],
  [/\bschedule (?=\d)/g, "sch "],
  [/\bgrade (?=\d)/g, "gr "],
  [/(?<=\d) in(?:ch)?\b/g, '"'],
];

/** The parts of an item's name as a hurried buyer types them: no brand, and capitals only in codes. */
function partsOf({ name, manufacturer }: StoredItem): string[] {
  const words = (manufacturer ? name.replace(manufacturer, "") : name).split(/\s+/);
  const isShouted = name === name.toUpperCase();
  const isCode = (word: string) => /\d/.test(word) || (!isShouted && /^.+\p{Lu}|^\p{Lu}\P{L}*$/u.test(word));
  const typed = words.map((word) => (isCode(word) ? word : word.toLowerCase())).join(" ");
  const short = SHORTHAND.reduce((text, [pattern, form]) => text.replaceAll(pattern, form), typed);
  return short.split(/, | - /).flatMap((part) => part.trim() || []);
}

/** What kind of thing it is, so that a request does not ask for six sizes of one. */
export const kindOf = (item: StoredItem) => partsOf(item)[0]?.match(/\p{L}{3,}/u)?.[0] ?? item.sku;

/** From the fewest words to all of them. */
export function namesFor(item: StoredItem): string[] {
  const parts = partsOf(item);
  return parts.map((_, last) => parts.slice(0, last + 1).join(" "));
}

/** Without its last detail, such as the size or the colour. */
export function vagueNameFor(item: StoredItem): string {
  return namesFor(item).at(-2) ?? partsOf(item).join(" ").split(" ").slice(0, -1).join(" ");
}

export const theirNumberFor = ({ sku }: StoredItem, customer: Customer | null) =>
  customer?.partNumbers.find((part) => part.sku === sku)?.partNumber;

const plural = (unit: string, count: number) =>
  count === 1 || unit.length < 3 ? unit : unit + (/(?:x|ch|s)$/.test(unit) ? "es" : "s");

/** Ways to ask for it. `turn` varies the first, as no one writes six lines alike. */
export function linesFor(item: StoredItem, quantity: number, name: string, turn: number): string[] {
  const pack = item.packs.find(({ size }) => size > 1 && quantity % size === 0);
  const [count, unit] = pack ? [quantity / pack.size, pack.unit] : [quantity, item.unit];
  const counted = [
    `${quantity} x ${name}`,
    `${name}, qty ${quantity}`,
    `${quantity} pcs ${name}`,
    `${name} - need ${quantity}`,
  ];
  const usual = unit === "each" ? counted[turn % counted.length] : `${count} ${plural(unit, count)} ${name}`;
  return [...new Set([usual ?? [], counted.slice(0, 1)].flat())];
}

export function emailOf(lines: string[], customer: Customer | null): string {
  const list = lines.map((line, index) => `${index + 1}. ${line}`).join("\n");
  const signature = customer ? [customer.contact, customer.name].filter(Boolean).join("\n") : "Sam";
  return `Hi,\n\nWe have a job coming up. Can you get me a price on these?\n\n${list}\n\nThanks,\n${signature}`;
}
