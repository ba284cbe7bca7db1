export type Term = readonly [variable: number, coefficient: number];

type Variable = { cost: number; most: number; whole: boolean };

/** A mixed-integer programme that minimises cost. A variable is an index, and never falls below zero. */
export class Programme {
  readonly #variables: Variable[] = [];
  readonly #start = new Map<number, number>();
  readonly #rows: { terms: readonly Term[]; least: number }[] = [];

  get size(): number {
    return this.#variables.length;
  }

  binary(cost: number): number {
    return this.integer(cost, 1);
  }

  integer(cost: number, most: number): number {
    return this.#variables.push({ cost, most, whole: true }) - 1;
  }

  continuous(cost: number, most: number): number {
    return this.#variables.push({ cost, most, whole: false }) - 1;
  }

  /** The start must satisfy every row. It is the answer if the solver has to stop before it finds a better one. */
  startAt(variable: number, value: number): void {
    this.#start.set(variable, value);
  }

  atStart(terms: readonly Term[]): number {
    return terms.reduce(
      (total, [variable, coefficient]) => total + coefficient * (this.#start.get(variable) ?? 0),
      0,
    );
  }

  /** One sum may not exceed another. */
  atMost(smaller: readonly Term[], larger: readonly Term[]): void {
    this.atLeast(0, [...larger, ...smaller.map(([variable, coefficient]): Term => [variable, -coefficient])]);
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
      start: variables.map((_, variable) => this.#start.get(variable) ?? 0),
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
