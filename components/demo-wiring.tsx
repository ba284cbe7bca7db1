/** The browser's only way into components/demo/. A fork that deletes the demo empties this file. */

export { FloorsReveal } from "./demo/floors/floors-reveal";
export { ScenarioList } from "./demo/scenario-list";
export { WalkthroughButton } from "./demo/walkthrough-button";

export const DEMO_PAGES = [
  { href: "/catalog", label: "Catalog" },
  { href: "/back-office", label: "Back office" },
];
