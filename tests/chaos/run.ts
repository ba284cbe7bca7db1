// npm run chaos -- --seed 1 --quotes 200
import { parseArgs } from "node:util";
import { z } from "zod";
import { startTestCluster } from "../support/cluster";
import { DATABASE_OUTAGE } from "../support/server-log";
import { runChaos } from "./chaos";

const TAKEOVER_LIMIT_SECONDS = 20;

const Options = z.object({
  seed: z.coerce.number().int(),
  quotes: z.coerce.number().int().min(1).max(10_000),
});
const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, quotes: { type: "string", default: "200" } },
});
const options = Options.safeParse(values);
if (!options.success) {
  console.error(z.prettifyError(options.error));
  process.exit(1);
}

const { seed, quotes } = options.data;
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
const cluster = await startTestCluster({}, DATABASE_OUTAGE);
const startedAt = Date.now();
const report = await runChaos(cluster, { seed, quotes }).finally(() => cluster.stop());

const slowest = Math.max(0, ...report.takeovers.map(({ seconds }) => seconds));
if (slowest > TAKEOVER_LIMIT_SECONDS)
  report.problems.push(`A takeover took over ${TAKEOVER_LIMIT_SECONDS} s`);
console.log(`
Seed ${seed}, ${Math.round((Date.now() - startedAt) / 1000)} s
Ordered            ${report.ordered} of ${quotes}
Needed a resume    ${report.resumed.length}
Replies lost       ${report.lostReplies}
Events watched     ${report.events}, over ${report.reconnections} reconnections
Slowest takeover   ${slowest.toFixed(1)} s, of ${report.takeovers.length}
Problems           ${report.problems.length}`);
for (const line of [...report.resumed, ...report.problems]) console.log(`  ${line}`);
process.exit(report.problems.length > 0 ? 1 : 0);
