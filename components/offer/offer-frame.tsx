import type { ReactNode } from "react";
import { ThemeToggle } from "@/components/shell/theme-toggle";
import { DeskLink } from "./desk-link";

export function OfferFrame({ children }: { children: ReactNode }) {
  return (
    <div className="mx-auto max-w-7xl px-3 pb-12 sm:px-6">
      <header className="flex h-12 items-center justify-end print:hidden">
        <DeskLink />
        <ThemeToggle />
      </header>
      <main>{children}</main>
    </div>
  );
}
