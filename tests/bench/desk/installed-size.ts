import { execFileSync } from "node:child_process";
import { record } from "../measure";

/** `npm run bench` has installed every package by now, so this is more than `npm start` installs. */
export function measureInstalledSize(): void {
  const report = execFileSync("du", ["-sm", "node_modules"], { encoding: "utf8" });
  record("node_modules on disk, with every tool (MB)", Number.parseInt(report, 10), "≤ 900");
}
