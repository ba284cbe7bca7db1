import { ScenarioList } from "@/components/demo-wiring";
import { RequestForm } from "./request-form";

export function WaysToStart() {
  return (
    <div className="grid gap-5 lg:grid-cols-[5fr_6fr]">
      <RequestForm />
      <ScenarioList />
    </div>
  );
}
