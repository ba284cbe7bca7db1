import { availableParallelism } from "node:os";
import { z } from "zod";
import { runOnThread } from "@/lib/platform/process/run-on-thread";
import type { Programme } from "./programme";

/** No solution costs less than `bound`. HiGHS calls it infinite while it has none. */
const Solution = z.object({
  values: z.instanceof(Float64Array),
  cost: z.number(),
  bound: z.number().catch(0),
});

const OPTIONS = {
  // Nodes end the search, so that results repeat on any machine. Time is only a backstop.
  mip_max_nodes: 1000,
  time_limit: 20,
  // Few cuts are worth keeping.
  mip_pool_soft_limit: 20,
  mip_lp_age_limit: 2,
  // On these programmes each of the following costs more time than it saves.
  presolve: "off",
  mip_allow_cut_separation_at_nodes: false,
  mip_detect_symmetry: false,
  mip_heuristic_run_feasibility_jump: false,
  mip_heuristic_run_rens: false,
  mip_heuristic_run_rins: false,
  mip_heuristic_run_root_reduced_cost: false,
};

// In variables, of which a line makes about twelve.
const SMALL = 100;
const QUICK = 300;
const LARGE = 800;
/** How often HiGHS may pause, after a round of cuts or a node, before a large programme's search ends. */
const LARGE_EFFORT = 100;

const THREAD_FILE = "agents/pricing/award/solver-thread.mjs";

/** HiGHS blocks its thread, so it runs on others. Small programmes have their own, and never wait for a large one. */
async function run(model: ReturnType<Programme["toHighs"]>, options: object, effort = Infinity) {
  const pool = {
    name: model.numCols <= QUICK ? "quick" : "slow",
    maxThreads: availableParallelism() > 4 ? 2 : 1,
    idleTimeout: Infinity,
    // The work is in WebAssembly's memory, so the thread needs little room for new objects.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  };
  const job = { model, options: { ...OPTIONS, ...options }, effort };
  return Solution.parse(await runOnThread(THREAD_FILE, job, pool));
}

/**
 * On a large programme HiGHS can cut for many seconds and find nothing. So it first settles which suppliers are used,
 * and on what terms, and then searches only the lines on which that answer differs from the start.
 */
async function solveLarge(programme: Programme) {
  const { values, bound } = await run(programme.relaxed(), { mip_rel_gap: 0.004 }, LARGE_EFFORT);
  const options = { mip_rel_gap: 0.002, presolve: "on" };
  return { ...(await run(programme.narrowedTo(values), options, LARGE_EFFORT)), bound };
}

/** `gap` is the most by which the solution may miss the least cost, as a fraction of its own. */
export async function solve(programme: Programme) {
  const { values, cost, bound } =
    programme.size > LARGE
      ? await solveLarge(programme)
      : await run(programme.toHighs(), { mip_rel_gap: programme.size <= SMALL ? 0 : 0.0005 });
  return { values, gap: cost > bound ? 1 - Math.max(0, bound) / cost : 0 };
}
