"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { DEMO_PAGES } from "@/components/demo-wiring";
import { Badge } from "@/components/ui/badge";
import { deskOverviewQuery } from "@/lib/queries/quotes";
import { useSession } from "@/lib/queries/session";

const PAGES = [{ href: "/quotes", label: "Quotes" }, ...DEMO_PAGES, { href: "/settings", label: "Settings" }];

export function Navigation() {
  const pathname = usePathname();
  const session = useSession();
  const { data } = useQuery({ ...deskOverviewQuery, enabled: Boolean(session) });
  const waiting = session && data ? data.waiting[session.role] : 0;

  return (
    <nav aria-label="Main" className="flex gap-5 overflow-x-auto max-md:order-last max-md:w-full md:ml-6">
      {PAGES.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          aria-current={pathname.startsWith(href) ? "page" : undefined}
          className="flex h-10 shrink-0 items-center gap-1.5 border-y-2 border-transparent font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-b-ink aria-[current]:text-ink md:h-12"
        >
          {label}
          {href === "/quotes" && waiting > 0 && (
            <Badge tone="accent">
              {waiting}
              <span className="sr-only"> waiting for you</span>
            </Badge>
          )}
        </Link>
      ))}
    </nav>
  );
}
