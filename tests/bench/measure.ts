import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
}

export async function median(work: () => Promise<unknown>, runs = 3): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await seconds(work));
  return percentile(times, 0.5);
}

export function residentMegabytes(pid: number): number {
  return Number(String(execFileSync("ps", ["-o", "rss=", "-p", String(pid)]))) / 1024;
}

/** User and system time of all of a process's threads, as the operating system has counted it. */
export function processorSeconds(pid: number): number {
  // Linux's `ps` gives whole seconds only.
  if (process.platform === "linux") {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
    return (Number(fields[11]) + Number(fields[12])) / 100;
  }
  const time = String(execFileSync("ps", ["-o", "time=", "-p", String(pid)]));
  return time.split(":").reduce((total, part) => 60 * total + Number(part), 0);
}

const figures: Record<string, { measured: number; target: number | string }> = {};

export function record(name: string, measured: number, target: number | string = ""): void {
  figures[name] = { measured: Number(measured.toPrecision(3)), target };
}

export function printFigures(): void {
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, embedded database`);
  console.table(figures);
}
