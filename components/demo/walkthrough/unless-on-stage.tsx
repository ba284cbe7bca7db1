"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";

/** The walkthrough fills the screen, so it alone goes without the site's frame. */
export function UnlessOnStage({ page, children }: { page: ReactNode; children: ReactNode }) {
  return useSelectedLayoutSegment() === "walkthrough" ? page : children;
}
