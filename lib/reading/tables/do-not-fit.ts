import { shorten } from "@/lib/platform/process/text";
import { anyOf } from "../item-words";
import type { Layout, ReadRow } from "./rows";

export const NOT_FITTED = "Marked as not to be fitted";

const MARK = anyOf(`
  dn[pfimsl] (?:do_not|don'?t)_(?:fit|populate|place|install|mount|stuff|load) no_?(?:fit|pop|stuff|load)
  not_(?:fitted|populated|placed|mounted|stuffed) unpopulated nicht_best(?:ü|ue)ck(?:t|en) unbestückt
`);
const IS_MARK = new RegExp(String.raw`^\W*${MARK}\W*$`, "iu");
const ENDS_IN_MARK = new RegExp(String.raw`[\s/_,(\[-]dn[pfi]\W*$|[(\[]${MARK}[)\]]`, "iu");
// "No load" is also how a motor's speed is stated, and the other abbreviations are words of other trades.
const MENTIONS_MARK = /\b(?:dn[pf]|do not (?:fit|populate)|not (?:fitted|populated))\b/i;
const HEADS_EXCLUDED = new RegExp(String.raw`^\W*(?:${MARK}|exclude(?:d)?(?: from bom)?)\W*$`, "iu");
const HEADS_FITTED =
  /^(?:fit(?:ted)?|populated?|placed?|mount(?:ed)?|stuff(?:ed)?|assemble|in bom|best(?:ü|ue)ck(?:t|en|ung))\??$/i;
const HEADS_MAKER = /^(?:manufacturer|mfr|mfg|maker|brand)\.?$/i;
const NO = /^(?:no?|nein|false|0)$/i;
const YES = /^(?:y|yes|ja|true|x|1|✓|✔|excluded?.*)$/i;

/** Whether a parts list says that a row is not to be fitted. "unclear" is a mention, such as "R5 is DNP" on a row of four. */
function doNotFit(cells: string[], { header, roles }: Layout): boolean | "unclear" {
  const isMarked = cells.some((cell, at) => {
    const name = (header[at] ?? "").replaceAll("_", " ");
    return (
      (IS_MARK.test(cell) && !HEADS_MAKER.test(name)) ||
      (roles[at] !== "ignored" && ENDS_IN_MARK.test(cell)) ||
      (HEADS_EXCLUDED.test(name) && YES.test(cell)) ||
      (HEADS_FITTED.test(name) && NO.test(cell))
    );
  });
  if (isMarked) return true;
  const isMentioned = cells.some(
    (cell, at) =>
      MENTIONS_MARK.test(cell) || (HEADS_EXCLUDED.test(header[at] ?? "") && /^[A-Z]+\d/.test(cell)),
  );
  return isMentioned && "unclear";
}

/** Omits the items that are marked, or that stand under such a heading. Changes `rows`. */
export function leaveOutUnfitted(rows: ReadRow[], layout: Layout) {
  const unclear: string[] = [];
  let isUnderMark = false;
  for (const [index, row] of rows.entries()) {
    const isMarked = doNotFit(row.cells, layout);
    if (!row.isItem) isUnderMark = isMarked === true && row.cells.filter(Boolean).length === 1;
    else if (row.followsGap && rows[index - 1]?.isItem) isUnderMark = false;
    if (row.isItem && (isMarked === true || isUnderMark)) row.omission = NOT_FITTED;
    else if (row.isItem && isMarked === "unclear") unclear.push(row.line.source);
  }
  const others = unclear.length > 1 ? ` The same goes for ${unclear.length - 1} more.` : "";
  const notice = "Rows that are marked as not to be fitted were left out. They are among the skipped rows.";
  return {
    notices: rows.some(({ omission }) => omission === NOT_FITTED) ? [notice] : [],
    doubts: unclear
      .slice(0, 1)
      .map(
        (source) =>
          `“${shorten(source, 80)}” may not be fitted, or only in part. It was read in full.${others}`,
      ),
  };
}
