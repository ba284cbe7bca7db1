import { z } from "zod";

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
export const text = (maxLength: number) =>
  z
    .string()
    .trim()
    .max(maxLength)
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), "Remove the characters that are not text");

export const Handle = text(200).min(1);

/** Drops what PostgreSQL cannot store (NUL, half a surrogate pair) and what a reader cannot see. */
export function cleanText(value: string): string {
  return value.replace(/(?![\t\n\r])[\p{Cc}\p{Surrogate}\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, "");
}

export function shorten(value: string, maxLength: number): string {
  return value.length <= maxLength ? value : `${cleanText(value.slice(0, maxLength - 1))}…`;
}

/** Far more than any request needs, and far less than overflows the stack of the code that walks one. */
const MAX_JSON_DEPTH = 64;
export const TOO_DEEP = `The JSON is nested more than ${MAX_JSON_DEPTH} levels deep.`;

export function isTooDeep(json: unknown, levels = MAX_JSON_DEPTH): boolean {
  if (typeof json !== "object" || json === null) return false;
  return levels === 0 || Object.values(json).some((inner) => isTooDeep(inner, levels - 1));
}

/** The JSON object in a text, which may stand in a code fence or among words. Undefined if there is none. */
export function objectIn(words: string): unknown {
  try {
    const json: unknown = JSON.parse(words.slice(words.indexOf("{"), words.lastIndexOf("}") + 1));
    return isTooDeep(json) ? undefined : json;
  } catch {
    return undefined;
  }
}
