import { execFileSync } from "node:child_process";

/** The running children of a process. */
export function childrenOf(parent: number | undefined) {
  const table =
    process.platform === "win32"
      ? execFileSync("powershell", [
          "-Command",
          'Get-CimInstance Win32_Process | % { "$($_.ProcessId) $($_.ParentProcessId) $($_.Name)" }',
        ])
      : execFileSync("ps", ["-A", "-o", "pid=,ppid=,args="]);
  return String(table)
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, parentId]) => Number(parentId) === parent)
    .map(([id, , ...command]) => ({ pid: Number(id), command: command.join(" ") }));
}
