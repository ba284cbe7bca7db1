// npm run test:contract [-- --write | --order]
import { parseArgs } from "node:util";
import { config } from "@/lib/config/config";
import { prepare } from "./prepare";
import { succeeds } from "./steps.mjs";

const { values } = parseArgs({ options: { write: { type: "boolean" }, order: { type: "boolean" } } });
process.env.CONTRACT_TESTS_MAY = values.order ? "order" : values.write ? "write" : "read";

const { erp, store, suppliers, pricingAgent } = config;
if ([erp, store, ...suppliers, pricingAgent].every((system) => !system || system.builtIn))
  throw new Error("No system has a URL. Set one, such as NETSUITE_URL. `npm test` tests the simulators.");
// The tests find their items and customers in the ERP, so without a real one they start the simulator.
if (erp.builtIn) await prepare({ build: true });

process.exitCode = succeeds("npx vitest run --config tests/systems/vitest.config.ts") ? 0 : 1;
