import { readQuantity } from "../read-quantity";
import { isTotalLabel } from "../tables/skip-reason";
import { type Heading, isSureQuantity, namesItem } from "./find-headings";
import { type Column, columnOf, fitColumns, isFigure, piecesOf } from "./fit-columns";
import { byLeft, middle, shared, type Span } from "./geometry";
import { gapBetween, isRuledAbove, type Phrase, type PrintedLine } from "./printed-lines";

export type Piece = Phrase & { column: number };

/** A line with its phrases sorted into a table's columns. */
export type Placed = {
  printed: PrintedLine;
  pieces: Piece[];
  cells: string[];
  /** The quantity, if the line has one. */
  count: Piece | undefined;
  /** From the line before, in ems. Infinite at the top of a page and under a heading. */
  gap: number;
  isRuled: boolean;
  followsHeading: boolean;
  isNamed: boolean;
  isTotal: boolean;
  /** Whether any of its text runs across the columns. */
  isProse: boolean;
  /** Whether it is ruled into other columns, as a title block or a legend is. */
  isInOtherGrid: boolean;
};

/** A table's headings, and the lines under them and under each repeat of them. */
export type Stretch = { headings: Heading[]; walls: number[]; bodies: PrintedLine[][] };

const TOTAL =
  /^(?:(?:grand|net|gross|order|purchase|p\.?o\.?|page|parts?|items?|line|merchandise|estimated|invoice|quote) ){0,2}(?:sub[ -]?)?total(?: ?:| (?:\S+ )?(?:amount|value|cost|price|due)\b|(?: [A-Z]{3})? ?\W?[\d.,]*$)|^tot(?:al |\. ?)(?:net|for|of|in|order|number|qty|quantity|line|excl|incl)|^(?:carried|brought) forward/i;

export const isTotalText = (text: string) => isTotalLabel(text.replace(/[\d.,]+ ?%/, "")) || TOTAL.test(text);

/** Also a zero, a range or a sum, about which the rep is asked. */
const isCount = (text: string) =>
  (isFigure(text) && !/[$€£¥₹%]/.test(text)) ||
  /^\d[\d.,]* ?(?:(?:[-–+/x]|to|or) ?\d[\d.,]*(?: \p{L}+)?|\(.*\)|[*+\p{No}]+|\/\p{L}+)$/u.test(text) ||
  (/\d/.test(text) && !/^\d+\. /.test(text) && readQuantity(text.replace(/^0\b/, "1"), "en", ".") !== null);

/** The columns in which a figure makes a row. Where no quantity is given, any that could hold a figure. */
function countingColumns(columns: Column[], isLoose: boolean): Column[] {
  if (isLoose) return columns.filter(({ kind }) => !namesItem(kind));
  return columns.filter(columns.some(isSureQuantity) ? isSureQuantity : ({ kind }) => kind === "quantity");
}

/** Forms number their columns under the headings: "(1) (2) (3)". */
const numbersColumns = ({ phrases }: PrintedLine) =>
  phrases.length > 2 &&
  phrases.every(({ text }, at) => /^\([a-z]\)$/i.test(text) || text.replace(/[().]/g, "") === String(at + 1));

const hasTotal = ({ phrases }: PrintedLine) => phrases.some(({ text }) => isTotalText(text));

/** Whether a line has a figure anywhere between the neighbours of the quantity's heading. */
function hasCountNear(line: PrintedLine, headings: Heading[], counting: Heading[]): boolean {
  const rooms = counting.map((heading) => ({
    left: headings[headings.indexOf(heading) - 1]?.right ?? heading.left - 40,
    right: headings[headings.indexOf(heading) + 1]?.left ?? Infinity,
  }));
  return piecesOf(line, headings).some(
    (piece) => rooms.some((room) => shared(room, piece) > 0) && isCount(piece.text),
  );
}

/** The rows that show where the columns are: the fuller ones, up to any total. */
function sampleOf(lines: PrintedLine[], isRow: (line: PrintedLine) => boolean): PrintedLine[] {
  const fits = (line: PrintedLine) =>
    line.phrases.length > 1 && !numbersColumns(line) && !hasTotal(line) && isRow(line);
  const first = lines.findIndex(fits);
  const end = lines.findIndex((line, at) => at > first && hasTotal(line));
  const rows = lines.slice(0, end < 0 ? undefined : end).filter(fits);
  const widths = rows.map(({ phrases }) => phrases.length).toSorted((a, b) => a - b);
  const full = new Set(rows.filter(({ phrases }) => phrases.length >= (widths[widths.length >> 1] ?? 0) - 1));
  // A cell of two centred lines has nothing on the line of its row's figures.
  return lines.flatMap((line, at) => {
    const next = lines[at + 1];
    const beside = next && gapBetween(line, next) < 1 ? next.phrases : [];
    return full.has(line) ? { ...line, phrases: [...line.phrases, ...beside].toSorted(byLeft) } : [];
  });
}

function areRuledApart(a: PrintedLine, b: PrintedLine, table: Span): boolean {
  const ownWalls = (line: PrintedLine, other: PrintedLine) =>
    line.walls.filter(
      (x) => x > table.left && x < table.right && !other.walls.some((each) => Math.abs(each - x) < 3),
    );
  return a.page === b.page && ownWalls(a, b).length > 1 && ownWalls(b, a).length > 1;
}

/** The columns, and those of them that a line may use. */
function tiersOf({ headings, walls, bodies }: Stretch, isLoose: boolean) {
  const lines = bodies.flat();
  const upper = headings.filter(({ tier }) => tier === 0);
  const lower = headings.filter(({ tier }) => tier === 1);
  const counted = lower.length > 0 ? lower : upper;
  const counting = countingColumns(counted, isLoose);
  const hasCount = (line: PrintedLine) => hasCountNear(line, counted, counting);
  if (lower.length === 0) {
    const columns = fitColumns(upper, walls, sampleOf(lines, hasCount));
    return { columns, columnsFor: () => columns };
  }
  const opensRow = ({ phrases: [first] }: PrintedLine) =>
    upper.slice(0, 1).some((heading) => first && first.left < heading.right && isFigure(first.text));
  const hasFigures = (line: PrintedLine) =>
    hasTotal(line) || (line.phrases.length > 1 && !opensRow(line) && hasCount(line));
  const items = fitColumns(upper, walls, sampleOf(lines, opensRow));
  const figures = fitColumns(lower, walls, sampleOf(lines, hasFigures));
  return {
    columns: [...items, ...figures],
    columnsFor: (line: PrintedLine) => (hasFigures(line) ? figures : items),
  };
}

/** Sorts the text under a table's headings into its columns. Lines that lie wholly beside the table are left out. */
export function placeLines(stretch: Stretch, isLoose: boolean): { columns: Column[]; placed: Placed[] } {
  const { columns, columnsFor } = tiersOf(stretch, isLoose);
  const counting = countingColumns(columns, isLoose);
  const whole = {
    left: Math.min(...columns.map(({ left }) => left)),
    right: Math.max(...columns.map(({ right }) => right)),
  };
  // A size or a length names an item only where nothing comes before it.
  const naming = columns
    .flatMap(({ kind }, at) => (namesItem(kind) ? at : []))
    .filter((at, index) => index === 0 || columns[at]?.kind !== "detail");
  const placed: Placed[] = [];
  for (const body of stretch.bodies) {
    let [above, isRuled]: [PrintedLine | undefined, boolean] = [undefined, false];
    for (const printed of body) {
      const own = columnsFor(printed);
      const pieces = piecesOf(printed, own).flatMap((piece) => {
        const column = shared(whole, piece) > -printed.size * 3 && columnOf(piece, own);
        return column ? { ...piece, column: columns.indexOf(column) } : [];
      });
      isRuled ||= isRuledAbove(printed, middle(counting[0] ?? whole));
      if (pieces.length === 0 || numbersColumns(printed)) continue;
      const figure = pieces.find(
        ({ column, text }, at) =>
          counting.some((each) => each === columns[column]) &&
          pieces[at - 1]?.column !== column &&
          isCount(text),
      );
      const isNamed = pieces.some(
        ({ text, column }) => naming.includes(column) && !/^\d{1,3}\.?$/.test(text) && !isTotalText(text),
      );
      // Where no quantity is given, a line that fills most columns is a row too.
      const count =
        figure ?? (isLoose && pieces.length > Math.max(2, own.length * 0.6) ? pieces[0] : undefined);
      placed.push({
        printed,
        pieces,
        cells: columns.map((_, at) =>
          pieces.flatMap(({ column, text }) => (column === at ? text : [])).join(" "),
        ),
        count,
        gap: gapBetween(above, printed),
        isRuled,
        followsHeading: !above,
        isNamed,
        isTotal: pieces.some(({ text }) => isTotalText(text)) && !(count && isNamed),
        isProse: pieces.some(
          (piece) => piece.words.length > 3 && own.filter((column) => shared(column, piece) > 2).length > 2,
        ),
        isInOtherGrid: body.slice(0, 2).every((top) => areRuledApart(top, printed, whole)),
      });
      [above, isRuled] = [printed, false];
    }
  }
  return { columns, placed };
}
