"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { SkipLink } from "@/components/shell/skip-link";
import { ThemeToggle } from "@/components/shell/theme-toggle";
import { Wordmark } from "@/components/shell/wordmark";
import { simulators } from "@/components/simulators/add-on";
import { FaultSign } from "@/components/simulators/faults/fault-sign";
import { ButtonLink } from "@/components/ui/button";
import { useIsOpenDemo } from "@/lib/queries/session";
import { SITE_PAGES } from "./pages";

const COLUMN = "mx-auto w-full max-w-[83rem] px-4 sm:px-6";

function SiteNavigation() {
  const pathname = usePathname();
  // A team's desk serves only the page that explains it.
  if (useIsOpenDemo() === false) return null;
  return (
    <nav aria-label="Site" className="flex gap-6 max-sm:order-last max-sm:w-full sm:ml-6 md:ml-10 md:gap-8">
      {SITE_PAGES.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          // Otherwise the first page would download every other.
          prefetch={false}
          aria-current={pathname === href ? "page" : undefined}
          className="py-2 font-medium text-muted transition-colors hover:text-ink aria-[current]:text-ink"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

/** The frame of the pages that present the product. The desk has its own. */
export function SiteShell({ children }: { children: ReactNode }) {
  return (
    <div className="flex min-h-dvh flex-col">
      <SkipLink />
      <header className={`${COLUMN} flex flex-wrap items-center pt-2`}>
        <Wordmark />
        <SiteNavigation />
        <ButtonLink href="/quotes" prefetch={false} className="ml-auto">
          Open the desk
        </ButtonLink>
      </header>
      <FaultSign />
      <main id="content" className={`${COLUMN} grow pt-8 pb-20 lg:pt-10 lg:pb-28`}>
        {children}
      </main>
      <footer className="border-t">
        <div className={`${COLUMN} flex items-center justify-between gap-4 py-6 text-[0.8125rem] text-muted`}>
          <p>{simulators.footnote}</p>
          <ThemeToggle />
        </div>
      </footer>
    </div>
  );
}
