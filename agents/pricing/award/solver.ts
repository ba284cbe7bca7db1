import { once } from "node:events";
import path from "node:path";
import type { Worker } from "node:worker_threads";
import { z } from "zod";
import { singleton } from "@/lib/server/singleton";
import type { Programme } from "./programme";

const Solution = z.object({ values: z.instanceof(Float64Array), gap: z.number().catch(1) });
export type Solution = z.infer<typeof Solution>;

/** From this many variables a programme has a thread of its own kind, so that small ones never wait behind it. */
const LARGE_FROM = 1500;

/** Nodes end the search, so that results repeat on any machine. Time is only a backstop. */
const LIMITS = { mip_max_nodes: 200, time_limit: 30 };

type Lane = { worker: Worker | null; queue: Promise<unknown> };

export function solve(programme: Programme): Promise<Solution> {
  const isLarge = programme.size > LARGE_FROM;
  const lane = singleton<Lane>(`solver:${isLarge}`, () => ({ worker: null, queue: Promise.resolve() }));
  const options = { ...LIMITS, mip_rel_gap: isLarge ? 0.005 : 0, mip_heuristic_run_feasibility_jump: false };
  const solution = lane.queue.then(() => run(lane, { ...programme.toHighs(), options }));
  lane.queue = solution.catch(() => null);
  return solution;
}

async function run(lane: Lane, job: object): Promise<Solution> {
  const worker = (lane.worker ??= startThread());
  worker.ref();
  worker.postMessage(job);
  try {
    const [reply] = await once(worker, "message");
    return Solution.parse(reply);
  } catch (error) {
    lane.worker = null;
    throw error;
  } finally {
    worker.unref();
  }
}

function startThread(): Worker {
  // A bundler rewrites any `new Worker(file)` that it can trace to an import.
  const threads = process.getBuiltinModule("node:worker_threads");
  return new threads.Worker(path.join(process.cwd(), "agents/pricing/award/solver-thread.mjs"), {
    execArgv: [],
  });
}
