import { clsx } from "clsx";
import type { ReactNode } from "react";

type PanelProps = { title: string; actions?: ReactNode; className?: string; children: ReactNode };

/** A titled region. Its body has no padding, so that a table can run from edge to edge. Panels do not nest. */
export function Panel({ title, actions, className, children }: PanelProps) {
  return (
    <section aria-label={title} className={clsx("min-w-0 rounded-lg border bg-surface", className)}>
      <header className="flex min-h-11 flex-wrap items-center justify-between gap-x-3 gap-y-1 border-b px-4 py-1.5">
        <h2 className="font-semibold">{title}</h2>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {children}
    </section>
  );
}
