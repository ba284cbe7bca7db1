import { FileCode } from "lucide-react";
import type { SourceExcerpt } from "@/lib/demo/source-excerpt";
import { ColouredCode } from "../site/coloured-code";

export function SourceFile({ path, ...excerpt }: SourceExcerpt) {
  return (
    <figure className="dark border-t bg-canvas text-ink">
      <figcaption className="flex items-center gap-2 border-b px-4 py-2.5 font-mono text-xs wrap-anywhere">
        <FileCode aria-hidden className="size-4 shrink-0 text-muted" />
        {path}
      </figcaption>
      <ColouredCode label={path} {...excerpt} />
    </figure>
  );
}
