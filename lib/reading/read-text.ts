import type { ColumnRole } from "@/lib/contracts/reading";
import type { CatalogIndex } from "@/lib/matching/catalog-index";
import { plainForms } from "./files/decode-text";
import { guardRows, joinLists, requestLine, setAside, type List } from "./list";
import { splitMessage } from "./mail/split-message";
import { findBlocks } from "./tables/find-blocks";
import { isTabular, readTable } from "./tables/read-table";
import { addContext, doubtItem, doubtQuantity, type Draft, draftOf } from "./words/drafts";
import { readWords } from "./words/read-words";
import { type Amending, startReading } from "./words/scope";
import { languageOf, tokenise } from "./words/tokenise";
import { anyHas } from "./words/tokens";

export type TextReading = List & { signature: string[] };

type Options = { catalog: CatalogIndex; locale: string; roles?: ColumnRole[] };

export const IN_EARLIER_MESSAGE = "In a quoted earlier message";

const MAX_THREAD_DEPTH = 4;
const MOST_SUSPECTS = 6;

/** Reads a message's tables and the words around them, in order, into `reading`. */
export async function readBody(
  lines: string[],
  closing: string[],
  reading: Amending,
  roles?: ColumnRole[],
): Promise<List> {
  guardRows(lines.filter((line) => line.trim()).length);
  const { catalog, locale, drafts } = reading;
  const blocks = await findBlocks(lines);
  let hasHeadedTable = blocks.some(({ hasHeader }) => hasHeader);
  const lists: List[] = [];
  let typed: string[] = [];
  /** Beside a table, text is an item only if it gives a quantity. The rest is titles, addresses and notes. */
  async function readTyped(signature: string[], isBesideTable: boolean) {
    const known = new Set(drafts);
    const list = await readWords(typed, signature, reading);
    const isTitle = ({ line, item }: Draft) =>
      !line.doubt && (line.source.includes("\t") || (line.quantityText === null && !item));
    const titles = drafts.filter((draft) => isBesideTable && !known.has(draft) && isTitle(draft));
    for (const title of titles) drafts.splice(drafts.indexOf(title), 1);
    const ledger = [...typed, ...signature].map((line) => ({ cells: line.split("\t") }));
    lists.push(
      { ...list, ledger },
      setAside({ ...list, lines: titles.map(({ line }) => line) }, "Outside the table"),
    );
    typed = [];
  }

  let columns: List["columns"] = null;
  for (const { table, hasHeader, lines: blockLines } of blocks) {
    const mayBeList =
      table &&
      (hasHeader || (!hasHeadedTable && (blockLines.length > 1 || Number(table.rows[0]?.length) > 2)));
    const found = mayBeList ? await readTable(table, locale) : null;
    // Sizes and counts under a heading are read with it.
    const isUnderHeading =
      !hasHeader &&
      ((typed.at(-1)?.trim() && table?.rows.every(({ length }) => length <= 2)) ||
        found?.lines.every(({ description }) => !/\p{L}{3}|\p{L}-?\d|\d{4}/u.test(description)));
    if (!table || !found || !isTabular(found) || isUnderHeading) {
      typed = typed.concat(blockLines);
      continue;
    }
    hasHeadedTable ||= found.columns?.some(({ header }) => header) ?? false;
    const header: string[] | undefined = columns?.map((column) => column.header ?? "");
    const chosen: List = roles ? await readTable(table, locale, { roles, ...(header && { header }) }) : found;
    columns ??= chosen.columns;
    await readTyped([], true);
    lists.push({ ...chosen, lines: [] });
    drafts.push(...chosen.lines.map((line) => draftOf(line, catalog)));
  }
  await readTyped(closing, columns !== null);
  return { ...joinLists(lists), columns };
}

/** The lines as they stand at the end. A change that was not understood is a question on the lines that it may be about. */
function settle({ drafts, dropped, unclear, changed }: Amending): List {
  for (const { words, why, lines, hasFigure } of unclear) {
    const prompt = `The request goes on: “${requestLine(words).source}”. ${why}`;
    // With few lines, each is asked about. With many, that would bury the one that was meant.
    const suspects =
      lines.length > 0
        ? lines
        : drafts.length <= MOST_SUSPECTS
          ? drafts.filter((draft) => !changed.has(draft))
          : [];
    const open = suspects.filter((draft) => drafts.includes(draft));
    for (const draft of open) {
      (hasFigure || lines.length === 0 ? doubtQuantity : doubtItem)(draft, prompt);
      addContext(draft, words);
    }
    if (suspects.length > 0) continue;
    const draft = { line: requestLine(words), item: null };
    doubtItem(draft, `This may be a change to the lines above. ${why}`);
    drafts.push(draft);
  }
  return {
    ...joinLists([]),
    lines: drafts.map(({ line }) => line),
    skipped: dropped.map(({ line }) => ({ reason: `Taken back: “${line.context.at(-1)}”`, line })),
  };
}

/**
 * Reads typed text or a whole e-mail. A reply changes the request that it quotes. Where it only lists goods of its
 * own, the quoted part is history.
 */
export async function readText(lines: string[], options: Options, depth = 0): Promise<TextReading> {
  const { catalog, locale, roles } = options;
  const { headers, body, signature, earlier, isForward } = splitMessage(lines.map(plainForms));
  const reader = {
    catalog,
    locale,
    language: languageOf([...body, ...signature.slice(0, 2)].slice(0, 100).join(" ")),
  };
  const read = async (drafts: Draft[]) => {
    const reading = startReading(reader, drafts, { isReply: drafts.length > 0, setsTerms: false });
    const rest = await readBody(body, signature, reading, drafts.length > 0 ? undefined : roles);
    const isChange = reading.changed.size + reading.unclear.length > 0;
    return {
      ...joinLists([{ ...joinLists([]), remarks: headers }, settle(reading), rest]),
      columns: rest.columns,
      signature,
      isChange,
    };
  };

  const own = await read([]);
  if (earlier.length === 0 || depth === MAX_THREAD_DEPTH) return own;
  const quoted = await readText(earlier, { ...options, roles: own.columns ? undefined : roles }, depth + 1);
  if (quoted.lines.length === 0) return { ...own, conditions: [...own.conditions, ...quoted.conditions] };

  const tokens = body.slice(0, 100).flatMap((line) => tokenise(line, reader));
  const refersBack =
    anyHas(tokens, "add", "more", "rest", "keep", "same") || tokens.some(({ word }) => word === "below");
  const amended = own.columns
    ? null
    : await read(quoted.lines.map((line) => draftOf(structuredClone(line), catalog)));
  const isAllSaid =
    amended?.lines.length === quoted.lines.length &&
    !amended.isChange &&
    body.some((line) => line.includes("?"));
  const asksItself = !isAllSaid && own.lines.some(({ requestedQuantity }) => requestedQuantity !== null);
  const isNewOrder =
    /\b(?:showed up|arrived|came in|received|(?:new|next|different) (?:job|order|project))\b/i.test(
      body.slice(0, 100).join(" "),
    );
  if (!amended || (asksItself && !isForward && (isNewOrder || (!refersBack && !amended.isChange)))) {
    if (isForward) return { ...joinLists([own, quoted]), signature: quoted.signature };
    const notices = ["The earlier message under this one lists goods too. They are among the skipped rows."];
    return {
      ...joinLists([own, { ...setAside(quoted, IN_EARLIER_MESSAGE), notices }]),
      signature,
    };
  }
  const isOwnSender = !isForward && amended.isChange && quoted.signature.length === 0;
  return {
    ...joinLists([amended, { ...quoted, lines: [] }]),
    columns: quoted.columns,
    remarks: [
      ...quoted.remarks,
      ...amended.remarks.filter(
        (remark) => !headers.includes(remark) || !isForward || !/^from/i.test(remark),
      ),
    ],
    signature: isOwnSender ? signature : quoted.signature,
  };
}
