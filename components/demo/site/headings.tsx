import type { ReactNode } from "react";

export const LEAD = "text-base/6.5 text-pretty text-muted sm:text-[1.0625rem]/7";

type HeadingProps = { title: string; lead: string; children?: ReactNode };

/** The top of a page. `children` go under the lead. */
export function SiteHeader({ title, lead, children }: HeadingProps) {
  return (
    <header className="mb-10 lg:mt-6">
      <h1 className="text-4xl/[1.08] font-semibold tracking-[-0.035em] text-balance sm:text-5xl/[1.05]">
        {title}
      </h1>
      <p className={`mt-4 max-w-2xl ${LEAD}`}>{lead}</p>
      {children}
    </header>
  );
}

export function SiteSection({ title, lead, children }: HeadingProps) {
  return (
    <section aria-label={title} className="mt-20 lg:mt-28">
      <h2 className="text-[1.75rem]/[1.15] font-semibold tracking-[-0.03em] text-balance sm:text-4xl/[1.1]">
        {title}
      </h2>
      <p className={`mt-3 mb-8 max-w-2xl lg:mb-10 ${LEAD}`}>{lead}</p>
      {children}
    </section>
  );
}
