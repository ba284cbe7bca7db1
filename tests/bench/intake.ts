import { existsSync } from "node:fs";
import { join } from "node:path";
import { dateIn } from "@/lib/domain/calendar";
import { timeFormats } from "./intake/formats";
import { scoreMatching } from "./intake/matching";
import { scorePartsLists } from "./intake/parts-lists";
import { scoreRequestCases } from "./intake/request-cases";
import { scoreWords } from "./intake/words";

const [folder = ""] = process.argv.slice(2);
if (folder === "--formats") {
  await timeFormats();
  process.exit(0);
}

const has = (name: string) => folder !== "" && existsSync(join(folder, name));

if (!["parts-lists", "requests", "words", "matching"].some(has)) {
  console.error(
    "Usage: npm run bench:intake -- <folder>, where the folder holds parts-lists/, requests/, words/ or matching/.",
  );
  console.error("With --formats in place of a folder, it times each file format.");
  console.error("docs/benchmarks.md describes the files.");
  process.exit(2);
}

const context = { today: dateIn("UTC"), locale: "en-US" };
for (const [name, score] of Object.entries({
  "parts-lists": scorePartsLists,
  requests: scoreRequestCases,
  words: scoreWords,
})) {
  if (!has(name)) continue;
  const { summary, faults } = await score(join(folder, name), context);
  console.log([`${name}: ${summary}`, ...faults].join("\n  "));
  if (faults.length > 0) process.exitCode = 1;
}
if (has("matching")) await scoreMatching(join(folder, "matching"));
