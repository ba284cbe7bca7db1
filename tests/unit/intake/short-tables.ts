import { file, read } from "./reading";

/** Rows are apart by semicolons, and cells by bars. */
export const rowsOf = (table: string) =>
  table.split(";").map((row) => row.split("|").map((cell) => cell.trim()));
export const tabbed = (table: string) =>
  rowsOf(table).reduce((text, row) => `${text}${row.join("\t")}\n`, "");
export const readList = (table: string) => read(file("list.tsv", tabbed(table)));
