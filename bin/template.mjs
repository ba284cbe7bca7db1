import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { filesIn } from "../scripts/steps.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(join(ROOT, path));
const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const manifest = JSON.parse(read("package.json"));

/** What makes and tests the package is of no use to a project. */
const PACKAGING =
  /^(bin\/|CONTRIBUTING|tests\/template\/|tests\/unit\/package\.test|\.github\/workflows\/template\.yml)/;
/** npm packs no `.npmrc`. */
const NPMRC = "ignore-scripts=true\nomit-lockfile-registry-resolved=true\n";

/** A new project, as a map from path to content. */
export function projectFiles(name) {
  return new Map([
    ...packedPaths()
      .filter((path) => !PACKAGING.test(path))
      // npm renames `.gitignore` as it unpacks.
      .map((path) => [path.replace(/\.npmignore$/, ".gitignore"), read(path)]),
    [".npmrc", NPMRC],
    ["README.md", String(read("bin/project-readme.md")).replace("my-app", name)],
    ["package.json", asJson(projectManifest(name))],
    ["package-lock.json", asJson(projectLockfile(name))],
  ]);
}

function packedPaths() {
  const isCheckout = existsSync(join(ROOT, ".npmrc"));
  if (!isCheckout) {
    // A global install keeps its dependencies inside the package.
    return readdirSync(ROOT)
      .filter((name) => name !== "node_modules")
      .flatMap((name) => filesIn(join(ROOT, name)))
      .map((file) => file.slice(ROOT.length).replaceAll(sep, "/"));
  }
  // `npm install --global .` links to the checkout, with its data, secrets and build output.
  const report = execSync("npm pack --dry-run --json --no-update-notifier", { cwd: ROOT, encoding: "utf8" });
  return Object.values(JSON.parse(report))[0].files.map(({ path }) => path);
}

function projectManifest(name) {
  // In the package, a script named `build` would break `npm install --global` from a git URL.
  const { "build:site": build, "test:template": _, ...scripts } = manifest.scripts;
  const { version, type, engines, dependencies, devDependencies, overrides } = manifest;
  const packages = { dependencies, devDependencies, overrides };
  return { name, version, private: true, type, engines, scripts: { build, ...scripts }, ...packages };
}

/** npm packs a lockfile only because package.json names it as `main`. */
function projectLockfile(name) {
  const lockfile = JSON.parse(read("package-lock.json"));
  Object.assign(lockfile.packages[""], { name, bin: undefined, license: undefined });
  return { ...lockfile, name };
}

export function writeFiles(folder, files) {
  for (const [path, content] of files) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    const isScript = String(content.slice(0, 2)) === "#!";
    writeFileSync(file, content, { flag: "wx", mode: isScript ? 0o777 : 0o666 });
  }
}
