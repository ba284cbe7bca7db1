import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { ImportResult } from "@/lib/simulators/catalog-import/contract";
import type { ChosenFile } from "./requests";

/** A file on its way from being chosen to being imported. `review` is null unless one is being looked at. */
export function useChosenFile() {
  const [chosen, setChosen] = useState<ChosenFile | null>(null);
  const [result, setResult] = useState<ImportResult | null>(null);
  return {
    result,
    forgetResult: () => setResult(null),
    choose: (file: File) => {
      setResult(null);
      setChosen({ id: Date.now(), file });
    },
    review: chosen && {
      chosen,
      onCancel: () => setChosen(null),
      onImported: (imported: ImportResult) => {
        setChosen(null);
        setResult(imported);
      },
    },
  };
}

/** A change to what the simulators hold, which may show on any page. */
export function useSimulatorChange<Result, Input = void>(
  change: (input: Input) => Promise<Result>,
  onDone?: (result: Result) => void,
) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSuccess: async (result) => {
      await client.invalidateQueries();
      onDone?.(result);
    },
  });
}
