"use client";

import { Menu as BaseMenu } from "@base-ui/react/menu";
import type { ReactElement, ReactNode } from "react";

/** `trigger` is a button. */
export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <BaseMenu.Root>
      <BaseMenu.Trigger render={trigger} />
      <BaseMenu.Portal>
        <BaseMenu.Positioner align="end" sideOffset={4}>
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

export function MenuDownload(props: { href: string; children: ReactNode }) {
  return <BaseMenu.LinkItem {...props} download closeOnClick className="popup-item" />;
}
