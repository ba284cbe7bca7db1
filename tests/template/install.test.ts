import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { deskAt } from "../support/desk";
import { startServer } from "../support/server";
import { orderWalkthrough } from "../support/walkthrough-order";
import { networkSettings, pack, run, shareBuildCache, unpack } from "./project";

const root = mkdtempSync(join(tmpdir(), "quotewire install-"));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 10 }));

function newFolder(name) {
  mkdirSync(join(root, name));
  return join(root, name);
}

/** The checkout as it is now, uncommitted changes included. */
async function gitUrl() {
  const repository = newFolder("repository");
  const listing = await run("git ls-files -z --cached --others --exclude-standard", ".");
  for (const file of listing.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  await run("git init && git add --all", repository);
  await run("git -c user.name=Test -c user.email=test@example.com commit --message=Test", repository);
  return `git+${pathToFileURL(repository).href}`;
}

const sources = { tarball: await pack(root), git: await gitUrl() };

async function installGlobally(source, name) {
  const prefix = newFolder(name);
  await run(`npm install --global --prefix "${prefix}" "${source}"`, root);
  const packages = (await run(`npm root --global --loglevel=error --prefix "${prefix}"`, root)).trim();
  return join(packages, "quotewire/bin/quotewire.mjs");
}

test("npx makes the same project from the tarball and from git", async () => {
  const [fromTarball, fromGit] = [newFolder("npx tarball"), newFolder("npx git")];
  const env = { npm_config_cache: newFolder("npm cache") };
  await run(`npx --yes --package "${sources.tarball}" quotewire my-app`, fromTarball, env);
  await run(`npx --yes "${sources.git}" my-app`, fromGit, env);
  expect(existsSync(join(fromGit, "my-app/package-lock.json"))).toBe(true);
  expect(existsSync(join(fromGit, "my-app/.gitignore"))).toBe(true);
  for (const folder of [fromTarball, fromGit]) rmSync(join(folder, "my-app/.git"), { recursive: true });
  expect(await run(`git diff --no-index "${fromTarball}" "${fromGit}"`, root)).toBe("");
});

const project = join(root, "my app");

test("from the tarball, a new project installs the locked packages and takes the walkthrough to an order", async () => {
  await run(`node "${await installGlobally(sources.tarball, "global tarball")}" "my app"`, root);
  shareBuildCache(project);
  const server = await startServer({ cwd: project, env: networkSettings() });
  onTestFinished(() => server.stop());
  await orderWalkthrough(server.url);

  const versions = (file) => JSON.parse(readFileSync(file, "utf8")).packages;
  const locked = versions("package-lock.json");
  const installed = Object.entries<any>(versions(join(project, "node_modules/.package-lock.json")));
  expect(installed.length).toBeGreaterThan(100);
  expect(installed.filter(([path, { version }]) => locked[path]?.version !== version)).toEqual([]);
  expect(readdirSync(join(project, "node_modules/@prisma/engines")).join()).not.toContain("schema-engine");
});

test("that project passes its own npm test", { tags: "rerun" }, async () => {
  expect(await run("npm test", project)).toMatch(/passed +Unit, contract and integration tests/);
});

test("a project made with --no-demo is committed without the demo", async () => {
  const folder = newFolder("no demo");
  await run(`node "${await unpack(sources.tarball)}" my-app --no-demo`, folder);
  const tracked = await run("git ls-files", join(folder, "my-app"));
  expect(tracked).toContain("agents/quoting/process.ts");
  expect(tracked).not.toContain("app/(demo)/");
});

test("from git, quotewire start takes the walkthrough to an order, and keeps its data and settings in the folder", async () => {
  const [command, cwd] = [await installGlobally(sources.git, "global git"), newFolder("my demo")];
  writeFileSync(join(cwd, ".env"), "REPLICA_NAME=from-the-folder\n");
  const env = { ...networkSettings(), XDG_CACHE_HOME: newFolder("cache"), DATA_DIR: "" };
  const start = async () => {
    const server = await startServer({ command: [command, "start"], cwd, env });
    onTestFinished(() => server.stop());
    return server;
  };

  const first = await start();
  const { desk, quote } = await orderWalkthrough(first.url);
  expect(JSON.stringify(await desk.eventsOf(quote))).toContain("from-the-folder");
  await first.stop();
  expect(readdirSync(cwd).toSorted()).toEqual([".data", ".env"]);

  const second = await start();
  expect(second.logs()).not.toMatch(/Installing|Generating|Building/);
  expect(await deskAt(second.url, desk.token).read(quote.id)).toMatchObject({ status: "ordered" });
});
