import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { type Page, useAddOns } from "@/components/ui/add-ons";
import { Badge } from "@/components/ui/badge";
import { Menu, MenuLink } from "@/components/ui/menu";
import { deskOverviewQuery } from "@/lib/queries/quotes";
import { useIsOpenDemo, useSession } from "@/lib/queries/session";

const WORKSPACE_PAGES: Page[] = [
  { href: "/connect", label: "Connect" },
  { href: "/settings", label: "Settings" },
];

const entryClass = (isCurrent: boolean) =>
  clsx(
    "relative flex h-10 shrink-0 items-center gap-1 border-y-2 border-transparent font-medium -outline-offset-2 lg:h-12",
    isCurrent ? "border-b-ink" : "text-muted hover:text-ink",
  );

function PageLink({ href, label, children }: Page & { children?: ReactNode }) {
  const isCurrent = usePathname().startsWith(href);
  return (
    <Link
      href={href}
      // Otherwise the first page would download every other.
      prefetch={false}
      aria-current={isCurrent ? "page" : undefined}
      className={entryClass(isCurrent)}
    >
      {label}
      {children}
    </Link>
  );
}

function PageMenu({ label, pages }: { label: string; pages: Page[] }) {
  const pathname = usePathname();
  const current = pages.find(({ href }) => pathname.startsWith(href));
  const trigger = (
    <button type="button" className={entryClass(current !== undefined)}>
      {label}
      <ChevronDown aria-hidden className="size-3.5" />
    </button>
  );
  return (
    <Menu trigger={trigger} align="start">
      {pages.map((page) => (
        <MenuLink key={page.href} href={page.href} aria-current={page === current ? "page" : undefined}>
          {page.label}
        </MenuLink>
      ))}
    </Menu>
  );
}

/** Daily work has links of its own, and the rest is in menus. */
export function Navigation() {
  const { pages = [], workspacePages = [], visitorPages } = useAddOns();
  const session = useSession();
  const isOpenDemo = useIsOpenDemo();
  const { data } = useQuery({ ...deskOverviewQuery, enabled: Boolean(session) });
  const waiting = session && data ? data.waiting[session.role] : 0;

  return (
    <nav
      aria-label="Main"
      className="flex items-center gap-2 overflow-x-auto max-lg:order-last max-lg:w-full max-sm:justify-between max-sm:text-[0.8125rem] sm:gap-6 lg:ml-6"
    >
      <PageLink href="/quotes" label="Quotes">
        {waiting > 0 && (
          <Badge tone="accent">
            {waiting}
            <span className="sr-only"> waiting for you</span>
          </Badge>
        )}
      </PageLink>
      <PageLink href="/results" label="Results" />
      {pages.map((page) => (
        <PageLink key={page.href} {...page} />
      ))}
      <PageMenu label="Workspace" pages={[...workspacePages, ...WORKSPACE_PAGES]} />
      {isOpenDemo && visitorPages && <PageMenu label="Demo" pages={visitorPages} />}
    </nav>
  );
}
