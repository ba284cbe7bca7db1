import { type Credit, emailsIn } from "@/lib/contracts/customer";
import { Money } from "@/lib/contracts/values";
import { shorten } from "@/lib/platform/process/text";
import { EXPONENTIAL, isAmbiguousNumber, parseNumber, withoutExponent } from "@/lib/reading/files/numbers";
import type { Row } from "../catalog-import/layout";
import { TOTAL, YES } from "../catalog-import/non-items";
import { splitCurrency } from "../catalog-import/price-text";
import { oneLine } from "../catalog-import/read-identity";
import { checkShape } from "../catalog-import/read-rows";
import { FORMULA_ERROR, NULL, RowProblem } from "../catalog-import/row-reader";
import { type CustomerColumn, nameKey, PercentOff } from "./contract";
import { addressHeading, type CustomerLayout } from "./customer-columns";

const BLANK = /^(?:-+|n\/a|none)$/i;
const FOOTER =
  /\b\d\d?:\d\d\b|^(?:page \d|\d+ (?:customers|records|rows)|end of|(?:generated|printed|exported) )/i;
const ON_HOLD = /^(?:on|hold|on hold|stop|all|x|ja|oui|si)$/i;

/** A program that took the column for numbers writes 30 as "30.0". */
const whole = (text: string) => text.replace(/^(\d+)\.0$/, "$1");

/** Ledgers write a credit as "(5.00)", "5.00-" or "5.00 CR", and spreadsheets a long number with an exponent. */
function plainNumeral(text: string): string {
  if (EXPONENTIAL.test(text)) return withoutExponent(text, ".");
  const [, inBrackets, beforeSign] = /^\((.*)\)$|^(.*\d)\s*(?:-|CR)$/i.exec(text) ?? [];
  const credit = inBrackets ?? beforeSign;
  return credit === undefined ? text.replace(/^-\s+/, "-") : `-${credit.trim()}`;
}

type Part = { text: string; part: string };

/** Street lines as they come, then the town's line, then the country. A cell that has it all stands alone. */
function writeAddress(parts: Part[], customer: string): string {
  const of = (wanted: string) => parts.filter(({ part }) => part === wanted).map(({ text }) => text);
  const [[town = ""], [region], [postcode = ""]] = [of("town"), of("region"), of("postcode")];
  const inOneCell = of("street").find(
    (text) => town && postcode && text.includes(town) && text.includes(postcode),
  );
  // "80331 München", but "Leeds LS1 4AP" and "Dayton, OH 45404".
  const townLine =
    !region && /^\d{4,5}\b/.test(postcode)
      ? [postcode, town]
      : [town && region ? `${town},` : town, region, postcode];
  const lines = (inOneCell ? [inOneCell] : [...of("street"), townLine.filter(Boolean).join(" ")]).flatMap(
    (text) => text.split(/\r?\n/),
  );
  const written = lines.map(oneLine).filter((line) => line && nameKey(line) !== nameKey(customer));
  if (written.length === 0) return "";
  const label = of("label").filter(
    (text) => ![customer, ...written].some((line) => nameKey(line) === nameKey(text)),
  );
  return [...new Set([...label, ...written, ...(inOneCell ? [] : of("country"))])].join("\n");
}

/** Reads a sheet's rows, one by one. It throws a RowProblem for a row that says nothing of a customer. */
export function customerRowReader(layout: CustomerLayout, note: (what: string, row: number) => void) {
  const { headings, roles, rows, table } = layout;
  const parts = headings.map((heading) => addressHeading(heading).part ?? "street");
  const discounts = rows
    .map(({ cells }) => plainNumeral(shorten(cells[roles.indexOf("discount")] ?? "", 100)))
    .filter((cell) => /^[-\d.,\s%]+$/.test(cell) && /\d/.test(cell));
  // A spreadsheet that has lost its percent format shows 12% as 0.12.
  const areFractions = discounts.every((cell) => /^-?0?(?:[.,]\d+)?$/.test(cell));

  return (row: Row) => {
    checkShape(layout, row);
    const filled = [...new Set(row.cells.filter(Boolean))];
    if (TOTAL.test(filled[0] ?? "") || (filled.length === 1 && FOOTER.test(filled[0] ?? "")))
      throw new RowProblem("It is a total or a footer, not a customer.");

    const cellsOf = (role: CustomerColumn): Part[] =>
      roles.flatMap((one, column) => {
        const cell = one === role ? (row.cells[column] ?? "") : "";
        const isBlank = !cell || [BLANK, NULL, FORMULA_ERROR].some((blank) => blank.test(cell));
        return isBlank ? [] : { text: cell, part: parts[column] ?? "" };
      });
    function text(role: CustomerColumn, maxLength = 100): string {
      const written = oneLine(
        cellsOf(role)
          .map((cell) => cell.text)
          .join(" "),
      );
      if (written.length > maxLength)
        throw new RowProblem(
          `"${shorten(written, 40)}" under ${headings[roles.indexOf(role)] || "its column"} is longer than ${maxLength} characters.`,
        );
      return written;
    }
    function unreadable(role: CustomerColumn, wanted: string): null {
      note(
        `A cell under "${headings[roles.indexOf(role)]}" is not ${wanted}, and was left blank`,
        row.number,
      );
      return null;
    }

    function amount(role: CustomerColumn): string | null {
      const numeral = plainNumeral(splitCurrency(text(role)).rest);
      if (!numeral) return null;
      // Few ledgers have three decimals, so "25.000" is thousands, unless a workbook's numeric cell says so.
      const isGrouped = isAmbiguousNumber(numeral) && table.format !== "workbook" && numeral.includes(".");
      if (isGrouped) note("A point before three digits was read as marking thousands", row.number);
      const value = parseNumber(numeral, isGrouped ? "," : ".");
      const isMoney = Money.safeParse(role === "balance" ? value?.replace("-", "") : value).success;
      return isMoney ? value : unreadable(role, "an amount");
    }
    function percentOff(): number | null {
      const written = plainNumeral(text("discount"));
      if (!written) return null;
      const value = Number(
        parseNumber(written.replaceAll(/^-|\s*%$/g, ""), written.includes(",") ? "," : ".") ?? Number.NaN,
      );
      if (areFractions && value > 0)
        note("Discounts under 1 were read as fractions, so 0.1 is 10%", row.number);
      const percent = Number((areFractions ? value * 100 : value).toFixed(4));
      return PercentOff.safeParse(percent).data ?? unreadable("discount", "a percentage under 100");
    }
    function partNumbers() {
      const [partNumber, sku] = [text("partNumber", 20_000), text("sku")];
      const pairs = sku ? [[partNumber, sku]] : partNumber.split(/[|;,]/).map((pair) => pair.split(/=|->|:/));
      return pairs.flatMap(([theirs = "", ours = ""]) => {
        const pair = { partNumber: theirs.trim(), sku: ours.trim() };
        const isWhole = [pair.partNumber, pair.sku].every(({ length }) => length > 0 && length <= 100);
        if (!isWhole && pair.partNumber)
          note("A part number without a SKU beside it was left out", row.number);
        return isWhole ? pair : [];
      });
    }
    function address(role: CustomerColumn, name: string): string {
      const written = writeAddress(cellsOf(role), name);
      if (written.length > 500) note("Addresses were shortened to 500 characters", row.number);
      return shorten(written, 500);
    }
    function hold(): Credit["hold"] | null {
      const written = text("creditHold");
      if (YES.test(written) || ON_HOLD.test(written)) return "on";
      return /^off$/i.test(written) ? "off" : null;
    }

    const [name, contact, terms] = [text("name", 200), text("contact", 200), whole(text("terms"))];
    const emails = cellsOf("email").flatMap((cell) => emailsIn(cell.text));
    if (emails.length === 0 && cellsOf("email").length > 0) unreadable("email", "an e-mail address");
    const limit = amount("creditLimit");
    return {
      number: whole(text("number")),
      name,
      contact: name && nameKey(contact).includes(nameKey(name)) ? "" : contact,
      emails,
      level: text("level"),
      percentOff: percentOff(),
      terms: /^\d+$/.test(terms) ? `Net ${terms}` : terms,
      address: address("address", name),
      billingAddress: address("billingAddress", name),
      isDefault: YES.test(text("isDefault")),
      partNumbers: partNumbers(),
      // Accounting packages write "no limit" as zero.
      limit: Number(limit) > 0 ? limit : null,
      balance: amount("balance"),
      hold: hold(),
    };
  };
}
export type CustomerRow = ReturnType<ReturnType<typeof customerRowReader>>;
