import { setTimeout as sleep } from "node:timers/promises";
import { startNext, stopChild, type Child } from "./children";
import { startDatabase } from "./database";
import { checkPort } from "./port";
import { prepare, SOURCE_FOLDERS } from "./prepare";
import { becomesHealthy, SERVER_GRACE_MS, startServer } from "./server";
import { fingerprint } from "./steps.mjs";

if (process.argv.includes("--build")) await prepare({ build: true });
else await serve(process.argv.includes("--dev"));

async function serve(dev: boolean): Promise<void> {
  const { config } = await import("@/lib/config/config");
  // Both checks come before the build, which would pull the files from under a server that is running.
  await checkPort(config.host, config.port);
  const database = await startDatabase();
  await prepare({ build: !dev });

  const server = dev
    ? startNext("dev", ["--hostname", config.host, "--port", String(config.port)], database.env)
    : startServer(config.host, config.port, database.env);

  const failure = await Promise.race([
    new Promise((stopped) => process.on("SIGINT", stopped).on("SIGTERM", stopped)).then(() => null),
    failureToBoot(config, server, dev),
    death("The server", server.ended),
    ...(database.keepOpen ? [death("The database", database.keepOpen())] : []),
  ]);
  await stopChild(server, SERVER_GRACE_MS);
  await database.stop?.();
  if (failure) throw new Error(failure);
  process.exit(0);
}

async function death(name: string, ended: Child["ended"]): Promise<string> {
  return `${name} stopped unexpectedly (${(await ended) ?? "code 0"}), so Quotewire has stopped.`;
}

/** Announces the URL once the server is healthy, and then never resolves. */
async function failureToBoot(
  urls: { ownUrl: string; publicUrl: string },
  server: Child,
  dev: boolean,
): Promise<string> {
  if (!(await becomesHealthy(urls.ownUrl, server, dev)))
    return "The server could not start. Its reason is above.";
  console.log(`\nQuotewire is ready at ${urls.publicUrl}\n`);
  return dev ? keepAgentsLoaded(urls.ownUrl) : new Promise(() => {});
}

/** See app/api/reload-agents/route.dev.ts. */
async function keepAgentsLoaded(url: string): Promise<never> {
  for (let failed = false; ;) {
    // Read before the pause, in which Next notices any edit that this includes.
    const source = failed && fingerprint(SOURCE_FOLDERS);
    await sleep(1000);
    const reply = await fetch(`${url}/api/health?reload-agents=true`, { method: "POST" }).catch(() => null);
    failed = reply?.status === 500;
    // Next prints a compile error for every request, so wait for the next edit.
    if (failed) while (source === fingerprint(SOURCE_FOLDERS)) await sleep(1000);
  }
}
