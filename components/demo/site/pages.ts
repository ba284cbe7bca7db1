import type { Page } from "@/components/ui/add-ons";

export const SITE_PAGES: Page[] = [
  { href: "/how-it-works", label: "How it works" },
  { href: "/scenarios", label: "Scenarios" },
  { href: "/lab", label: "Lab" },
  { href: "/walkthrough", label: "Present" },
];
