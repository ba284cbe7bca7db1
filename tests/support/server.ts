import { fork } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { freePort } from "@/scripts/free-port";
import { childrenOf } from "./processes";
import { checkLog } from "./server-log";

type Options = {
  env?: Record<string, string>;
  /** The default is a new folder, which `stop` removes. */
  dataDir?: string;
  port?: number;
  /** The node program to run it on. */
  execPath?: string;
  /** Another script that starts Quotewire, with its arguments, and the folder to run it in. */
  command?: [script: string, ...args: string[]];
  cwd?: string;
  /** Any other error in the log makes `stop` and `kill` throw. */
  expectedErrors?: RegExp;
};

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** Making, migrating and seeding a database takes seconds, so the global setup makes one for all to copy. */
export function newDataFolder() {
  const folder = mkdtempSync(join(tmpdir(), "quotewire-data-"));
  if (process.env.TEST_EMPTY_DATA) cpSync(process.env.TEST_EMPTY_DATA, folder, { recursive: true });
  return folder;
}

/** Runs `npm start`'s script, and waits until it says that it is ready. Rejects with its output if it gives up. */
export async function startServer(options: Options = {}) {
  const port = options.port ?? (await freePort());
  const dataDir = options.dataDir ?? newDataFolder();
  const [script, ...args] = options.command ?? ["scripts/start.mjs"];
  const child = fork(script, args, {
    cwd: options.cwd,
    execPath: options.execPath,
    execArgv: [],
    silent: true,
    env: {
      ...withoutOwnSettings(),
      PORT: String(port),
      DATA_DIR: dataDir,
      MAX_WORKSPACES_PER_MINUTE: "100000",
      ...options.env,
    },
  });

  let output = "";
  const ready = new Promise<true>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        output += text;
        if (output.includes("Quotewire is ready at")) resolve(true);
      });
    }
  });
  // The children share the script's output, so that closes only when every one of them has gone.
  const exited = once(child, "close").then(() => child.exitCode);

  const checkOwnLog = () => checkLog(output, options.expectedErrors);

  async function end() {
    child.kill("SIGTERM");
    await exited;
    if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
  }

  /** SIGKILL for the script, the server and the database. The data folder stays, for a restart. */
  async function kill() {
    const children = childrenOf(child.pid);
    // All are frozen first, so that none sees another die, and then closes cleanly or logs an error.
    child.kill(process.platform === "win32" ? "SIGKILL" : "SIGSTOP");
    if (process.platform !== "win32") for (const { pid } of children) process.kill(pid, "SIGSTOP");
    for (const { pid } of children) process.kill(pid, "SIGKILL");
    child.kill("SIGKILL");
    await exited;
    checkOwnLog();
  }

  if (!(await Promise.race([ready, exited.then(() => false)]))) {
    await end();
    throw new Error(`The server did not start (exit code ${child.exitCode}):\n${output}`);
  }
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    dataDir,
    process: child,
    exited,
    logs: () => output,
    stop: () => end().then(checkOwnLog),
    kill,
  };
}

/** A developer's shell or `.env` may name a real database or ERP, which no test should touch. Empty means unset. */
export function withoutOwnSettings() {
  const system =
    /^(PATH|PATHEXT|HOME|USERPROFILE|TMPDIR|TEMP|TMP|SYSTEMROOT|COMSPEC|LANG|TZ|NPM_CONFIG_.*)$/i;
  const fromFile = existsSync(".env") ? Object.keys(parseEnv(readFileSync(".env", "utf8"))) : [];
  return Object.fromEntries([
    ...fromFile.map((name) => [name, ""]),
    ...Object.entries(process.env).filter(([name]) => system.test(name)),
  ]);
}
