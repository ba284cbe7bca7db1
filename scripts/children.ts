import { fork, type ChildProcess, type ForkOptions, type StdioOptions } from "node:child_process";

export type Child = {
  process: ChildProcess;
  /** Resolves to how it ended, as in "code 1" or "SIGKILL", or to null if all went well. */
  ended: Promise<string | null>;
};

/** By default V8 optimises so much WebAssembly that a start and a first quote each take seconds longer. */
export const OPTIMISE_ONLY_HOT_WASM = "--wasm-tiering-budget=50000000";

const SHARED_OUTPUT: StdioOptions = ["ignore", "inherit", "inherit", "ipc"];

/** Each child gets an IPC channel, which closes when this process ends, however it ends. */
export function startChild(script: string, args: string[], options: ForkOptions = {}): Child {
  return watchChild(fork(script, args, { execArgv: [], stdio: SHARED_OUTPUT, ...options }));
}

export function watchChild(child: ChildProcess): Child {
  const ended = new Promise<string | null>((resolve) =>
    child.once("exit", (code, signal) => resolve(code === 0 ? null : (signal ?? `code ${code}`))),
  );
  return { process: child, ended };
}

export async function stopChild(child: Child, graceMs: number): Promise<void> {
  // Windows has no signals, and `kill` there gives no chance to close.
  if (process.platform === "win32" && child.process.connected) child.process.disconnect();
  else child.process.kill("SIGTERM");
  const overdue = setTimeout(() => child.process.kill("SIGKILL"), graceMs);
  await child.ended;
  clearTimeout(overdue);
}

export function startNext(
  command: "build" | "typegen" | "start" | "dev",
  args: string[],
  env: NodeJS.Dict<string> = {},
  stdio = SHARED_OUTPUT,
): Child {
  return startChild("scripts/next.mjs", [command, ...args], {
    // With memory to spare, V8 lets garbage grow to several times the live heap before it collects.
    execArgv: command === "start" ? ["--heap-growing-percent=25", OPTIMISE_ONLY_HOT_WASM] : [],
    stdio,
    env: {
      // glibc otherwise gives each thread an arena of its own, and never hands their freed memory back.
      MALLOC_ARENA_MAX: "2",
      ...process.env,
      ...env,
      STARTED_BY_SCRIPT: "true",
      NODE_ENV: command === "dev" ? "development" : "production",
      // `.env` is loaded already. Next would read it again, and take a `$` in a password for a variable.
      __NEXT_PROCESSED_ENV: "true",
    },
  });
}
