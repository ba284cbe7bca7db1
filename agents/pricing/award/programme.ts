export type Term = readonly [variable: number, coefficient: number];

type Variable = { cost: number; most: number; start: number; whole: boolean };

/** A mixed-integer programme that minimises cost. The variables' `start` values must satisfy every row. */
export class Programme {
  readonly #variables: Variable[] = [];
  readonly #rows: { terms: readonly Term[]; least: number }[] = [];

  get size(): number {
    return this.#variables.length;
  }

  /** Adds a variable between zero and `most`, and returns its index. */
  variable({ cost, most = 1, start = 0, whole = true }: Pick<Variable, "cost"> & Partial<Variable>): number {
    return this.#variables.push({ cost, most, start, whole }) - 1;
  }

  atLeast(least: number, terms: readonly Term[]): void {
    this.#rows.push({ terms: terms.filter(([, coefficient]) => coefficient !== 0), least });
  }

  toHighs() {
    const [variables, rows] = [this.#variables, this.#rows];
    const shape = { numCols: variables.length, numRows: rows.length };
    const terms = rows.flatMap((row) => row.terms);
    let end = 0;
    return {
      start: variables.map(({ start }) => start),
      programme: {
        ...shape,
        colCost: variables.map(({ cost }) => cost),
        colLower: variables.map(() => 0),
        colUpper: variables.map(({ most }) => most),
        integrality: variables.map(({ whole }) => Number(whole)),
        rowLower: rows.map(({ least }) => least),
        rowUpper: rows.map(() => Infinity),
        matrix: {
          ...shape,
          format: "csr",
          starts: [0, ...rows.map((row) => (end += row.terms.length))],
          indices: terms.map(([variable]) => variable),
          values: terms.map(([, coefficient]) => coefficient),
        },
      },
    };
  }
}
