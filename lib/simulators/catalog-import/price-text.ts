import { canonicalUnit, isKnownUnit } from "@/lib/domain/units";

const SYMBOLS = new Map(
  Object.entries({
    us$: "USD",
    ca$: "CAD",
    c$: "CAD",
    au$: "AUD",
    a$: "AUD",
    nz$: "NZD",
    mx$: "MXN",
    hk$: "HKD",
    s$: "SGD",
    r$: "BRL",
    $: "USD",
    "€": "EUR",
    euros: "EUR",
    euro: "EUR",
    "£": "GBP",
    // A short Windows-1252 file can pass for Central European, where the byte for "£" is this letter.
    ł: "GBP",
    "¥": "JPY",
    "￥": "CNY",
    "₹": "INR",
    rs: "INR",
    "₩": "KRW",
    "₺": "TRY",
    "₽": "RUB",
    руб: "RUB",
    zł: "PLN",
    kč: "CZK",
    kr: "SEK",
  }),
);
/** These are also words that headings use: "all", "top price", "try". */
const WORDS = new Set(["ALL", "TOP", "CUP", "PEN", "MOP", "GEL", "BOB", "MAD", "SOS", "AMD"]);
const CODES = Intl.supportedValuesOf("currency").filter((code) => !WORDS.has(code));
const LETTERED_SIGNS = [...CODES, ...SYMBOLS.keys()].filter((sign) => /\p{L}/u.test(sign));
const CURRENCY_SIGN = new RegExp(
  `(?<!\\p{L})(?:${LETTERED_SIGNS.join("|").replaceAll("$", "\\$")})(?!\\p{L})\\.?|[$€£¥￥₹₩₺₽]`,
  "giu",
);

/** The text without its currency signs, and the most telling of them: "USD" in "$ 5 USD". */
export function splitCurrency(text: string): { rest: string; sign: string | null } {
  if (/^[\d.,]*$/.test(text)) return { rest: text, sign: null };
  const signs = (text.match(CURRENCY_SIGN) ?? []).map((sign) => sign.toLowerCase().replace(/\.$/, ""));
  const [sign = null] = signs.toSorted((first, second) => second.length - first.length);
  return { rest: text.replace(CURRENCY_SIGN, " ").trim(), sign };
}

/** A sign that several currencies share, such as "$" or "kr", means the workspace's own if it can. */
export function currencyReader(ownCurrency: string): (sign: string) => string {
  const ownSign = new Intl.NumberFormat("en", {
    style: "currency",
    currency: ownCurrency,
    currencyDisplay: "narrowSymbol",
  })
    .formatToParts(1)
    .find(({ type }) => type === "currency");
  return (sign) =>
    sign === ownSign?.value.toLowerCase() ? ownCurrency : (SYMBOLS.get(sign) ?? sign.toUpperCase());
}

/** Which currency a sign names, and the workspace's, which is read where a file has several. */
export type Currencies = { named: (sign: string) => string; own: string };

/** What a price is for: a count of base units, or a unit such as "box". */
export type PriceBasis = number | string;

const COUNT_WORDS = new Map(Object.entries({ e: 1, unit: 1, c: 100, hundred: 100, k: 1000, thousand: 1000 }));

/** Reads "100", "per 1,000 pcs", "C" (the trade's hundred) or "box". "M" stays, being a thousand or a metre. */
export function readBasis(text: string): PriceBasis | null {
  const words = text.trim().replace(/^(?:\/|(?:per|je|pro|par|por)\b)\s*/i, "");
  if (words === "M") return words;
  const [, count, unit] = /^([1-9]\d{0,2}(?:[,. '’]?\d{3})?)\s*(\p{L}+\.?)?$/u.exec(words) ?? [];
  if (count)
    return !unit || isKnownUnit(unit) || /^st\.?$/i.test(unit) ? Number(count.replace(/\D/g, "")) : null;
  return COUNT_WORDS.get(words.toLowerCase()) ?? (isKnownUnit(words) ? canonicalUnit(words) : null);
}

const BASIS_PHRASE =
  /(?:\/(?!-)|(?<!\p{L})(?:per|je|pro|par|por)(?!\p{L}))([^/()[\]]{1,20})|(?<=[\d-])\s*(ea|each)\.?$/iu;

/** Takes "per 100" or "/ft" out of a price or its heading. */
export function splitBasis(text: string): { rest: string; basis: PriceBasis | null } {
  const [phrase = "", words, each] = BASIS_PHRASE.exec(text) ?? [];
  const basis = readBasis(words ?? each ?? "");
  return { rest: basis === null ? text : text.replace(phrase, " ").trim(), basis };
}

/** "€ 1.234,50 / 100" is the numeral "1.234,50", a currency sign and a basis. */
export function splitPrice(text: string) {
  const { rest: amount, sign } = splitCurrency(text);
  const { rest, basis } = splitBasis(amount);
  return { numeral: rest.replace(/(?<=\d)[.,/][-–]{1,2}$/, ""), sign, basis };
}

const NOT_STATED =
  /^(?:[-–—?]*|n\/?a|null|none|tb[acd]|p\.?o\.?[ar]\.?|rfq|quote|variable|call.*|ask|.*\b(?:request|application|anfrage|demande|consultar|richiesta|aanvraag)|a\. ?a\.|sur devis)$/i;

/** A cell that says, in some way, that it has no figure. */
export const isNotStated = (text: string) => NOT_STATED.test(text);

const RANGE = String.raw`\d+\s*(?:[-–+]\s*\d*)?\s*[:=@]`;
const BETWEEN_BREAKS = new RegExp(
  String.raw`[|;\n]|[,\s](?=${RANGE})(?<=[:=@]\s*[^\s:=@|;][^:=@|;\n]{0,40})`,
);
const BREAK = /^(?:[>≥]=?|from|ab)?\s*(\d[\d,. '’]*?)\s*(?:[-–~]\s*[\d,.]*|\+)?\s*(?:pcs)?\s*[:=@](.+)$/i;

export const holdsBreaks = (text: string) => /\d[-–+\s]*[:=@]/.test(text);

/** Splits "100:0.28|1000:0.22" or "1-199:0.0052,200-:0.0018". Null if a part is no break. */
export function splitBreaks(text: string): { from: string; price: string }[] | null {
  const parts = text.split(BETWEEN_BREAKS).filter((part) => part.trim());
  const breaks = parts.flatMap((part) => {
    const [, from, price] = BREAK.exec(part.trim()) ?? [];
    return from && price ? [{ from, price: price.replace(/,\s*$/, "").trim() }] : [];
  });
  return breaks.length === parts.length ? breaks : null;
}

/** Splits "box:10@85.00|case:100". Null if a part is no pack. */
export function splitPacks(text: string): { unit: string; size: string; price: string }[] | null {
  const parts = text.split(/[|;\n]|,\s*(?=\p{L})/u).filter((part) => part.trim());
  const packs = parts.flatMap((part) => {
    const [, unit, size, price = ""] =
      /^(\p{L}[\p{L} .]{0,30}?)\s*(?:[:=]| of )([^@]+)(?:@(.+))?$/u.exec(part.trim()) ?? [];
    return unit && size ? [{ unit: canonicalUnit(unit), size: size.trim(), price: price.trim() }] : [];
  });
  return packs.length === parts.length ? packs : null;
}
