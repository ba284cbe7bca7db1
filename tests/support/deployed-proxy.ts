import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { requireProgram, startProgram } from "@/scripts/cluster/program";
import { temporaryFolder } from "./temporary-folder";

/** deploy/nginx.conf, with the containers' names swapped for ports here, and any other `settings`. */
export async function startProxy(port, a, b, settings = "") {
  const folder = temporaryFolder();
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace("replica-a:3000", `127.0.0.1:${a.port}`)
    .replace("replica-b:3000", `127.0.0.1:${b.port}`)
    .replace("listen 8080", `listen 127.0.0.1:${port}`);
  const paths = ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"].map(
    (kind) => `${kind}_temp_path temporary;`,
  );
  const user = process.getuid?.() === 0 ? "user root;" : "";
  writeFileSync(
    join(folder, "nginx.conf"),
    `${user} daemon off; pid nginx.pid; error_log error.log; events {} http { ${paths.join(" ")} ${settings} ${site} }`,
  );
  const url = `http://127.0.0.1:${port}`;
  const nginx = await startProgram([requireProgram("nginx"), "-p", folder, "-c", "nginx.conf"], async () => {
    await fetch(`${url}/api/health`);
  });
  onTestFinished(async () => {
    nginx.process.kill();
    await nginx.ended;
  });
  return url;
}
