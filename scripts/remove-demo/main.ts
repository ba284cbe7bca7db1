// npm run remove-demo [-- --simulators]
import { execFileSync, execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { editsFor } from "./edits";
import { filesToRemove } from "./plan";

const BACKUP = "removed-demo.zip";
/** Only the showcase uses these. */
const PACKAGES = ["ws", "@types/ws", "sugar-high"];

const options = process.argv.slice(2);
if (options.some((option) => option !== "--simulators")) {
  console.error("The only option is --simulators, as in: npm run remove-demo -- --simulators");
  process.exit(1);
}
// Without the two dashes before it, npm keeps the option for itself.
const withSimulators = options.length > 0 || process.env.npm_config_simulators === "true";
const files = filesToRemove(withSimulators);
if (files.length === 0) {
  console.log(
    "The demo is already removed. To remove the simulators too, run: npm run remove-demo -- --simulators",
  );
  process.exit(0);
}

const edits = editsFor(files, withSimulators);
backUp([...files, ...edits.keys(), "package-lock.json"].filter(existsSync));
files.forEach(remove);
for (const [file, text] of edits) writeFileSync(file, text);
execFileSync(process.execPath, ["node_modules/prettier/bin/prettier.cjs", "--write", ...edits.keys()]);
// Next's record of the routes would fail the type check.
for (const folder of [".next/types", ".next/dev"]) rmSync(folder, { recursive: true, force: true });
execSync(`npm run --silent db:migration -- remove_${withSimulators ? "simulators" : "demo"}`, {
  stdio: "inherit",
});
if (files.some((file) => file.startsWith("lib/demo/")))
  execSync(`npm uninstall --package-lock-only --prefer-offline --no-audit --silent ${PACKAGES.join(" ")}`, {
    stdio: "inherit",
  });

console.log(`
Removed ${files.length} files, ${files.filter((file) => file.startsWith("tests/")).length} of them under tests/. ${BACKUP} has a copy of each.
${withSimulators ? "Now name your systems in .env, and run: npm run doctor" : "The simulators stay, so npm start and npm test work as before."}`);

/** What an earlier run saved is kept. */
function backUp(paths: string[]): void {
  const earlier = existsSync(BACKUP) ? unzipSync(readFileSync(BACKUP)) : {};
  const copies = Object.fromEntries(paths.map((path) => [path, readFileSync(path)]));
  writeFileSync(BACKUP, zipSync({ ...copies, ...earlier }));
}

function remove(file: string): void {
  rmSync(file);
  for (let folder = dirname(file); readdirSync(folder).length === 0; folder = dirname(folder))
    rmdirSync(folder);
}
