import type { ColumnRole, RequestLine } from "@/lib/contracts/reading";
import { plainForms } from "@/lib/files/text";
import { guardRows, joinLists, quantitiesOf, requestLine, setAside, type List } from "./list";
import { splitMessage } from "./mail/split-message";
import { isTabular, readTable } from "./tables/read-table";
import { findBlocks } from "./typed/find-blocks";
import { readLines } from "./typed/read-lines";

export type TextReading = List & { signature: string[] };

const MAX_THREAD_DEPTH = 4;

/** Beside a table, text is an item only if it gives a quantity. The rest is titles, addresses and notes. */
function besideTable(list: List): List {
  const isItem = ({ source, quantityText }: RequestLine) => quantityText !== null && !source.includes("\t");
  const others = { ...list, lines: list.lines.filter((line) => !isItem(line)) };
  return joinLists([{ ...list, lines: list.lines.filter(isItem) }, setAside(others, "Outside the table")]);
}

async function readBody(lines: string[], locale: string, roles?: ColumnRole[]): Promise<List> {
  guardRows(lines.filter((line) => line.trim()).length);
  const blocks = await findBlocks(lines);
  let hasHeadedTable = blocks.some(({ hasHeader }) => hasHeader);
  const lists: List[] = [];
  let typed: string[] = [];
  for (const { table, hasHeader, lines: blockLines } of blocks) {
    const mayBeList =
      table &&
      (hasHeader || (!hasHeadedTable && (blockLines.length > 1 || Number(table.rows[0]?.length) > 2)));
    const found = mayBeList ? await readTable(table, locale) : null;
    if (!table || !found || !isTabular(found)) {
      typed = typed.concat(blockLines);
      continue;
    }
    hasHeadedTable ||= found.columns?.some(({ header }) => header) ?? false;
    const chosen = lists.length === 0 && roles ? await readTable(table, locale, roles) : found;
    lists.push(besideTable(await readLines(typed, locale)), chosen);
    typed = [];
  }
  const rest = await readLines(typed, locale);
  return lists[1] ? { ...joinLists([...lists, besideTable(rest)]), columns: lists[1].columns } : rest;
}

/**
 * Reads typed text or a whole e-mail. What a message quotes is history, unless the message forwards it
 * or asks for nothing itself: then the request is the quoted part, and so is the sender.
 */
export async function readText(
  lines: string[],
  locale: string,
  roles?: ColumnRole[],
  depth = 0,
): Promise<TextReading> {
  const { headers, body, signature, earlier, isForward } = splitMessage(lines.map(plainForms));
  const written = await readBody(body, locale, roles);
  const closing = {
    ...joinLists([]),
    skipped: signature
      .slice(0, 50)
      .map((line) => ({ reason: "Part of the signature", line: requestLine(line) })),
  };
  const own = joinLists([{ ...joinLists([]), remarks: headers }, written, closing]);
  if (earlier.length === 0 || depth === MAX_THREAD_DEPTH)
    return { ...own, columns: written.columns, signature };

  const quoted = await readText(earlier, locale, written.columns ? undefined : roles, depth + 1);
  const asksItself = quantitiesOf(own).length > 0;
  if (quoted.lines.length === 0 || (asksItself && !isForward)) {
    return { ...joinLists([own, setAside(quoted, "In a quoted earlier message")]), signature };
  }
  const cover = asksItself ? own : joinLists([{ ...own, lines: [] }, setAside(own, "In the covering note")]);
  return {
    ...joinLists([cover, quoted]),
    remarks: [
      ...quoted.remarks,
      ...own.remarks.filter((remark) => !headers.includes(remark) || !/^from/i.test(remark)),
    ],
    signature: quoted.signature,
  };
}
