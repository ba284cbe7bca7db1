import type { ReactNode } from "react";
import type { SourceExcerpt } from "@/lib/demo/source-excerpt";
import { SourceFile } from "./source-file";

type ExhibitProps = { title: string; exchange: ReactNode; source: SourceExcerpt | null; children: ReactNode };

/** A claim, the exchange that bears it out, and the code that made the exchange. */
export function Exhibit({ title, exchange, source, children }: ExhibitProps) {
  return (
    <section aria-label={title} className="mt-12 grid items-start gap-x-12 gap-y-5 lg:grid-cols-[19rem_1fr]">
      <div className="space-y-3 text-[0.9375rem]/6 text-pretty text-muted lg:sticky lg:top-28 [&_code]:font-mono [&_code]:text-[0.8125rem] [&_code]:text-ink">
        <h3 className="text-[1.0625rem] font-semibold tracking-tight text-ink">{title}</h3>
        {children}
      </div>
      <div className="min-w-0 overflow-hidden rounded-xl border bg-surface shadow-xs">
        {exchange}
        {source && <SourceFile {...source} />}
      </div>
    </section>
  );
}
