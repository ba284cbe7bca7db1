import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import type { Child } from "../children";
import { requireProgram, startProgram } from "./program";

/** Runs nginx.conf with these ports. All that nginx writes stays in `folder`. */
export function startNginx(folder: string, ports: { port: number; a: number; b: number }): Promise<Child> {
  let configuration = readFileSync("scripts/cluster/nginx.conf", "utf8");
  for (const [name, port] of Object.entries(ports))
    configuration = configuration.replaceAll(`{{${name}}}`, String(port));
  // Under root its worker would become "nobody", who may not reach the folder.
  if (process.getuid?.() === 0) configuration += "\nuser root;\n";
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "nginx.conf"), configuration);

  async function connectBriefly() {
    const socket = connect(ports.port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }
  return startProgram([requireProgram("nginx"), "-p", folder, "-c", "nginx.conf"], connectBriefly);
}
