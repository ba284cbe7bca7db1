import type { ColumnRole } from "@/lib/contracts/reading";
import { guardRows, joinLists, quantitiesOf, requestLine, setAside, type List } from "./list";
import { splitMessage } from "./mail/split-message";
import { readTable } from "./tables/read-table";
import { findBlocks } from "./typed/find-blocks";
import { readLines } from "./typed/read-lines";

export type TextReading = List & { signature: string[] };

const MAX_THREAD_DEPTH = 4;

async function readBody(lines: string[], locale: string, roles?: ColumnRole[]): Promise<List> {
  guardRows(lines.filter((line) => line.trim()).length);
  const lists: List[] = [];
  let pending: string[] = [];
  for (const block of await findBlocks(lines)) {
    const found = block.table && readTable(block.table, locale);
    const isUnclear = found && found.notices.length > 0;
    if (!block.table || !found || (!found.columns?.some(({ role }) => role === "quantity") && !isUnclear)) {
      pending = pending.concat(block.lines);
      continue;
    }
    const isFirstTable = lists.length === 0;
    lists.push(
      readLines(pending, locale),
      isFirstTable && roles ? readTable(block.table, locale, roles) : found,
    );
    pending = [];
  }
  lists.push(readLines(pending, locale));
  const [, firstTable] = lists;
  if (!firstTable) return joinLists(lists);
  // Beside a table, a line of text is an item only if it gives a quantity: the rest is titles and notes.
  const around = (list: List): List => {
    const unquantified = { ...list, lines: list.lines.filter((line) => line.quantityText === null) };
    return joinLists([
      { ...list, lines: list.lines.filter((line) => line.quantityText !== null) },
      setAside(unquantified, "Outside the table, and without a quantity"),
    ]);
  };
  return {
    ...joinLists(lists.map((list) => (list.columns ? list : around(list)))),
    columns: firstTable.columns,
  };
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
  const { headers, body, signature, earlier, isForward } = splitMessage(lines);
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
