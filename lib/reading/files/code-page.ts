import { encodingExists } from "iconv-lite";

/** The Windows code pages other than the Western one, each with the ids of its locales or their languages. */
const LANGUAGES: [codePage: number, ids: number[]][] = [
  [950, [0x404, 0xc04]],
  [936, [0x04]],
  [932, [0x11]],
  [949, [0x12]],
  [874, [0x1e]],
  [1250, [0x05, 0x0e, 0x15, 0x18, 0x1b, 0x24, 0x41a]],
  [1251, [0x02, 0x19, 0x22, 0x23]],
  [1253, [0x08]],
  [1254, [0x1f]],
  [1255, [0x0d]],
  [1256, [0x01]],
  [1257, [0x25, 0x26, 0x27]],
];
const LANGUAGE_BITS = 0x3ff;
/** ASCII is part of every code page, and 8-bit text is never UTF-16 or UTF-32. */
const UNINFORMATIVE = [20127, 1200, 1201, 12000, 12001, 65000];
const UTF_8 = 65001;

export const codePageOfLocale = (locale = 0) =>
  LANGUAGES.find(([, ids]) => ids.includes(locale) || ids.includes(locale & LANGUAGE_BITS))?.[0];

/** The first of these code pages that we can decode, or else the Western one. */
export function encodingOf(...codePages: (number | undefined)[]): string {
  const known = codePages.find(
    (page) => page && !UNINFORMATIVE.includes(page) && encodingExists(`cp${page}`),
  );
  return known === UTF_8 ? "utf8" : `cp${known ?? 1252}`;
}
