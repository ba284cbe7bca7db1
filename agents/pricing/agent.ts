import { defineAgent } from "@/lib/server/define-agent";
import { pricingCard } from "./card";
import { STEPS } from "./process";
import { receive } from "./receive";
import { Sourcing } from "./sourcing";
import { withdrawEverywhere } from "./steps/withdraw";

export const pricingAgent = defineAgent({
  name: "pricing",
  card: pricingCard,
  work: Sourcing,
  receive,
  steps: STEPS,
  isLarge: ({ basket }) => basket.lines.length > 100,
  undo: (task, { systems }) => withdrawEverywhere(task, systems),
});
