import type { ReactNode } from "react";
import { SiteShell } from "@/components/demo/site/site-shell";
import { UnlessOnStage } from "@/components/demo/walkthrough/unless-on-stage";

export default function DemoLayout({ children }: { children: ReactNode }) {
  return (
    <UnlessOnStage page={children}>
      <SiteShell>{children}</SiteShell>
    </UnlessOnStage>
  );
}
