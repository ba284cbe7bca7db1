import type { ReactNode } from "react";

/** Takes a plain thead and tbody. Give cells with figures the class `numeric`. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto -outline-offset-2">
      <table aria-label={label} className="data-table">
        {children}
      </table>
    </div>
  );
}
