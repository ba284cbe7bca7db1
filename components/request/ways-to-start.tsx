import { ScenarioList } from "@/components/demo-wiring";
import { RequestForm } from "./request-form";

export function WaysToStart() {
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <RequestForm />
      <ScenarioList />
    </div>
  );
}
