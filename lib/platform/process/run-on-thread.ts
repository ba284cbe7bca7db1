import { join } from "node:path";
import type { ResourceLimits } from "node:worker_threads";
import { Piscina } from "piscina";
import { log } from "./log";
import { singleton } from "./singleton";

/** Calls with different `name`s get different threads. */
type PoolOptions = {
  name?: string;
  maxThreads?: number;
  idleTimeout: number;
  resourceLimits?: ResourceLimits;
};

/**
 * Calls the default export of `file` on a pool of threads that the first call starts. Node loads the file as it is,
 * from the project's folder and outside any bundle, so it must be an `.mjs`.
 */
export function runOnThread(
  file: string,
  input: unknown,
  { name = "", ...options }: PoolOptions,
): Promise<unknown> {
  const pool = singleton(`${file} ${name}`, () => {
    const threads = new Piscina({ minThreads: 0, execArgv: [], atomics: "disabled", ...options });
    threads.on("error", (error) => log.error({ err: error, file }, "An idle thread failed"));
    return threads;
  });
  // Named with each call, a file that does not load fails the call and not the pool.
  return pool.run(input, { filename: join(/* turbopackIgnore: true */ process.cwd(), file) });
}
