import { existsSync } from "node:fs";
import { join } from "node:path";
import { nearlyFullDisk, nearTotals } from "@/lib/config/totals";
import { dataFolder } from "../database";
import { withStatements } from "../statements";
import { type Finding, note, ok, problem } from "./finding";

export async function checkStorage(): Promise<Finding[]> {
  const isEmbedded = !process.env.DATABASE_URL;
  if (isEmbedded && !existsSync(join(dataFolder(), "postgres"))) return [ok("Nothing is stored yet.")];

  const disk = isEmbedded ? await nearlyFullDisk(dataFolder()) : [];
  const totals = await withStatements((run) =>
    // The result is a table of text, whose first line is its heading.
    nearTotals(async (sql) => Number((await run({ sql, mayWrite: false })).split("\n")[1])),
  ).then(
    (warnings) => warnings.map(note),
    (error: unknown) => [problem(error instanceof Error ? error.message : String(error))],
  );
  const findings = [...disk.map(note), ...totals];
  return findings.length > 0 ? findings : [ok("No total is near its limit.")];
}
