export type Term = readonly [variable: number, coefficient: number];

type Variable = { cost: number; most: number; kind: "continuous" | "integer" | "switch" };

const TOLERANCE = 1e-6;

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

  /** A binary that bears on many other variables, such as whether an order earns volume prices. */
  switch(cost: number): number {
    return this.#variables.push({ cost, most: 1, kind: "switch" }) - 1;
  }

  integer(cost: number, most: number): number {
    return this.#variables.push({ cost, most, kind: "integer" }) - 1;
  }

  continuous(cost: number, most: number): number {
    return this.#variables.push({ cost, most, kind: "continuous" }) - 1;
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

  /** Only the switches need be whole, so the solution is quick to find, and no true one costs less. */
  relaxed() {
    return { ...this.toHighs(), integrality: this.#variables.map(({ kind }) => Number(kind === "switch")) };
  }

  /** Fixes each integer on which `values` agree with the start. The start still satisfies what is left. */
  narrowedTo(values: Float64Array) {
    const fixed = this.#variables.map(({ kind }, variable) => {
      const start = this.#start.get(variable) ?? 0;
      return kind === "integer" && Math.abs(Number(values[variable]) - start) < TOLERANCE ? start : null;
    });
    return {
      ...this.toHighs(),
      colLower: fixed.map((value) => value ?? 0),
      colUpper: this.#variables.map(({ most }, variable) => fixed[variable] ?? most),
    };
  }

  toHighs() {
    const [variables, rows] = [this.#variables, this.#rows];
    const shape = { numCols: variables.length, numRows: rows.length };
    const terms = rows.flatMap((row) => row.terms);
    let end = 0;
    return {
      start: variables.map((_, variable) => this.#start.get(variable) ?? 0),
      ...shape,
      colCost: variables.map(({ cost }) => cost),
      colLower: variables.map(() => 0),
      colUpper: variables.map(({ most }) => most),
      integrality: variables.map(({ kind }) => Number(kind !== "continuous")),
      rowLower: rows.map(({ least }) => least),
      rowUpper: rows.map(() => Infinity),
      matrix: {
        ...shape,
        format: "csr",
        starts: [0, ...rows.map((row) => (end += row.terms.length))],
        indices: terms.map(([variable]) => variable),
        values: terms.map(([, coefficient]) => coefficient),
      },
    };
  }
}
