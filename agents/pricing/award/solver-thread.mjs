// Node loads this file as it is, outside any bundle, so it is plain JavaScript. solver.ts has its types.
import loadHighs from "highs";

const FEASIBLE = 2;

const highs = await loadHighs();

function solve(solver, { model: { start, ...model }, options, effort }) {
  solver.options.set({ output_flag: false, ...options });
  try {
    solver.passModel(model);
    solver.setSolution({ colValue: start });
    let pauses = 0;
    solver.run({
      [highs.constants.callbackType.mipInterrupt](event) {
        if (++pauses > effort) event.interrupt();
      },
    });
    if (solver.info.get("primal_solution_status") === FEASIBLE) {
      const [cost, bound] = [solver.getObjectiveValue(), solver.info.get("mip_dual_bound")];
      return { values: solver.getSolution().colValue, cost, bound };
    }
  } catch (error) {
    if (error.name !== "HighsError") throw error;
  }
  // Amounts in the trillions are beyond the solver's tolerances. The start still supplies the basket.
  return { values: Float64Array.from(start), cost: Number.MAX_VALUE, bound: 0 };
}

export default (job) => highs.withModel((solver) => solve(solver, job));
