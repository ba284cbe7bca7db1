import { execSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import manifest from "@/package.json";
import { filesIn } from "@/scripts/steps.mjs";
import { temporaryFolder } from "../support/temporary-folder";
import { pack, unpack } from "../template/project";

const LEFTOVERS = [
  ".env",
  ".env.production",
  ".data/postgres/PG_VERSION",
  ".next/BUILD_ID",
  "node_modules/next/package.json",
  "lib/platform/db/generated/client.ts",
  "examples/.env",
  "scripts/.lock",
  "quotewire.dump",
];

const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

const root = mkdtempSync(join(tmpdir(), "quotewire package-"));
const listed = (folder) => filesIn(folder).map((file) => relative(folder, file).replaceAll(sep, "/"));
const quotewire = (cwd, ...args) =>
  spawnSync(process.execPath, [join(root, "node_modules/quotewire/bin/quotewire.mjs"), ...args], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, ...GIT_IDENTITY },
  });
const git = (cwd, command) => execSync(`git ${command}`, { cwd, encoding: "utf8" }).trim();

// A download of the source has no git, and then nothing says which files belong.
const inGit = test.skipIf(!existsSync(".git"));
let sources: string[];

beforeAll(async () => {
  if (!existsSync(".git")) return;
  const checkout = join(root, "checkout");
  sources = execSync("git ls-files -z", { encoding: "utf8" }).split("\0").filter(existsSync);
  for (const file of sources) cpSync(file, join(checkout, file));
  for (const file of LEFTOVERS) {
    mkdirSync(dirname(join(checkout, file)), { recursive: true });
    writeFileSync(join(checkout, file), "private");
  }
  await unpack(await pack(root, checkout));
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

inGit("the package holds every source file, and no data, secret or build output", () => {
  const packed = listed(join(root, "node_modules/quotewire"));
  const expected = sources.filter((file) => file !== ".npmrc");
  expect(packed.map((file) => file.replace(".npmignore", ".gitignore")).toSorted()).toEqual(
    expected.toSorted(),
  );
});

// No .npmrc protects a global install, and Prisma's install script would download a binary.
test("nothing that is installed with the command has an install script", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const installed = Object.entries<any>(packages).filter(([, { dev, devOptional }]) => !dev && !devOptional);
  expect(installed.length).toBeGreaterThan(100);
  expect(installed.filter(([, { hasInstallScript }]) => hasInstallScript)).toEqual([]);
});

inGit("a project is an ordinary one, with its own README and first commit", () => {
  const parent = temporaryFolder();
  quotewire(parent, "acme");
  const folder = join(parent, "acme");
  const read = (file) => readFileSync(join(folder, file), "utf8");

  const { scripts, dependencies, devDependencies, overrides, ...rest } = JSON.parse(read("package.json"));
  expect(Object.keys(rest)).toEqual(["name", "version", "private", "type", "engines"]);
  expect(Object.keys(scripts)).toEqual(
    expect.arrayContaining(["dev", "build", "lint", "format", "typecheck"]),
  );
  expect([dependencies.next, devDependencies.vitest]).toEqual([expect.any(String), expect.any(String)]);
  expect(overrides).toEqual(manifest.overrides);
  expect(JSON.parse(read("package-lock.json")).packages[""]).toEqual({
    name: "acme",
    version: rest.version,
    engines: rest.engines,
    dependencies,
    devDependencies,
  });
  expect(read("README.md")).toMatch(/^# acme\s/);
  expect([git(folder, "rev-list --count HEAD"), git(folder, "status --porcelain")]).toEqual(["1", ""]);
});

inGit("a project inside a repository gets none of its own, and commits nothing there", () => {
  const folder = temporaryFolder();
  git(folder, "init --quiet");
  quotewire(folder, "desk");
  expect(existsSync(join(folder, "desk/.git"))).toBe(false);
  expect(git(folder, "status --porcelain")).toBe("?? desk/");
});

inGit("a project has its own name, the locked versions, and the files that npm leaves out", () => {
  const folder = temporaryFolder();
  const { status, stdout } = quotewire(folder, "Über Desk");
  expect([status, stdout]).toEqual([0, expect.stringContaining('cd "Über Desk"')]);

  const read = (file) => readFileSync(join(folder, "Über Desk", file), "utf8");
  for (const file of [".npmrc", ".gitignore"])
    expect(read(file).split(/\r?\n/)).toEqual(readFileSync(file, "utf8").split(/\r?\n/));
  const project = JSON.parse(read("package.json"));
  expect(project).toMatchObject({ name: "uber-desk", private: true, scripts: { build: expect.any(String) } });
  const [locked, original] = [read("package-lock.json"), readFileSync("package-lock.json", "utf8")].map(
    (text) => ({ ...JSON.parse(text).packages, "": null }),
  );
  expect(locked).toEqual(original);
  expect(existsSync(join(folder, "Über Desk/bin"))).toBe(false);
  if (process.platform !== "win32")
    expect(statSync(join(folder, "Über Desk/.ci/run")).mode & 0o100).toBe(0o100);
});

inGit("a checkout makes the same project as its package, with its dependencies installed inside", () => {
  const dependencies = join(root, "node_modules/quotewire/node_modules");
  cpSync("node_modules/zod/package.json", join(dependencies, "zod/package.json"));
  onTestFinished(() => rmSync(dependencies, { recursive: true }));
  const folder = temporaryFolder();
  quotewire(folder, "packed");
  spawnSync(process.execPath, [join(root, "checkout/bin/quotewire.mjs"), "linked"], { cwd: folder });
  const filesOf = (name) => listed(join(folder, name)).filter((file) => !file.startsWith(".git/"));
  expect(filesOf("linked")).toEqual(filesOf("packed"));
});

inGit("a folder with only a git repository counts as empty", () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, ".git"));
  expect(quotewire(folder, ".").stdout).not.toContain("cd ");
  expect(existsSync(join(folder, "package.json"))).toBe(true);
});

inGit.each([
  [[], "Name a folder"],
  [["."], "is not empty"],
  [["notes.txt"], "is a file"],
  [["notes.txt/app"], "Cannot make the project"],
  [["node_modules/app"], "inside node_modules"],
  [["my", "app"], '"app" is one argument too many'],
  [["start", "--no-demo"], "is for a new project"],
  [["start", "--port=4000"], "There is no option --port"],
])("quotewire %j is refused, and writes nothing", (args, reason) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "notes.txt"), "mine");
  const { status, stderr } = quotewire(folder, ...args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});

inGit("it gives its help and its version", () => {
  expect(quotewire(root, "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("quotewire start"),
  });
  expect(quotewire(root, "-v")).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});
