import type { RequestLine } from "@/lib/contracts/reading";
import { MAX_OPTIONS } from "@/lib/domain/options";
import { readQuantity } from "./read-quantity";

const LABEL = /^(?:(?:(?:in )?(?:qtys?|quantity|quantities)|at|for|@)(?: of)?[ .:=]*|[x×] ?)/i;
const BETWEEN_RUNGS = /,? (?:and|or|&) |[,;] | ?\/ ?/i;

/** Rungs lie well apart. "10, 12 and 14" are more likely sizes, and "10 or 20" is a customer who has not decided. */
function isLadder(rungs: number[], text: string): boolean {
  const isPair = rungs.length === 2;
  const rises = rungs.every((rung, at) => rung >= (rungs[at - 1] ?? 0) * (isPair ? 2 : 1.2));
  const isRound = rungs.every((rung) => Number.isInteger(rung) && (!isPair || rung % 5 === 0));
  const isLarge = Math.max(...rungs) >= 20 || /[a-z]/i.test(text.replace(/ (?:and|or) /gi, ""));
  return (
    rungs.length > 1 &&
    rungs.length <= MAX_OPTIONS + 1 &&
    rises &&
    isRound &&
    isLarge &&
    !(isPair && / or /i.test(text))
  );
}

/** "100, 250 and 500 pcs" is a line of 100, with two more quantities to price. Any other list of numbers stays a question. */
export function withLadder(line: RequestLine, locale: string): RequestLine {
  const { requestedQuantity, quantityText, doubt } = line;
  const isOtherDoubt = doubt?.about === "quantity" && !doubt.isChoice;
  if (requestedQuantity !== null || quantityText === null || isOtherDoubt) return line;
  const parts = quantityText.replace(LABEL, "").split(BETWEEN_RUNGS);
  const written = parts.flatMap((part) => readQuantity(part, locale) ?? []);
  const [unit, otherUnit] = new Set(written.flatMap((one) => one.unit ?? []));
  const rungs = written.map(({ quantity }) => quantity);
  const [first, ...otherQuantities] = rungs;
  if (!first || written.length < parts.length || otherUnit || !isLadder(rungs, quantityText)) return line;
  return {
    ...line,
    requestedQuantity: first,
    requestedUnit: line.requestedUnit ?? unit ?? null,
    otherQuantities,
    doubt: doubt?.about === "item" ? doubt : null,
  };
}
