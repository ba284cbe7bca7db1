import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startNext, stopChild, type Child } from "./children";
import { startDatabase } from "./database";
import { checkPort } from "./port";
import { prepare } from "./prepare";

/** Above the idle time of common balancers (60 to 600 s), so that they never reuse a connection as we close it. */
const KEEP_ALIVE_MS = 620_000;
/** Short, because Next would wait for ever on open event streams, and every step can be resumed. */
const SERVER_GRACE_MS = 2000;
const DATABASE_GRACE_MS = 10_000;

if (existsSync(".env")) process.loadEnvFile();
if (process.argv.includes("--build")) await prepare({ build: true });
else await serve(process.argv.includes("--dev"));

async function serve(dev: boolean): Promise<void> {
  const { config } = await import("@/lib/server/config");
  // Both checks come before the build, which would pull the files from under a server that is running.
  await checkPort(config.host, config.port);
  const database = await startDatabase();
  await prepare({ build: !dev });

  const address = ["--hostname", config.host, "--port", String(config.port)];
  const server = dev
    ? startNext("dev", address, database.env)
    : startNext("start", [...address, "--keepAliveTimeout", String(KEEP_ALIVE_MS)], database.env);

  const failure = await Promise.race([
    ...["SIGINT", "SIGTERM"].map(
      (signal) => new Promise<null>((resolve) => process.on(signal, () => resolve(null))),
    ),
    failureToBoot(config, dev),
    death("The server", server),
    ...(database.child ? [death("The database", database.child)] : []),
  ]);
  await stopChild(server, SERVER_GRACE_MS);
  if (database.child) await stopChild(database.child, DATABASE_GRACE_MS);
  if (failure) throw new Error(failure);
  process.exit(0);
}

async function death(name: string, child: Child): Promise<string> {
  return `${name} stopped unexpectedly (${(await child.ended) ?? "code 0"}), so Quotewire has stopped.`;
}

/** Announces the URL once the server is healthy, and then never resolves. */
async function failureToBoot(
  urls: { internalUrl: string; publicUrl: string },
  dev: boolean,
): Promise<string> {
  for (;;) {
    const response = await fetch(`${urls.internalUrl}/api/health`).catch(() => null);
    if (response?.ok) break;
    // When instrumentation.ts throws, Next stays up and answers 500 for good. In development an edit can mend that.
    if (response?.status === 500 && !dev) return "The server could not start. Its reason is above.";
    await sleep(dev ? 1000 : 100);
  }
  console.log(`\nQuotewire is ready at ${urls.publicUrl}\n`);
  return new Promise(() => {});
}
