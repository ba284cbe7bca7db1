import type { ColumnRole } from "@/lib/contracts/reading";
import { anyOf } from "../item-words";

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
export function doNotFit(cells: string[], header: string[], roles: ColumnRole[]): boolean | "unclear" {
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
