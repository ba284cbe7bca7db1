"use client";

import { Play } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { ExperimentId } from "@/lib/demo/lab/contract";
import { SiteHeader } from "../site/headings";
import { DecisionMatrix } from "./decision-matrix";
import { ExperimentDetail } from "./experiment-detail";
import { Scoreboard } from "./scoreboard";
import { useLab } from "./use-lab";

export function LabScreen({ children }: { children: ReactNode }) {
  const lab = useLab();
  const [shown, setShown] = useState<ExperimentId>("round-robin");
  const detail = useRef<HTMLDivElement>(null);
  const done = Object.values(lab.results).filter(({ verdict }) => verdict).length;

  function show(experiment: ExperimentId): void {
    setShown(experiment);
    detail.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div>
      <SiteHeader
        title="Why not WebSocket or SSE?"
        lead="The transport lab serves one MCP tool three ways, on two replicas behind a round-robin proxy. It starts them for your run, so every result here is measured while you watch."
      >
        <div className="mt-6 flex items-center gap-4">
          <Button
            variant="accent"
            size="large"
            busy={lab.isRunning}
            onClick={() => lab.run(ExperimentId.options)}
          >
            {!lab.isRunning && <Play aria-hidden />}
            Run all experiments
          </Button>
          <span role="status" aria-label="Progress" className="text-muted tabular-nums">
            {done} of {ExperimentId.options.length} run
          </span>
        </div>
      </SiteHeader>
      {lab.isWaiting && (
        <Notice tone="warning" className="mb-4">
          Another visitor is using the lab, which takes one run at a time. Yours starts by itself when it is
          free.
        </Notice>
      )}
      <ErrorNotice error={lab.failure} className="mb-4" />
      <div className="grid gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,6fr)]">
        <Scoreboard lab={lab} shown={shown} onShow={show} />
        <div ref={detail} className="grid min-w-0">
          <ExperimentDetail lab={lab} experiment={shown} />
        </div>
      </div>
      <div className="mt-10 space-y-10">
        <DecisionMatrix
          lab={lab}
          onShow={(experiment) => {
            show(experiment);
            if (!lab.results[experiment]) lab.run([experiment]);
          }}
        />
        {children}
      </div>
    </div>
  );
}
