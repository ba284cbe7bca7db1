"use client";

import { useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState, LoadingState } from "@/components/ui/states";
import { useUrlState } from "@/components/ui/use-url-state";
import { Workload } from "@/lib/contracts/insights";
import { EXAMPLE_WORKLOAD } from "@/lib/domain/projection";
import { insightsQuery } from "@/lib/queries/insights";
import { Results } from "./results";

/** The workload is kept in the address, so that it outlasts a reload. */
export function ResultsScreen() {
  const query = useQuery(insightsQuery);
  const [address, update] = useUrlState();
  const workload = Workload.catch(EXAMPLE_WORKLOAD).parse({ ...EXAMPLE_WORKLOAD, ...address });
  const keep = (typed: Workload) =>
    update(Object.fromEntries(Object.entries(typed).map(([name, value]) => [name, String(value)])));

  if (query.data?.quotes)
    return <Results insights={query.data} workload={workload} onWorkloadChange={keep} />;
  return (
    <div className="rounded-lg border bg-surface">
      {query.data ? (
        <EmptyState
          icon={ChartColumn}
          title="Nothing to measure yet"
          action={
            <ButtonLink href="/quotes/new" variant="primary">
              Start a quote
            </ButtonLink>
          }
        >
          From your first quote on, this page shows time to quote, how much needed nobody, win rate, margin
          and savings, and what that would mean at your volume.
        </EmptyState>
      ) : (
        <LoadingState label="Loading the results" query={query} />
      )}
    </div>
  );
}
