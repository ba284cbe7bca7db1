import type { ComponentProps } from "react";
import { ErrorNotice } from "@/components/ui/notice";
import { RunButton } from "../run/run-button";
import { useStartRun } from "../run/use-run";

/** In this scenario the pricing agent has to ask, so its task shows a pause as well as an end. */
const SCENARIO = "tight-date";

export function RunExample(button: Omit<ComponentProps<typeof RunButton>, "onRun">) {
  const { start, starting, error } = useStartRun();
  return (
    <>
      <RunButton {...button} busy={starting !== undefined} onRun={() => start({ scenario: SCENARIO })} />
      <ErrorNotice error={error} className="order-last w-full" />
    </>
  );
}
