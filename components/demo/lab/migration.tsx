import { z } from "zod";
import * as legacy from "@/lib/demo/lab/servers/legacy-sse.ts" with { type: "text" };
import * as migrated from "@/lib/demo/lab/servers/streamable-http.ts" with { type: "text" };
import { ColouredCode } from "../site/coloured-code";
import { Section } from "./section";

/** The bundler puts each file's text in place of its code, which TypeScript does not know. */
const SourceText = z.object({ default: z.string() }).transform((file) => file.default.trimEnd());

const VERSIONS = [
  { title: "Before: HTTP+SSE", file: "legacy-sse.ts", text: SourceText.parse(legacy) },
  { title: "After: Streamable HTTP", file: "streamable-http.ts", text: SourceText.parse(migrated) },
];

export function Migration() {
  return (
    <Section
      id="migration"
      title="The lab's server, before and after migration"
      description="These are the files that the experiments run. The tool is untouched. The session table and the second endpoint go, and the token check moves to each request. Origin is checked before either is reached."
    >
      <div className="grid gap-4 lg:grid-cols-2">
        {VERSIONS.map(({ title, file, text }) => (
          <div key={file} className="flex min-w-0 flex-col">
            <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-3">
              <h3 className="font-semibold">{title}</h3>
              <span className="font-mono text-xs text-muted">lib/demo/lab/servers/{file}</span>
            </div>
            <ColouredCode label={title} text={text} className="grow rounded-xl border max-lg:max-h-120" />
          </div>
        ))}
      </div>
    </Section>
  );
}
