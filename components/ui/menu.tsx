"use client";

import { Menu as BaseMenu } from "@base-ui/react/menu";
import Link from "next/link";
import type { ComponentProps, ReactElement, ReactNode } from "react";

type MenuProps = { trigger: ReactElement; align?: "start" | "end"; children: ReactNode };

/** `trigger` is a button. */
export function Menu({ trigger, align = "end", children }: MenuProps) {
  return (
    <BaseMenu.Root>
      <BaseMenu.Trigger render={trigger} />
      <BaseMenu.Portal render={<section aria-label="Menu" />}>
        <BaseMenu.Positioner align={align} sideOffset={4}>
          <BaseMenu.Popup className="popup min-w-44 p-1 [&_svg]:size-4 [&_svg]:text-muted">
            {children}
          </BaseMenu.Popup>
        </BaseMenu.Positioner>
      </BaseMenu.Portal>
    </BaseMenu.Root>
  );
}

export function MenuItem(props: { onClick: () => void; children: ReactNode }) {
  return <BaseMenu.Item {...props} className="popup-item" />;
}

export function MenuLink(props: ComponentProps<typeof Link>) {
  return (
    <BaseMenu.LinkItem
      render={<Link prefetch={false} {...props} />}
      closeOnClick
      className="popup-item aria-[current]:font-semibold"
    />
  );
}

export function MenuDownload(props: { href: string; children: ReactNode }) {
  return <BaseMenu.LinkItem {...props} download closeOnClick className="popup-item" />;
}
