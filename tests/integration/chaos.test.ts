import { expect, onTestFinished, test } from "vitest";
import { runChaos } from "../chaos/chaos";
import { hasCluster, startTestCluster } from "../support/cluster";
import { DATABASE_OUTAGE } from "../support/server-log";

test.skipIf(!hasCluster)(
  "a short chaos run orders every quote once, and no viewer misses or repeats an event",
  { timeout: 400_000 },
  async () => {
    // On a busy machine, a slow supplier must not pass for a dead one.
    const cluster = await startTestCluster(
      { CALL_TIMEOUT_MS: "240000", SUPPLIER_TIMEOUT_MS: "240000" },
      DATABASE_OUTAGE,
    );
    onTestFinished(() => cluster.stop());
    const report = await runChaos(cluster, {
      seed: 1,
      quotes: 12,
      faults: ["kill", "freeze", "database restart"],
    });
    expect(report).toMatchObject({ ordered: 12, resumed: [], problems: [] });
    expect(report.reconnections).toBeGreaterThan(0);
  },
);
