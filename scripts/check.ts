import { prepare } from "./prepare";
import { programs } from "./programs";
import { succeeds } from "./steps.mjs";

const ifMissing = process.env.CI === "true" ? "FAILED" : "skipped";
const results: { outcome: "passed" | "FAILED" | "skipped"; text: string }[] = [];

function check(name: string, command: string): void {
  console.log(`\n· ${name}`);
  const started = performance.now();
  const outcome = succeeds(command) ? "passed" : "FAILED";
  const seconds = Math.round((performance.now() - started) / 1000);
  results.push({ outcome, text: `${name} (${seconds} s)` });
}

await prepare({ build: true });
if (process.argv.includes("--slow")) {
  check("Slow tests", "npx vitest run --project=slow --passWithNoTests");
} else {
  check("Lint", "npm run --silent lint");
  check("Formatting", "npx prettier --check .");
  check("Types", "npm run --silent typecheck");
  check("Unit, contract and integration tests", 'npx vitest run --project="!slow"');
  if (programs.chromium.path) check("Browser tests", "npx playwright test --pass-with-no-tests");
}

for (const { path, tests, howToGet } of Object.values(programs))
  if (!path) results.push({ outcome: ifMissing, text: `To run the ${tests}, ${howToGet}.` });

console.log(`\n${results.map(({ outcome, text }) => `${outcome.padEnd(8)} ${text}`).join("\n")}`);
process.exit(results.some(({ outcome }) => outcome === "FAILED") ? 1 : 0);
