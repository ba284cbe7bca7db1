// npm run doctor. It only reads, and the server may be running or not.
import { config } from "@/lib/config/config";
import { checkStorage } from "./doctor/check-storage";
import { checkSystems } from "./doctor/check-systems";

const MARKS = { ok: "ok", note: "note", problem: "PROBLEM" };

const systems = (await checkSystems(config, process.env)).map(({ system, findings }) => {
  // A URL's query or user may hold a key.
  const { origin, pathname } = new URL(system.url);
  return { heading: `${system.name}, ${system.builtIn ? "built in" : `at ${origin}${pathname}`}`, findings };
});
const reports = [...systems, { heading: "The database", findings: await checkStorage() }];
const sections = reports.map(({ heading, findings }) =>
  [heading, ...findings.map(({ level, text }) => `  ${MARKS[level].padEnd(8)} ${text}`)].join("\n"),
);
const problems = reports.flatMap(({ findings }) => findings).filter(({ level }) => level === "problem");

console.log([...sections, `Problems found: ${problems.length || "none"}`].join("\n\n"));
process.exitCode = problems.length === 0 ? 0 : 1;
