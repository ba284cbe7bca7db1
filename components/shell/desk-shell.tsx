import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useAddOns } from "@/components/ui/add-ons";
import { ButtonLink } from "@/components/ui/button";
import { Navigation } from "./navigation";
import { RoleSwitch } from "./role-switch";
import { SkipLink } from "./skip-link";
import { ThemeToggle } from "./theme-toggle";
import { Wordmark } from "./wordmark";

const COLUMN = "mx-auto w-full max-w-[96rem] px-4 sm:px-6";

/** The frame of every page that the distributor's people see. A buyer's page has none of it. */
export function DeskShell({ children }: { children: ReactNode }) {
  const { Banner, footnote } = useAddOns();
  return (
    <div className="flex min-h-dvh flex-col">
      <SkipLink />
      <header className="border-b bg-surface">
        <div className={`${COLUMN} flex flex-wrap items-center gap-x-2`}>
          <Wordmark />
          <Navigation />
          <div className="ml-auto flex items-center gap-2">
            <RoleSwitch />
            <ButtonLink
              href="/quotes/new"
              prefetch={false}
              aria-label="New quote"
              className="max-md:w-8 max-md:px-0"
            >
              <Plus aria-hidden />
              <span className="max-md:hidden">New quote</span>
            </ButtonLink>
          </div>
        </div>
      </header>
      {Banner && <Banner />}
      <main id="content" className={`${COLUMN} grow py-6`}>
        {children}
      </main>
      <footer className={`${COLUMN} flex items-center justify-between gap-4 py-4 text-xs text-muted`}>
        <p>{footnote}</p>
        <ThemeToggle />
      </footer>
    </div>
  );
}
