import type { Column } from "./fit-columns";
import { isLinedUp } from "./geometry";
import type { Piece, Placed } from "./place-lines";

/** A gap, in ems, past which a line is not simply the next one. */
export const DETACHED_GAP = 4;
/** How many earlier rows a line is compared with. */
export const RECENT_ROWS = 20;

const LINE_NUMBER = /^\d{1,6}(?:\.\d{0,3})?[a-z)]?$/i;
const DATE = /\d[./-]\w{1,3}[./-]\d/;

export const hasPieceLike = ({ pieces }: Placed, piece: Piece) =>
  pieces.some((own) => own.column === piece.column && isLinedUp(own, piece));

/** A test of whether a line starts with a line number. Null if the table does not number its rows. */
export function numbering(columns: Column[], placed: Placed[]): ((line: Placed) => boolean) | null {
  const at = columns.slice(0, 2).findIndex(({ kind }, index) => {
    const [first = "", second] = placed.flatMap(
      ({ cells, count, isNamed, pieces }) =>
        ((count ?? (isNamed && pieces.length > 1)) && cells[index]) || [],
    );
    const rises = Number(first) <= 10 && !(Number(second) <= Number(first));
    const mayNumber = kind === "name" || kind === "number" || kind === "part" || kind === null;
    return LINE_NUMBER.test(first) && (kind === "line" || (mayNumber && rises));
  });
  return at < 0 ? null : ({ cells }) => LINE_NUMBER.test(cells[at] ?? "");
}

/**
 * The lines that give a row its quantity. One that comes after a total, a wide gap or a page break must look like the
 * rows before it, and so must one that lacks the line number that they have.
 */
export function findAnchors(columns: Column[], placed: Placed[]): Placed[] {
  const isNumbered = numbering(columns, placed);
  const anchors: Placed[] = [];
  let [isClosed, isDetached] = [false, false];
  for (const [index, line] of placed.entries()) {
    const { count, pieces } = line;
    const [first] = anchors;
    isClosed ||= line.isTotal && first !== undefined;
    isDetached ||= line.gap > DETACHED_GAP && !line.followsHeading;
    if (line.followsHeading) isClosed = isDetached = false;
    if (!count || line.isTotal || line.isInOtherGrid) continue;

    const lacksNumber = first && isNumbered?.(first) && !isNumbered(line);
    // A delivery schedule repeats the quantity under its row.
    const hasDate = pieces.some(({ text }) => DATE.test(text));
    const hasName = line.isNamed && pieces.some(({ text }) => /\p{L}{3}/u.test(text) && !DATE.test(text));
    if (first && hasDate && !hasName && (lacksNumber || pieces.length <= first.pieces.length - 2)) continue;

    // A quantity that is centred beside wrapped cells may have a line to itself.
    const isCentred = line.gap < 1 || Number(placed[index + 1]?.gap) < 1;
    const resembles = (row: Placed) => {
      const alike = row.pieces.filter((piece) => hasPieceLike(line, piece)).length;
      const enough = isCentred && !isClosed ? 1 : Math.max(2, row.pieces.length * (isClosed ? 0.6 : 0.4));
      return hasPieceLike(row, count) && alike >= enough;
    };
    const isInDoubt = isClosed || isDetached || lacksNumber || line.isProse;
    if (first ? isInDoubt && !anchors.slice(-RECENT_ROWS).some(resembles) : line.isProse && pieces.length < 3)
      continue;
    anchors.push(line);
    isClosed = isDetached = false;
  }
  return anchors;
}
