import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { createParser } from "eventsource-parser";
import { Problem } from "@/lib/contracts/workspace";
import {
  CurrentCatalog,
  type ImportChoices,
  ImportEvent,
  ImportPreview,
  type ImportProgress,
  type ImportResult,
} from "@/lib/demo/catalog-import/contract";
import { deskRequest } from "@/lib/queries/session";

/** `id` tells two files of one name apart, as when a file is corrected and dropped again. */
export type ChosenFile = { id: number; file: File };

function formOf(file: File, choices: ImportChoices): FormData {
  const form = new FormData();
  form.set("file", file);
  for (const [name, value] of Object.entries(choices)) if (value !== undefined) form.set(name, String(value));
  return form;
}

export const catalogQuery = queryOptions({
  queryKey: ["catalog"],
  queryFn: () => deskRequest("/api/catalog", CurrentCatalog),
});

export const previewQuery = ({ id, file }: ChosenFile, choices: ImportChoices) =>
  queryOptions({
    queryKey: ["catalog-preview", id, choices],
    queryFn: ({ signal }) =>
      deskRequest("/api/catalog/preview", ImportPreview, {
        method: "POST",
        body: formOf(file, choices),
        signal,
      }),
    placeholderData: keepPreviousData,
    staleTime: "static",
    retry: false,
  });

export const undoImport = () => deskRequest("/api/catalog/undo", CurrentCatalog, { method: "POST" });

export async function importFile(
  file: File,
  choices: ImportChoices,
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportResult> {
  const response = await fetch("/api/catalog", {
    method: "POST",
    headers: { Accept: "text/event-stream" },
    body: formOf(file, choices),
  }).catch(() => {
    throw new Error(
      "The file could not be sent. Check the connection, and choose the file again if it has changed.",
    );
  });
  if (!response.ok || !response.body) {
    const problem = Problem.safeParse(await response.json().catch(() => null));
    throw new Error(problem.data?.detail ?? `The server refused the file (${response.status}).`);
  }

  const endings: Exclude<ImportEvent, { type: "progress" }>[] = [];
  const parser = createParser({
    onEvent({ data }) {
      const event = ImportEvent.parse(JSON.parse(data));
      if (event.type === "progress") onProgress(event);
      else endings.push(event);
    },
  });
  await response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
    .catch(() => null);
  const [ending] = endings;
  if (ending?.type === "imported") return ending;
  throw new Error(
    ending?.detail ?? "The connection broke off. Reload the page to see whether the import finished.",
  );
}
