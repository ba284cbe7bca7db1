"use client";

import { ArrowLeft } from "lucide-react";
import { ButtonLink } from "@/components/ui/button";
import { useSession } from "@/lib/queries/session";

/** For a visitor who plays both sides. A real buyer has no session, and asking for it makes none. */
export function DeskLink() {
  if (!useSession()) return null;
  return (
    <ButtonLink href="/quotes" variant="ghost" size="small" className="mr-auto -ml-2">
      <ArrowLeft aria-hidden />
      Back to the desk
    </ButtonLink>
  );
}
