import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CARD_FILE } from "@/agents/quoting/mcp-server/card-file";

const STYLES = "app/globals.css";

export const CARD_FOLDER = dirname(CARD_FILE);
export const CARD_SOURCES = ["components", "lib/contracts", "lib/domain", STYLES, "package-lock.json"];

/** An assistant's frame may load nothing from elsewhere, so the card is one file, with its script and styles inside. */
export async function buildCard(): Promise<void> {
  // Loaded here, because most starts have nothing to build.
  const [{ build }, { default: postcss }, { default: tailwind }] = await Promise.all([
    import("esbuild"),
    import("postcss"),
    import("@tailwindcss/postcss"),
  ]);
  const [{ outputFiles }, { css }] = await Promise.all([
    // esbuild escapes any "</script" in what it writes.
    build({
      entryPoints: ["components/quote-card/main.tsx"],
      bundle: true,
      minify: true,
      format: "esm",
      target: "es2022",
      write: false,
      logLevel: "error",
    }),
    postcss(tailwind({ optimize: true })).process(readFileSync(STYLES), { from: STYLES }),
  ]);

  mkdirSync(CARD_FOLDER, { recursive: true });
  writeFileSync(
    CARD_FILE,
    `<!doctype html>
<html lang="en" style="--font-latin: system-ui">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Quote</title>
<style>${css}</style>
</head>
<body style="background: var(--color-surface)">
<script type="module">${outputFiles[0]?.text}</script>
</body>
</html>
`,
  );
}
