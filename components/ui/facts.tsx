import { clsx } from "clsx";
import type { ReactNode } from "react";

/** A list of names, each with its value on the right. */
export function Facts({ className, children }: { className?: string; children: ReactNode }) {
  return <dl className={clsx("space-y-2", className)}>{children}</dl>;
}

export function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="flex items-baseline justify-between gap-4">
      <dt className="max-w-2/3 shrink-0 text-muted">{name}</dt>
      <dd className="min-w-0 text-right wrap-anywhere tabular-nums">{children}</dd>
    </div>
  );
}
