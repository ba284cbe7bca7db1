import { MAX_QUANTITY } from "@/lib/contracts/values";
import { type DecimalMark } from "@/lib/domain/format";
import { Decimal } from "@/lib/domain/money";
import { shorten } from "@/lib/platform/process/text";
import { isAmbiguousNumber, parseNumber } from "@/lib/reading/files/numbers";
import type { StoredItem } from "../stored-item";
import type { ColumnRole } from "./contract";
import { MAX_NUMBERS_LENGTH } from "./decimal-marks";
import type { Layout, Row } from "./layout";

const MAX_NUMBER = 1e12;
const EXPONENTIAL = /^\d(?:[.,]\d+)?e[-+]\d\d?$/i;
export const FORMULA_ERROR =
  /^(?:#(?:N\/A|NV|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|ERROR|WERT|BEZUG)!|NAME\?|#{2,})|Err:\d{3})$/;
/** How databases, NetSuite and pandas write an empty cell. */
export const NULL = /^(?:NULL|\\N|- None -|NaN|nan)$/;

/** Why a row is skipped, or a cell left blank. */
export class RowProblem extends Error {
  constructor(
    reason: string,
    readonly ambiguousNumber: string | null = null,
  ) {
    super(reason);
  }
}

/** What was done to a row's figures that its author should hear of. */
export type Adjustment =
  | "divided"
  | "rounded"
  | "zeroPrice"
  | "lowestBreak"
  | "breakRows"
  | "negativeStock"
  | "shortened"
  | "spareSku"
  | "nameAsSku"
  | "sharedSku"
  | "skuAsName"
  | "perPiece"
  | "inactive";

export type ReadRow = {
  row: number;
  item: StoredItem;
  /** What one unit holds, if it is a pack of a stated size. */
  contents?: { count: number; of: string };
  currency: string | null;
  adjustments: Adjustment[];
  /** What was wrong with each cell that was left blank. */
  blanked: string[];
};

/** A cell that can read a number in its column's spelling, and say what is wrong with it. */
export class Cell {
  constructor(
    readonly column: number,
    readonly heading: string,
    private readonly written: string,
    private readonly mark: DecimalMark | null,
  ) {}

  problem(fault: string, ambiguousNumber?: string): RowProblem {
    const place = this.heading || `column ${this.column + 1}`;
    return new RowProblem(`"${shorten(this.written, 40)}" under ${place} ${fault}.`, ambiguousNumber);
  }

  number(typed: string, mark = this.mark): Decimal {
    const numeral = typed.normalize("NFKC");
    const value = parseNumber(numeral, mark) ?? EXPONENTIAL.exec(numeral)?.[0].replace(",", ".");
    if (value === undefined && isAmbiguousNumber(numeral)) {
      const [small, large] = [numeral.replace(",", "."), numeral.replace(/[.,]/, "")];
      throw this.problem(`could mean ${small} or ${large}. Choose the file's decimal mark`, numeral);
    }
    if (value === undefined) throw this.problem("is not a number");
    if (Number(value) > MAX_NUMBER) throw this.problem("is too large");
    return new Decimal(value);
  }

  quantity(numeral: string, mark?: DecimalMark): number {
    const quantity = this.number(numeral, mark).toDecimalPlaces(6).toNumber();
    if (quantity <= 0 || quantity > MAX_QUANTITY) throw this.problem("has a quantity that cannot be ordered");
    return quantity;
  }

  text(maxLength = MAX_NUMBERS_LENGTH): string {
    if (this.written.length > maxLength) throw this.problem(`is longer than ${maxLength} characters`);
    return this.written;
  }
}

/** What holds for all of a file's rows. */
export type FileSpelling = Pick<Layout, "roles" | "headings"> & {
  marks: (DecimalMark | null)[];
  currencyOf: (sign: string) => string;
};
export type RowReader = ReturnType<typeof rowReader>;

/** A row's cells by role, and a record of what was made of them. */
export function rowReader({ roles, headings, marks, currencyOf }: FileSpelling, { cells }: Row) {
  /** Why each cell that was left blank could not be read. */
  const blanked = new Map<string, RowProblem>();
  const signs: string[] = [];

  function at(column: number): Cell {
    const cellOf = (text: string) => new Cell(column, headings[column] ?? "", text, marks[column] ?? null);
    const written = cells[column]?.trim();
    if (!written || NULL.test(written)) return cellOf("");
    if (!FORMULA_ERROR.test(written)) return cellOf(written);
    const problem = cellOf(written).problem("is a spreadsheet's error");
    blanked.set(problem.message, problem);
    return cellOf("");
  }

  /** A bare "$" takes its meaning from a code beside it, in the heading or the currency column. */
  const currenciesOf = (all: string[]) =>
    new Set(
      all.filter((sign) => sign !== "$" || !all.some((other) => /^\w\wd$|\w\$/.test(other))).map(currencyOf),
    );

  return {
    at,
    roles,
    blanked,
    cell: (role: ColumnRole) => at(roles.indexOf(role)),
    adjustments: new Set<Adjustment>(),
    /** Merged cells repeat their text. */
    isOneText: () => new Set(cells.filter(Boolean)).size === 1,
    currency: () => (signs.length > 0 ? ([...currenciesOf(signs)][0] ?? null) : null),
    noteCurrency(sign: string): void {
      if (signs.includes(sign)) return;
      const [first, second] = currenciesOf([...signs, sign]);
      if (second)
        throw new RowProblem(`It has amounts in both ${first} and ${second}, and nothing is converted.`);
      signs.push(sign);
    },
    /** A fault in a cell that an item can do without costs only that cell. */
    optional<Value>(read: () => Value, blank: Value): Value {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof RowProblem)) throw error;
        blanked.set(error.message, error);
        return blank;
      }
    },
  };
}
