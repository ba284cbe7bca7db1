import type { ReactNode } from "react";
import { ThemeToggle } from "./theme-toggle";
import { Wordmark } from "./wordmark";

/** A page with one thing to do, and no navigation. */
export function CardScreen({ children }: { children: ReactNode }) {
  return (
    <div className="mx-auto flex min-h-dvh max-w-md flex-col justify-center px-4 pb-[12vh]">
      <header className="mb-2 flex items-center justify-between">
        <Wordmark />
        <ThemeToggle />
      </header>
      <main className="rounded-lg border bg-surface p-6 sm:p-8">{children}</main>
    </div>
  );
}
