import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { Results } from "@/components/results/results";
import { EraseButton } from "@/components/settings/erase-button";
import { Button, buttonClass, ButtonLink } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { LoadingState } from "@/components/ui/states";
import type { Workload } from "@/lib/contracts/insights";
import { announceErasure, saveWorkload, showWorkload, WALKTHROUGH_PATH } from "../queries";
import type { SceneProps } from "./props";

export function CloseScene({ story: { insights, workload } }: SceneProps) {
  // In one scope, so that the last keystroke is saved last.
  const save = useMutation({ mutationFn: saveWorkload, scope: { id: "workload" } });
  function keep(typed: Workload) {
    showWorkload(typed);
    save.mutate(typed);
  }
  return (
    // A little smaller than the other scenes, so that all of it fits a projector.
    <div className="space-y-3 lg:[zoom:0.8]">
      <ErrorNotice error={save.error} />
      {insights ? (
        <Results insights={insights} workload={workload} onWorkloadChange={keep} />
      ) : (
        <LoadingState label="Loading the results" />
      )}
    </div>
  );
}

export function ClosingActions({ quoteId, onReset }: { quoteId: string; onReset: () => void }) {
  return (
    <div className="grid grid-cols-2 gap-2 self-center">
      <a href={`${WALKTHROUGH_PATH}/record`} download className={buttonClass({ variant: "primary" })}>
        <Download aria-hidden />
        Save this run
      </a>
      <ButtonLink href={`/quotes/${quoteId}`} prefetch={false}>
        Open at the desk
      </ButtonLink>
      <Button onClick={onReset}>Start over</Button>
      <EraseButton onErased={announceErasure} />
    </div>
  );
}
