"use client";

import { useQuery } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { useStartQuote } from "@/components/request/use-start-quote";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Spinner } from "@/components/ui/spinner";
import { ErrorState, LoadingState } from "@/components/ui/states";
import { scenariosQuery } from "@/lib/queries/scenarios";

export function ScenarioList() {
  const scenarios = useQuery(scenariosQuery);
  const { start, starting, error } = useStartQuote();

  return (
    <Panel title="Run a scenario">
      <ErrorNotice error={error} className="m-4" />
      {scenarios.isPending && <LoadingState label="Loading the scenarios" rows={10} />}
      {scenarios.error && <ErrorState error={scenarios.error} onRetry={scenarios.refetch} />}
      <ul className="divide-y overflow-hidden rounded-b-lg">
        {scenarios.data?.map(({ id, title, summary }) => (
          <li key={id}>
            <button
              type="button"
              onClick={() => !starting && start({ scenario: id })}
              className="flex w-full items-center justify-between gap-4 px-4 py-2.5 text-left -outline-offset-2 hover:bg-sunken"
            >
              <span>
                <span className="block font-medium">{title}</span>
                <span className="mt-0.5 block text-xs text-muted">{summary}</span>
              </span>
              {starting?.scenario === id ? (
                <Spinner />
              ) : (
                <ArrowRight aria-hidden className="size-4 shrink-0 text-muted" />
              )}
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
