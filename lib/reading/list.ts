import { config } from "@/lib/config/config";
import { enforceLimit } from "@/lib/config/limits";
import type { RequestLine, RequestReading } from "@/lib/contracts/reading";
import { shorten } from "@/lib/platform/process/text";
import type { WrittenQuantity } from "./read-quantity";
import type { LedgerRow } from "./tables/rows";

export type Columns = NonNullable<RequestReading["table"]>["columns"];

/** What one sheet, table or stretch of text asks for. */
export type List = Pick<RequestReading, "lines" | "skipped" | "notices" | "doubts" | "conditions"> & {
  columns: Columns | null;
  /** The text that may give a reference, a date or the sender. */
  remarks: string[];
  ledger: LedgerRow[];
};

export function joinLists(lists: List[]): List {
  return {
    lines: lists.flatMap(({ lines }) => lines),
    skipped: lists.flatMap(({ skipped }) => skipped),
    notices: lists.flatMap(({ notices }) => notices),
    doubts: lists.flatMap(({ doubts }) => doubts),
    ledger: lists.flatMap(({ ledger }) => ledger),
    conditions: lists.flatMap(({ conditions }) => conditions),
    remarks: lists.flatMap(({ remarks }) => remarks),
    columns: lists.find(({ columns, lines }) => columns && lines.length > 0)?.columns ?? null,
  };
}

/** Keeps a list's lines within the rep's reach without quoting them. */
export function setAside({ lines }: List, reason: string): List {
  return { ...joinLists([]), skipped: lines.map((line) => ({ reason, line })) };
}

export const quantitiesOf = ({ lines }: List) => lines.flatMap((line) => line.requestedQuantity ?? []);

export const MAX_LINE_LENGTH = 1000;

const tidy = (text: string) => shorten(text, MAX_LINE_LENGTH).replace(/\s+/g, " ").trim();

type LineParts = Partial<
  Pick<RequestLine, "description" | "partNumbers" | "customerLine" | "quantityText">
> & {
  written?: WrittenQuantity | null;
};

export function requestLine(source: string, parts: LineParts = {}): RequestLine {
  return {
    source: shorten(source.trim(), MAX_LINE_LENGTH),
    description: tidy(parts.description || source),
    partNumbers: parts.partNumbers?.map(tidy) ?? [],
    customerLine: parts.customerLine ? tidy(parts.customerLine) : null,
    requestedQuantity: parts.written?.quantity ?? null,
    requestedUnit: parts.written?.unit ?? null,
    quantityText: parts.quantityText ? tidy(parts.quantityText) : null,
    context: [],
    impliedSku: null,
    doubt: null,
  };
}

export const enforceLineLimit = (lines: number) =>
  enforceLimit("MAX_REQUEST_LINES", lines, "The request", "lines");

/** Headings and prose are not lines, so reading stops early only when there are far too many rows. */
export function guardRows(rows: number): void {
  if (rows > config.limits.MAX_REQUEST_LINES * 3 + 200) enforceLineLimit(rows);
}

const WRAPPED_ROW_LENGTH = 50;

/** A paragraph is read without a pause, so very long ones count as the rows that they would fill. */
export function guardParagraphs(lines: string[]): void {
  const overrun = lines.reduce((sum, { length }) => sum + Math.max(0, length - MAX_LINE_LENGTH), 0);
  guardRows(overrun / WRAPPED_ROW_LENGTH);
}
