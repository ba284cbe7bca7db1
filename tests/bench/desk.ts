import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../support/server";
import { measureCost, measureCrowd } from "./desk/cost";
import { measureFairness } from "./desk/fairness";
import { measureBaskets, measureEdits } from "./desk/large-quotes";
import { measureInstalledSize } from "./desk/installed-size";
import { measureQuoting } from "./desk/quoting";
import { measureStoredQuotes } from "./desk/stored-quotes";
import { measureToolRate } from "./desk/tool-rate";
import { measureViewers } from "./desk/viewers";
import { printFigures } from "./measure";

const dataDir = mkdtempSync(join(tmpdir(), "quotewire-bench-"));

/** Each measure gets a server of its own, so that none inherits another's memory. */
async function withServer(measure) {
  const server = await startServer({ dataDir });
  try {
    return await measure(server);
  } finally {
    await server.stop();
  }
}

const measures = {
  quoting: () => withServer(measureQuoting),
  cost: () => measureCost(dataDir),
  crowd: () => withServer(measureCrowd),
  tools: () => withServer(measureToolRate),
  viewers: () => withServer(measureViewers),
  fairness: () => withServer(measureFairness),
  baskets: () => withServer(measureBaskets),
  edits: () => withServer(measureEdits),
  stored: () => measureStoredQuotes(withServer, dataDir),
  size: measureInstalledSize,
};

try {
  const chosen = process.argv.slice(2);
  for (const name of chosen.length > 0 ? chosen : Object.keys(measures)) await measures[name]();
} finally {
  rmSync(dataDir, { recursive: true, force: true });
}
printFigures();
