import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import type { z } from "zod";
import { readEvents } from "@/lib/queries/read-events";
import { errorOfReply } from "@/lib/queries/request";
import { deskRequest, inWorkspace } from "@/lib/queries/session";
import {
  CurrentCatalog,
  type ImportChoices,
  ImportEvent,
  type ImportProgress,
  type ImportResult,
  RedoReply,
} from "@/lib/simulators/catalog-import/contract";

/** `id` tells two files of one name apart, as when a file is corrected and dropped again. */
export type ChosenFile = { id: number; file: File };

export function formOf(file: File, choices: object): FormData {
  const form = new FormData();
  form.set("file", file);
  for (const [name, value] of Object.entries(choices)) if (value !== undefined) form.set(name, String(value));
  return form;
}

export const catalogQuery = queryOptions({
  queryKey: ["catalog"],
  queryFn: () => deskRequest("/api/catalog", CurrentCatalog),
});

/** What posting the file to `path` would do. */
export const previewQuery = <Reply extends z.ZodType>(
  path: string,
  reply: Reply,
  { id, file }: ChosenFile,
  choices: object,
) =>
  queryOptions({
    queryKey: ["file-preview", path, id, choices],
    queryFn: ({ signal }) =>
      deskRequest(`${path}/preview`, reply, {
        method: "POST",
        body: formOf(file, choices),
        signal,
      }),
    placeholderData: keepPreviousData,
    staleTime: "static",
    retry: false,
  });

const SAMPLE_QUANTITIES = [10, 25, 100];

/** A few of the items, the priced ones first. */
export const sampleLines = (items: CurrentCatalog["sample"]) =>
  items
    .toSorted((first, second) => Number(first.price === null) - Number(second.price === null))
    .slice(0, SAMPLE_QUANTITIES.length)
    .map(({ sku, name, orderMultiple }, line) => ({
      sku,
      name,
      quantity: Math.ceil(orderMultiple ?? 1) * (SAMPLE_QUANTITIES[line] ?? 1),
    }));

export async function loadExampleLines() {
  const { importedAt, sample } = await deskRequest("/api/catalog", CurrentCatalog);
  return importedAt ? sampleLines(sample) : null;
}

export const redoQuery = queryOptions({
  queryKey: ["catalog", "redo"],
  queryFn: async () => (await deskRequest("/api/catalog/redo", RedoReply)).redo,
});

export const stepImport = ({ step, version }: { step: "undo" | "redo"; version?: string }) =>
  deskRequest(`/api/catalog/${step}`, CurrentCatalog, { method: "POST", body: { version } });

async function upload(body: FormData) {
  const response = await fetch("/api/catalog", {
    method: "POST",
    headers: { Accept: "text/event-stream" },
    body,
  }).catch(() => {
    throw new Error(
      "The file could not be sent. Check the connection, and choose the file again if it has changed.",
    );
  });
  if (response.ok && response.body) return response.body;
  throw await errorOfReply(response.status, await response.json().catch(() => null));
}

export async function importFile(
  file: File,
  choices: ImportChoices,
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportResult> {
  const stream = await inWorkspace(() => upload(formOf(file, choices)));
  const endings: Exclude<ImportEvent, { type: "progress" }>[] = [];
  await readEvents(stream, ImportEvent, (event) => {
    if (event?.type === "progress") onProgress(event);
    else if (event) endings.push(event);
  }).catch(() => null);
  const [ending] = endings;
  if (ending?.type === "imported") return ending;
  throw new Error(
    ending?.detail ?? "The connection broke off. Reload the page to see whether the import finished.",
  );
}
