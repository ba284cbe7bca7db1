import type { PageAddOns } from "@/components/ui/add-ons";
import { ScenarioHint } from "./scenarios/scenario-hint";
import { SITE_PAGES } from "./site/pages";

export const demo: PageAddOns = { visitorPages: SITE_PAGES, QuoteHint: ScenarioHint };
