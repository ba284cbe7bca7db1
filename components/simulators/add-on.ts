import dynamic from "next/dynamic";
import type { PageAddOns } from "@/components/ui/add-ons";
import { FaultSign } from "./faults/fault-sign";
import { MapPanel } from "./map/system-map";

export const simulators: PageAddOns = {
  pages: [{ href: "/catalog", label: "Catalog" }],
  workspacePages: [
    { href: "/setup", label: "Set up your business" },
    { href: "/back-office", label: "Back office" },
  ],
  footnote:
    "NetSuite, BigCommerce and the suppliers are simulated. The demo’s companies and people are fictional.",
  loadExampleLines: async () => (await import("./catalog/requests")).loadExampleLines(),
  Banner: FaultSign,
  QuotePanel: MapPanel,
  // Every page imports this file, and would otherwise download these with it.
  CallsPanel: dynamic(async () => (await import("./faults/fault-switches")).FaultSwitches, {
    loading: () => null,
  }),
  AwardFooter: dynamic(async () => (await import("./floors/floors-reveal")).FloorsReveal, {
    loading: () => null,
  }),
};
