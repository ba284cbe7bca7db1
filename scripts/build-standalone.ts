// Next's standalone output, and what its tracing cannot see: the start script, threads, child processes and fonts.
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";
import { CARD_FILE } from "@/agents/quoting/mcp-server/card-file";
import manifest from "@/package.json";
import { EMBEDDED_PROCESS } from "./database";
import { prepare, runNext } from "./prepare";
import { STANDALONE_MARK } from "./standalone.mjs";
import { filesIn, progress } from "./steps.mjs";

const OUTPUT = ".next/standalone";
const COMMANDS = ["start", "doctor", "user", "db:query"] as const;

/** Next also copies `.env`, and whatever a path in the code might lead to. */
const KEPT_FROM_NEXT = ["server.js", ".next", "node_modules", "agents", "app", "components", "lib"];
/** These find their WebAssembly or their threads beside their own files, so they cannot be bundled. */
const WHOLE_PACKAGES = ["highs", "piscina", "@electric-sql/pglite"];
/** The start script loads these only to build the quote card, which it never does here. */
const BUILD_TOOLS = ["esbuild", "postcss", "@tailwindcss/postcss"];
/** What agents/quoting/documents/pdf/fonts.ts and lib/reading/pdf/load-pdf.ts open. */
const PARTS_OF_PACKAGES = {
  "pdfjs-dist": /(legacy.build.pdf(\.worker)?\.mjs|cmaps.+|standard_fonts.+|package\.json|LICENSE)$/,
  "@fontsource-variable": /(unicode\.json|-wght-normal\.woff2|LICENSE)$/,
  "dejavu-fonts-ttf": /(DejaVuSans(-Bold)?\.ttf|LICENSE)$/,
};

process.env.BUILD_STANDALONE = "true";
await prepare({ build: false });
// This build is no ordinary one, and must not be taken for one afterwards.
rmSync(".next/.fingerprint", { force: true });
await progress("Building the site", () => runNext("build"));
await progress("Adding the scripts, threads and fonts", async () => {
  for (const name of readdirSync(OUTPUT).filter((entry) => !KEPT_FROM_NEXT.includes(entry)))
    rmSync(join(OUTPUT, name), { recursive: true });
  for (const path of filesToCopy()) cpSync(path, join(OUTPUT, path), { recursive: true });
  await bundleEntryPoints();

  const { name, version, type } = manifest;
  const scripts = Object.fromEntries(COMMANDS.map((command) => [command, manifest.scripts[command]]));
  writeFileSync(join(OUTPUT, "package.json"), JSON.stringify({ name, version, type, scripts }, null, 2));
  writeFileSync(join(OUTPUT, STANDALONE_MARK), "");
});
console.log(`\nThe standalone build is in ${OUTPUT}. Copy it anywhere, and run \`npm start\` there.`);

function filesToCopy(): string[] {
  const parts = Object.entries(PARTS_OF_PACKAGES).flatMap(([folder, pattern]) =>
    filesIn(join("node_modules", folder)).filter((file) => pattern.test(file)),
  );
  return [
    ...[".next/static", "public", "prisma/migrations", CARD_FILE, "LICENSE"].filter(existsSync),
    ...filesIn("scripts").filter((file) => file.endsWith(".mjs")),
    ...WHOLE_PACKAGES.map((name) => join("node_modules", name)),
    ...parts,
  ];
}

/** Each `.mjs` in the source is loaded by Node itself. One with a `.ts` of the same name is only a way into that. */
function threadsAndChildren(): string[] {
  return ["agents", "lib"]
    .flatMap(filesIn)
    .filter((file) => file.endsWith(".mjs") && !file.includes(`${sep}generated${sep}`))
    .map((file) => [file.replace(/\.mjs$/, ".ts")].find(existsSync) ?? file);
}

async function bundleEntryPoints(): Promise<void> {
  const scripts = ["serve", "doctor", "user", "query"].map((name) => `scripts/${name}.ts`);
  await build({
    entryPoints: [...scripts, EMBEDDED_PROCESS, ...threadsAndChildren()],
    outbase: ".",
    outdir: OUTPUT,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    platform: "node",
    format: "esm",
    external: [...WHOLE_PACKAGES, "pdfjs-dist", "sharp", ...BUILD_TOOLS],
    // For the CommonJS packages in a bundle.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    logLevel: "error",
  });
}
