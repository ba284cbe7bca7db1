import type { Pace } from "@/lib/contracts/workspace";
import { SAMPLE_REQUESTS, type SampleRequest } from "@/lib/simulators/data/sample-requests";
import { sandboxLabel } from "@/lib/simulators/sandbox";

/** A request, and at most one thing that a simulator does for it alone. The agents treat it like any other. */
export type Scenario = SampleRequest & {
  id: string;
  title: string;
  /** The point that it makes. */
  summary: string;
  /** Where on the quote's screen to see that. */
  watch: string;
  /** The ERP grants the first hold for only this long. */
  firstHoldSeconds?: Record<Pace, number>;
  /** This supplier answers 503. */
  supplierDown?: string;
  /** A simulated buyer's agent sends the request over A2A, counters the first offer with this, and then orders. */
  counter?: string;
  /** Its date alone makes its point, so a workspace with a business of its own runs it on its own goods. */
  fitsAnyBusiness?: true;
};

export const WALKTHROUGH: Scenario = {
  id: "walkthrough",
  title: "A plant's shutdown order",
  summary: "A messy e-mail, one unclear line, stock held, three suppliers bargained with, and a thin margin.",
  watch: "Say which gloves are meant. Three suppliers then bargain, and the margin goes to a manager.",
  ...SAMPLE_REQUESTS["shutdown-order"],
};

export const SCENARIOS: Scenario[] = [
  WALKTHROUGH,
  {
    id: "in-stock",
    title: "Everything in stock",
    summary: "Four lines are matched, priced and held, and nobody needs to be asked.",
    watch: "Each line names the warehouse that holds it, and the pricing agent is never called.",
    ...SAMPLE_REQUESTS["in-stock"],
  },
  {
    id: "tier-prices",
    title: "Tiered prices",
    summary: "Each line is priced by another rule: a contract, a group level, a break, a pack and brackets.",
    watch: "Open any amount to see the rule behind its price. The last quantity is rounded up to a pack.",
    ...SAMPLE_REQUESTS["tier-prices"],
  },
  {
    id: "unclear-line",
    title: "An unclear line",
    summary:
      "A bolt without its grade could be one of three, so the agent asks and prices the rest meanwhile.",
    watch: "Lines 2 and 3 are priced and held while line 1 waits for your answer.",
    ...SAMPLE_REQUESTS["unclear-line"],
  },
  {
    id: "split-award",
    title: "A three-supplier split",
    summary: "The cheapest supplier differs by line and runs out on one, so dividing the order saves money.",
    watch: "The offers fall round by round. The award then says who supplies what, and why.",
    ...SAMPLE_REQUESTS["split-award"],
  },
  {
    id: "tight-date",
    title: "A date that cannot be met",
    summary: "No supplier can deliver the shortfall by tomorrow, so the pricing agent asks what to do.",
    watch: "The A2A task pauses at INPUT_REQUIRED. Your answer resumes the same task.",
    ...SAMPLE_REQUESTS["tight-date"],
    fitsAnyBusiness: true,
  },
  {
    id: "margin-approval",
    title: "A thin margin",
    summary: "An old contract price leaves less than the margin floor, so a manager must approve.",
    watch: "The rep cannot send it. Switch to Manager at the top, and approve it or send it back.",
    ...SAMPLE_REQUESTS["margin-approval"],
  },
  {
    id: "hold-lapses",
    title: "A hold that lapses",
    summary:
      "NetSuite grants this hold for seconds only. The stock goes back on the shelf, and the prices stand.",
    watch: "Let the stock hold’s clock run out. Then hold again, or send the quote as it is.",
    firstHoldSeconds: { demo: 15, instant: 2 },
    ...SAMPLE_REQUESTS["hold-lapses"],
  },
  {
    id: "credit-hold",
    title: "A customer on credit hold",
    summary: "The quote is priced and held, but the customer's credit sends it to a manager.",
    watch: "The reason for approval is the customer’s credit. NetSuite would refuse the order itself.",
    ...SAMPLE_REQUESTS["credit-hold"],
  },
  {
    id: "supplier-down",
    title: "A supplier down",
    summary: "One supplier answers 503 to every try. It is left out and named, and the other two bargain.",
    watch: "Tarn & Mercer turns red on the map. The Calls tab has its failed attempts.",
    supplierDown: "tarn",
    ...SAMPLE_REQUESTS["supplier-down"],
  },
  {
    id: "buyer-agent",
    title: "A customer’s agent",
    summary:
      "The customer’s own agent asks over A2A, counters and orders. You are the rep, between it and the pricing agent.",
    watch:
      "Send the offer. The agent counters, so apply that or keep your price, and send again. It then orders.",
    counter: "2% off line 1",
    ...SAMPLE_REQUESTS["buyer-agent"],
  },
];

export const findScenario = (id: string | undefined) => SCENARIOS.find((scenario) => scenario.id === id);

/** The scenario that a quote's catalog was made for, if any. */
export const scenarioIn = (catalog: string | null) => findScenario(sandboxLabel(catalog));
