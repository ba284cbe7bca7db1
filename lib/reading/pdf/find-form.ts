import { headerKind, saysQuantity } from "../tables/header-names";
import { namesItem } from "./find-headings";
import type { PrintedLine } from "./printed-lines";

/** A form for one item has its headings down the side, each with its value beside it.  */
export function findForm(lines: PrintedLine[]) {
  const fields = lines.filter(({ phrases }) => phrases.length === 2 && headerKind(phrases[0]?.text ?? ""));
  const [header = [], row = []] = [0, 1].map((at) => fields.map(({ phrases }) => phrases[at]?.text ?? ""));
  const isForm =
    header.filter(saysQuantity).length === 1 &&
    /^\d/.test(row[header.findIndex(saysQuantity)] ?? "") &&
    header.some((label) => namesItem(headerKind(label)));
  return isForm ? [{ header, rows: [row], lines: fields, items: [], notes: [], missed: [] }] : [];
}
