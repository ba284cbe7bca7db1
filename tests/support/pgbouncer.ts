import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";
import { startProgram } from "@/scripts/cluster/program";
import { freePort } from "@/scripts/free-port";
import { programs } from "@/scripts/programs";

/** PgBouncer in front of `postgresUrl`, with its own defaults. `urlFor` gives a DATABASE_URL for each pool_mode. */
export async function startPgBouncer(postgresUrl: string) {
  const { hostname, port: postgresPort, username, password } = new URL(postgresUrl);
  const [folder, port] = [mkdtempSync(join(tmpdir(), "quotewire-pgbouncer-")), await freePort()];
  const databases = ["session", "transaction"].map(
    (mode) => `${mode}_pool = host=${hostname} port=${postgresPort} dbname=postgres pool_mode=${mode}`,
  );
  const settings = [
    ["[databases]", ...databases, "[pgbouncer]", "listen_addr = 127.0.0.1", `listen_port = ${port}`],
    ["unix_socket_dir =", "auth_type = scram-sha-256", `auth_file = ${join(folder, "users")}`],
    // It refuses to run as root.
    process.getuid?.() === 0 ? ["user = nobody"] : [],
  ];
  writeFileSync(join(folder, "users"), `"${username}" "${password}"\n`);
  writeFileSync(join(folder, "pgbouncer.ini"), settings.flat().join("\n"));

  const urlFor = (mode: "session" | "transaction") =>
    `postgres://${username}:${password}@127.0.0.1:${port}/${mode}_pool`;
  const connectBriefly = async () => (await new Client(urlFor("session")).connect()).end();
  const child = await startProgram([programs.pgbouncer.path!, join(folder, "pgbouncer.ini")], connectBriefly);
  async function stop() {
    child.process.kill("SIGQUIT");
    await child.ended;
    rmSync(folder, { recursive: true });
  }
  return { urlFor, stop };
}
