import type { z } from "zod";
import { MEGABYTE } from "@/lib/config/limits";
import { singleton } from "@/lib/platform/process/singleton";
import type { Upload } from "@/lib/reading/files/upload";
import { parseInput, readUpload } from "@/lib/server/body";

const queue = singleton("large-catalog-files", (): { last: Promise<unknown> } => ({
  last: Promise.resolve(),
}));

/** An open file takes many times its size in memory, so large ones go one at a time. A small one never waits. */
export function inTurn<Result>({ bytes }: Upload, work: () => Promise<Result>): Promise<Result> {
  if (bytes.length < MEGABYTE) return work();
  const result = queue.last.then(work);
  queue.last = Promise.allSettled([result]).then(() => null);
  return result;
}

/** Hands a request's file, and the choices beside it, to `work` when it is that file's turn. */
export async function withFile<Choices extends z.ZodType, Result>(
  request: Request,
  schema: Choices,
  work: (upload: Upload, choices: z.output<Choices>) => Promise<Result>,
): Promise<Result> {
  const { upload, fields } = await readUpload(request, "MAX_CATALOG_MB");
  const choices = parseInput(schema, fields);
  return inTurn(upload, () => work(upload, choices));
}
