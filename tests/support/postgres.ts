import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./free-port";
import { programs } from "./programs";

/** Use as `describe.skipIf(!hasPostgres)`. */
export const hasPostgres = programs.postgres.path !== undefined;

/** A real PostgreSQL of the test's own. `url` is its DATABASE_URL. */
export async function startPostgres() {
  if (!programs.postgres.path) throw new Error(`No PostgreSQL: ${programs.postgres.howToGet}.`);
  const bin = dirname(realpathSync(programs.postgres.path));
  const folder = mkdtempSync(join(tmpdir(), "quotewire-postgres-"));
  const data = join(folder, "data");
  const port = await freePort();
  const password = randomUUID();
  writeFileSync(join(folder, "password"), password);

  // PostgreSQL refuses to run as root.
  const idOfNobody = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(bin, program), ["-D", data, ...args], { cwd: folder, ...user });

  await run(
    "initdb",
    "-U",
    "postgres",
    "--auth=scram-sha-256",
    "--pwfile=password",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  );
  writeFileSync(
    join(data, "postgresql.auto.conf"),
    `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n`,
  );
  await run("pg_ctl", "start", "--wait", "--log", join(folder, "log"));

  async function stop() {
    await run("pg_ctl", "stop", "--wait", "--mode=immediate");
    rmSync(folder, { recursive: true, force: true });
  }
  return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, stop };
}
