import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(names: string[], alsoIn: string[] = [], fits = (_path: string) => true) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...alsoIn];
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => existsSync(path) && fits(path));
}

const isRecent = (version: string) => Number.parseInt(version) >= 22;
const isRecentNode = (path: string) =>
  isRecent(spawnSync(path, ["-p", "process.versions.node"], { encoding: "utf8" }).stdout);

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const debianPostgresFolders = existsSync(DEBIAN_POSTGRES)
  ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, "bin"))
  : [];
const chromeFolders = [
  "/Applications/Google Chrome.app/Contents/MacOS",
  "C:/Program Files/Google/Chrome/Application",
];

/** What some tests need beyond Node. Without a `path` they skip; `npm test` then says so, and fails if CI=true. */
export const programs = {
  chromium: {
    path:
      process.env.CHROMIUM_PATH ||
      find(
        [
          "chromium-headless-shell",
          "chromium",
          "chromium-browser",
          "google-chrome",
          "Google Chrome",
          "chrome",
        ],
        chromeFolders,
      ),
    tests: "browser tests",
    howToGet: "install Chromium or Chrome (Debian: apt install chromium), or set CHROMIUM_PATH",
  },
  postgres: {
    path: find(["initdb"], debianPostgresFolders),
    tests: "PostgreSQL tests",
    howToGet: "install PostgreSQL 15 or later (Debian: apt install postgresql), and put its initdb on PATH",
  },
  recentNode: {
    path: isRecent(process.versions.node)
      ? process.execPath
      : process.env.RECENT_NODE_PATH || find(["node"], [], isRecentNode),
    tests: "official MCP suite and the start on a recent Node",
    howToGet: "use Node 22 or later, or set RECENT_NODE_PATH to such a node program",
  },
  nginx: {
    path: find(["nginx"], ["/usr/sbin"]),
    tests: "cluster tests",
    howToGet: "install nginx (Debian: apt install nginx-light)",
  },
  pgbouncer: {
    path: find(["pgbouncer"], ["/usr/sbin"]),
    tests: "PgBouncer tests",
    howToGet: "install PgBouncer (Debian: apt install pgbouncer)",
  },
  pdftotext: {
    path: find(["pdftotext"]),
    tests: "tests that read a PDF with Poppler",
    howToGet: "install Poppler (Debian: apt install poppler-utils)",
  },
};
