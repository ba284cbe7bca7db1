import { enforceLimit, MEGABYTE } from "@/lib/config/limits";
import type { ColumnRole, RequestLine, RequestReading, TableChoice } from "@/lib/contracts/reading";
import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { ProblemError } from "@/lib/platform/http/errors";
import { shorten } from "@/lib/platform/process/text";
import { chooseSheets } from "./choose-sheets";
import type { Upload } from "./files/upload";
import { withLadder } from "./ladders";
import { enforceLineLimit, guardParagraphs, joinLists, type List, MAX_LINE_LENGTH } from "./list";
import { findNeedBy } from "./mail/find-need-by";
import { findReference } from "./mail/find-reference";
import { findSender } from "./mail/find-sender";
import {
  chooseShipTo,
  knownShipToIn,
  placeRows,
  type ShipTo,
  shipTosIn,
  shipTosInMessage,
} from "./mail/find-ship-to";
import { openText, openUpload, type Sheet } from "./open-request";
import { readUntabled } from "./pdf/read-untabled";
import { withTextAround } from "./pdf/text-around";
import { IN_EARLIER_MESSAGE, readText, type TextReading } from "./read-text";
import { checkNumbering } from "./tables/check-numbering";
import { checkTotals } from "./tables/check-totals";
import { isTabular, readTable } from "./tables/read-table";
import { SKIP_REASONS } from "./words/read-words";
import { tokenise } from "./words/tokenise";
import { anyHas } from "./words/tokens";

const MAX_SHOWN_TEXT = 50_000;
const MAX_CONDITIONS = 20;
const MAX_DOUBTS = 10;
export const NO_ITEM_FOUND = "No item was found in this request. Which is meant?";

type Options = {
  today: string;
  locale: string;
  choice?: TableChoice;
  /** The roles that the rep chose earlier, by sheet. */
  corrections?: Record<string, ColumnRole[]>;
  catalog: CatalogIndex;
  /** Those that the customer has on file, which a message may name without a street. */
  knownAddresses?: readonly string[];
};

const linesOf = (sheet: Sheet) =>
  "lines" in sheet
    ? sheet.lines
    : [...sheet.table.rows.map((row) => row.join("\t").trimEnd()), ...(sheet.around ?? [])];

async function readSheet(
  sheet: Sheet,
  { catalog, locale }: Options,
  roles?: ColumnRole[],
): Promise<TextReading & { isTyped?: true }> {
  if ("lines" in sheet) {
    guardParagraphs(sheet.lines);
    if (sheet.isPrinted && !roles) return readUntabled(sheet, { catalog, locale });
    return readText(sheet.lines, { catalog, locale, roles });
  }
  const list = await readTable(sheet.table, locale, roles && { roles });
  if (sheet.around) return withTextAround(list, sheet.around, { catalog, locale });
  if (roles || isTabular(list)) return { ...list, signature: [] };
  const typed = sheet.table.rows.map((row) => row.filter(Boolean).join(", "));
  guardParagraphs(typed);
  return { ...(await readText(typed, { catalog, locale })), columns: list.columns, isTyped: true };
}

function shipTosOf({ sheet, skipped }: List & { sheet: Sheet }): ShipTo[] {
  if (sheet.shipTos) return sheet.shipTos;
  if ("table" in sheet) return shipTosIn(placeRows(sheet.table.rows));
  // An earlier message whose goods are history has a history's address too.
  const isNewRequest = skipped.some(({ reason }) => reason === IN_EARLIER_MESSAGE);
  return shipTosInMessage(sheet.lines, isNewRequest ? 0 : undefined);
}

/** "45 King Street" can read as 45 of something. */
function setAddressesAside(list: List, found: ShipTo[], { catalog }: Options): void {
  const rows = found.map(({ words }) => words.join(" "));
  const isAddress = (line: RequestLine) =>
    rows.some((row) => row.includes(line.description) && row.includes(line.quantityText ?? "")) &&
    !catalog.match(line).accepted;
  list.skipped.push(...list.lines.filter(isAddress).map((line) => ({ reason: SKIP_REASONS.detail, line })));
  list.lines = list.lines.filter((line) => !isAddress(line));
}

/** A message in which no goods were found may still want some, unless it is only a greeting and a signature. */
function askWhatIsWanted({ skipped }: List, { catalog, locale }: Options): RequestLine[] {
  const namesSomething = (words: string) => {
    const tokens = tokenise(words, { catalog, locale, language: null });
    const names = tokens.filter(
      ({ kind, text }) => kind === "name" && !(/^\p{Lu}\p{Ll}+$/u.test(text) && tokens.length < 4),
    );
    const isSmallTalk = anyHas(tokens, "talk", "have") && !anyHas(tokens, "ask", "add") && !/\d/.test(words);
    return names.some(({ text }) => !isSmallTalk || catalog.fit(text).hasNoun);
  };
  const [longest] = skipped
    .filter(
      ({ reason, line }) =>
        reason !== SKIP_REASONS.signature &&
        Object.values(SKIP_REASONS).includes(reason) &&
        namesSomething(line.source),
    )
    .toSorted((a, b) => b.line.source.length - a.line.source.length);
  return longest ? [{ ...longest.line, doubt: { about: "item", prompt: NO_ITEM_FOUND, options: [] } }] : [];
}

/**
 * Reads what a customer sent into lines. What is in doubt is left for the rep to settle, and whatever is not taken
 * as a line is listed with the reason.
 */
export async function readRequest(
  source: { text: string } | Upload,
  options: Options,
): Promise<RequestReading & { hasProse: boolean }> {
  const { today, locale, choice } = options;
  const size = "text" in source ? Buffer.byteLength(source.text) : source.bytes.length;
  enforceLimit("MAX_REQUEST_MB", size / MEGABYTE, "The request", "MB");
  const { sheets, failures, ...opening } =
    "text" in source ? openText(source.text, "Request") : await openUpload(source);

  const readings = [];
  for (const [index, sheet] of sheets.entries())
    readings.push({ sheet, ...(await readSheet(sheet, options, options.corrections?.[index])) });
  const { shown, chosen, others } = chooseSheets(readings, choice?.sheet);
  if (choice?.roles) Object.assign(shown, await readSheet(shown.sheet, options, choice.roles));
  const list = joinLists([...chosen, others]);
  list.lines = list.lines.map((line) => withLadder(line, locale));
  enforceLineLimit(list.lines.length + list.lines.flatMap((line) => line.otherQuantities ?? []).length);
  const addresses = chosen.flatMap(shipTosOf);
  const delivery = chooseShipTo(addresses);
  setAddressesAside(list, addresses, options);
  const [knownShipTo = null] = chosen.flatMap(({ sheet }) =>
    "lines" in sheet ? (knownShipToIn(sheet.lines, options.knownAddresses ?? []) ?? []) : [],
  );

  const text = chosen
    .flatMap(({ sheet }) => linesOf(sheet))
    .join("\n")
    .trim();
  if (list.lines.length === 0 && failures.length === 0) list.lines.push(...askWhatIsWanted(list, options));
  if (list.lines.length === 0 && choice) {
    const cause = `Read that way, “${shown.sheet.name}” names no item, so the quote is unchanged.`;
    throw new ProblemError("unprocessable", cause);
  }
  if (list.lines.length === 0) {
    const cause = text ? "Nothing in the request names an item." : "The request is empty.";
    throw (
      failures[0] ??
      new ProblemError(
        "unprocessable",
        `${cause} Send one item a line with its quantity, such as “10 x M8 hex nut”.`,
      )
    );
  }

  const remarks = list.remarks.filter(Boolean).map((remark) => shorten(remark, MAX_LINE_LENGTH * 5));
  const date = findNeedBy(remarks, today, locale);
  const doubts = new Set([
    ...opening.doubts,
    ...failures.map(({ message }) => `An attachment was not read. ${message}`),
    ...chosen.flatMap(({ ledger }) => [...checkNumbering(ledger), ...checkTotals(ledger)]),
    ...list.doubts,
  ]);
  return {
    text: shorten(text, MAX_SHOWN_TEXT),
    hasProse: readings.some(({ sheet, isTyped }) => isTyped || "lines" in sheet),
    lines: list.lines,
    skipped: list.skipped,
    table:
      shown.columns || sheets.length > 1
        ? {
            sheets: sheets.map(({ name }) => name),
            sheet: readings.indexOf(shown),
            columns: shown.columns ?? [],
          }
        : null,
    sender: findSender(
      chosen.flatMap(({ signature }) => signature),
      remarks,
    ),
    reference: findReference(remarks),
    needBy: date.needBy,
    shipTo: delivery.shipTo ?? knownShipTo,
    conditions: list.conditions.slice(0, MAX_CONDITIONS),
    notices: [
      ...new Set([...doubts, ...opening.notices, ...list.notices, ...date.notices, ...delivery.notices]),
    ],
    doubts: [...doubts].slice(0, MAX_DOUBTS),
  };
}
