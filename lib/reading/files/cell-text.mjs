import { SSF, utils } from "@e965/xlsx";

const plainNumber = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 15 });
const exactNumber = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 17 });

/** A part number that is stored as a number, and shown as 007412 or 100-0042. */
const CODE_FORMAT = /^0(?:0|\\?-|"-")*0$/;
const CURRENCY_TAG = /\[\$([^\]-]+)(?:-([\da-f]+))?[^\]]*\]/i;
const CODES = Intl.supportedValuesOf("currency").join("|");
const CURRENCY = new RegExp(
  String.raw`(?<!\p{L})(?:${CODES}|kr|zł|Kč)(?!\p{L})|(?:\b[A-Z]{1,2})?\p{Sc}`,
  "u",
);
/** A sign that several currencies share, with the Windows locale that settles it. */
const LOCAL_CURRENCIES = new Map(
  Object.entries({
    $1009: "CAD",
    $c0c: "CAD",
    $c09: "AUD",
    $1409: "NZD",
    $80a: "MXN",
    $1004: "SGD",
    "¥804": "CNY",
    kr414: "NOK",
    "kr.406": "DKK",
  }),
);

function currencyIn(format) {
  const [, sign, locale] = CURRENCY_TAG.exec(format) ?? [];
  if (sign) return LOCAL_CURRENCIES.get(sign + Number.parseInt(locale, 16).toString(16)) ?? sign.trim();
  // After "_" or "*", a character only makes room.
  return CURRENCY.exec(format.replace(/\[[^\]]*\]|[_*].|["\\]/g, ""))?.[0];
}

const currencies = new Map();

/** An .ods cell often has its format from its column, which the parser misses. It has the text that it shows instead. */
function numberText({ v: value, z: format, w: shown = "" }) {
  if (Number.isInteger(value) && value >= 0) {
    if (/^0\d+$|^\d[\d-]*-\d+$/.test(shown) && Number(shown.replaceAll("-", "")) === value) return shown;
    if (CODE_FORMAT.test(format)) return SSF.format(format, value);
  }
  const written = shown.replace(/\d/g, "") || (format ?? "");
  if (!currencies.has(written)) currencies.set(written, currencyIn(written));
  const currency = currencies.get(written);
  // A number that is short at 15 digits has only the noise of binary arithmetic past them. A sixth has not.
  const rounded = plainNumber.format(value);
  const digits = rounded.length < 15 ? rounded : exactNumber.format(value);
  return currency ? `${digits} ${currency}` : digits;
}

/** A number keeps the decimals that its format hides, and a date is written 2026-03-20. */
export function cellText(cell) {
  if (cell.v instanceof Date) return cell.v.toJSON()?.slice(0, 10) ?? "";
  if (cell.t === "e") return utils.format_cell(cell) ?? "#N/A";
  if (cell.t === "n") return Number.isFinite(cell.v) ? numberText(cell) : "";
  return String(cell.v ?? "").trim();
}
