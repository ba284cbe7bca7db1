import { Parser } from "htmlparser2";
import { ProblemError } from "@/lib/platform/http/errors";
import { inChunks } from "./in-chunks";
import { fillMerged, mergesOfSeparateItems } from "./merged-cells";
import type { Grid, Merge, RowGuard } from "./upload";

const BLOCKS = new Set("p div br li ul ol table tr td th h1 h2 h3 h4 h5 h6 blockquote pre hr".split(" "));
const HIDDEN = new Set(["head", "style", "script", "title", "xml"]);
const MAX_SPAN = 50;
const MAX_COLUMNS = 1000;
const MAX_OPEN_TAGS = 5000;
const MAX_OPEN_TABLES = 60;

/** `start` is the index of the cell's first line. */
type OpenCell = { start: number; colspan: number; rowspan: number };
/** `cells` are those of the open row, and `reachingDown` those of earlier rows that take its columns. */
type OpenTable = { cells: OpenCell[]; holdsTable: boolean; reachingDown: (Merge & { left: number })[] };

const openTable = (): OpenTable => ({ cells: [], holdsTable: false, reachingDown: [] });
const spanOf = (written: string | undefined) => Math.max(1, Math.trunc(Number(written)) || 1);

/**
 * Turns the last lines, which are those of the open row's cells, into one row. A row that only lays out the page,
 * around another table or a single cell, stays as lines.
 */
function closeRow({ rows, merges }: Grid, table: OpenTable): void {
  const cells = table.cells.splice(0);
  const above = table.reachingDown.filter((merge) => merge.left-- > 0);
  table.reachingDown = table.holdsTable ? [] : above;
  const [first] = cells;
  if (!first || table.holdsTable || cells.length + above.length === 1) return;

  const lines = rows.splice(first.start);
  const taken = new Set(above.map(({ column }) => column));
  const row: string[] = [];
  for (const [index, { start, colspan, rowspan }] of cells.entries()) {
    while (taken.has(row.length)) row.push("");
    const end = cells[index + 1]?.start ?? Infinity;
    const text = lines.slice(start - first.start, end - first.start).join(" ");
    for (let part = 0; part < colspan && row.length < MAX_COLUMNS; part++) {
      const merge = { top: rows.length, bottom: rows.length, column: row.length, left: rowspan - 1 };
      if (rowspan > 1) for (const list of [merges, table.reachingDown]) list.push(merge);
      row.push(part === 0 ? text.replace(/\s+/g, " ").trim() : "");
    }
  }
  for (const merge of table.reachingDown) {
    merge.bottom = rows.length;
    while (row.length <= merge.column) row.push("");
  }
  rows.push(row);
}

/** A table's row becomes a row of cells, and any other line a row of one. Quoted text is marked with ">". */
export async function readHtml(html: string, guard?: RowGuard): Promise<Grid> {
  const grid: Grid = { rows: [], merges: [] };
  const { rows } = grid;
  const tables = [openTable()];
  const quoteStarts: number[] = [];
  let [line, openTags, hidden, preformatted, filledRows] = ["", 0, 0, 0, 0];
  const endLine = (evenIfBlank = false) => {
    if (line || evenIfBlank) rows.push([line]);
    line = "";
  };

  const parser = new Parser({
    onopentag(name, { colspan, rowspan }) {
      if (++openTags > MAX_OPEN_TAGS || tables.length + quoteStarts.length > MAX_OPEN_TABLES) {
        throw new ProblemError(
          "unreadable_file",
          "The message is nested too deeply to read. Paste its text instead.",
        );
      }
      const table = tables.at(-1) ?? openTable();
      if (HIDDEN.has(name)) hidden++;
      if (name === "pre") preformatted++;
      if (BLOCKS.has(name)) endLine(name === "br");
      if (name === "li") line = "• ";
      if (name === "blockquote") quoteStarts.push(rows.length);
      if (name === "tr") table.holdsTable = false;
      if (name === "td" || name === "th") {
        const spans = { colspan: Math.min(MAX_SPAN, spanOf(colspan)), rowspan: spanOf(rowspan) };
        table.cells.push({ start: rows.length, ...spans });
      }
      if (name === "table") {
        table.holdsTable = true;
        tables.push(openTable());
      }
    },
    ontext(text) {
      if (hidden > 0 || (!line && !preformatted && /^[ \t\r\n]*$/.test(text))) return;
      const spaced = preformatted ? text : text.replace(/[ \t\r\n]+/g, " ").replaceAll("\u00a0", " ");
      for (const [index, part] of spaced.split(/\r?\n/).entries()) {
        if (index > 0) endLine(true);
        line += part;
      }
    },
    onclosetag(name) {
      openTags--;
      if (HIDDEN.has(name)) hidden--;
      if (name === "pre") preformatted--;
      if (BLOCKS.has(name)) endLine();
      // Some exports leave out the <tr> around their headings.
      if (name === "tr" || name === "thead" || name === "table") closeRow(grid, tables.at(-1) ?? openTable());
      if (name === "tr" && rows.at(-1)?.some(Boolean)) guard?.(++filledRows);
      if (name === "table") tables.pop();
      if (name === "blockquote") for (const row of rows.slice(quoteStarts.pop())) row[0] = `> ${row[0]}`;
    },
  });
  for await (const chunk of inChunks(html)) parser.write(chunk);
  parser.end();
  endLine();
  return grid;
}

/** A request's HTML as plain text, in which a table's rows are tab-separated lines. */
export async function htmlToText(html: string, guard?: RowGuard): Promise<string> {
  return fillMerged(await readHtml(html, guard), mergesOfSeparateItems)
    .map((row) => row.join("\t"))
    .join("\n");
}
