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
  /** The unused columns that could be the SKU or the selling price too. None if the columns were chosen. */
  rivals: { sku: number[]; price: number[] };
  /** The currencies that the file offers its prices in. */
  priceCurrencies: string[];
};

/** Names alone, or codes alone, could be a list of anything. With prices, either one serves as the other. */
export function isUsable(roles: readonly ColumnRole[]): boolean {
  const has = (...wanted: ColumnRole[]) => wanted.some((role) => roles.includes(role));
  return (has("sku") && has("name")) || (has("sku", "name") && has("price", "cost"));
}
