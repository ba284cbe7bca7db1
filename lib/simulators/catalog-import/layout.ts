import { shorten } from "@/lib/platform/process/text";
import type { Table } from "@/lib/reading/files/upload";
import type { ColumnRole } from "./contract";

export type Row = { number: number; cells: readonly string[] };
export type Layout = {
  table: Table;
  /** 0 for a list without headings. */
  headerRow: number;
  headings: string[];
  roles: ColumnRole[];
  /** The rows under the headings that hold something. */
  rows: Row[];
  /** The unused columns that could be the selling price too. None if the columns were chosen. */
  otherPrices: number[];
  /** The unused columns that hold codes, if no heading clearly names the SKU. */
  otherCodes: number[];
  /** The currencies that the file offers its prices in. */
  priceCurrencies: string[];
};

export const filledRows = ({ rows }: Table): Row[] =>
  rows.flatMap((cells, index) => (cells.some(Boolean) ? [{ number: index + 1, cells }] : []));

/** For a message about a column that is missing. Empty if the file has no headings. */
export function headingsIn(headings: readonly string[]): string {
  const found = shorten(headings.filter(Boolean).join(", "), 200);
  return found && `The headings are: ${found}.`;
}

/** Names alone, or codes alone, could be a list of anything. With prices, either one serves as the other. */
export function isUsable(roles: readonly ColumnRole[]): boolean {
  const has = (...wanted: ColumnRole[]) => wanted.some((role) => roles.includes(role));
  return (has("sku") && has("name")) || (has("sku", "name") && has("price", "cost"));
}
