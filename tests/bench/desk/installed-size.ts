import { execFileSync } from "node:child_process";
import { record } from "../measure";

export function measureInstalledSize(): void {
  const report = execFileSync("du", ["-sm", "node_modules"], { encoding: "utf8" });
  record("node_modules on disk (MB)", Number.parseInt(report, 10), "≤ 900");
}
