import type { z } from "zod";
import { enforceLimit, MEGABYTE } from "@/lib/config/limits";
import { checkInput } from "@/lib/platform/http/check-input";
import { InvalidInputError, ProblemError } from "@/lib/platform/http/errors";
import { cleanText, isTooDeep, TOO_DEEP } from "@/lib/platform/process/text";
import type { Upload } from "@/lib/reading/files/upload";

type SizeLimit = "MAX_REQUEST_MB" | "MAX_CATALOG_MB" | "MAX_LOGO_MB";

/** Room for multipart boundaries and fields around a file that is exactly at its limit. */
const ENVELOPE_BYTES = 16 * 1024;
const MAX_FIELD_ERRORS = 20;

async function readBytes(request: Request, limit: SizeLimit): Promise<Buffer<ArrayBuffer>> {
  const check = (bytes: number) =>
    enforceLimit(limit, (bytes - ENVELOPE_BYTES) / MEGABYTE, "The upload", "MB");
  check(Number(request.headers.get("content-length")));
  const chunks: Uint8Array[] = [];
  let size = 0;
  await request.body?.pipeTo(
    new WritableStream({
      write(chunk) {
        check((size += chunk.length));
        chunks.push(chunk);
      },
    }),
    // Cancelling would drop the connection before the client has read the refusal.
    { preventCancel: true },
  );
  return Buffer.concat(chunks);
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const checked = checkInput(schema, input);
  if (checked.success) return checked.data;
  throw new InvalidInputError(checked.errors.slice(0, MAX_FIELD_ERRORS));
}

/** An empty body reads as `{}`. */
export async function readJson<Schema extends z.ZodType>(request: Request, schema: Schema) {
  const text = (await readBytes(request, "MAX_REQUEST_MB")).toString();
  let body: unknown;
  try {
    body = JSON.parse(text.trim() || "{}");
  } catch {
    throw new ProblemError("invalid_request", "The body is not valid JSON.");
  }
  if (isTooDeep(body)) throw new ProblemError("invalid_request", TOO_DEEP);
  return parseInput(schema, body);
}

export async function readForm(request: Request): Promise<URLSearchParams> {
  if (!request.headers.get("content-type")?.toLowerCase().startsWith("application/x-www-form-urlencoded"))
    throw new ProblemError("invalid_request", "Send the body as application/x-www-form-urlencoded.");
  return new URLSearchParams((await readBytes(request, "MAX_REQUEST_MB")).toString());
}

/** An empty parameter counts as absent. */
export function readQuery<Schema extends z.ZodType>(request: Request, schema: Schema) {
  const parameters = [...new URL(request.url).searchParams].filter(([, value]) => value);
  return parseInput(schema, Object.fromEntries(parameters));
}

export function isMultipart(request: Request): boolean {
  return request.headers.get("content-type")?.toLowerCase().startsWith("multipart/form-data") ?? false;
}

/** The multipart field `file`, and the other fields that are not empty. */
export async function readUpload(request: Request, limit: SizeLimit) {
  const body = new Response(await readBytes(request, limit), { headers: request.headers });
  const form = await body.formData().catch(() => null);
  const file = form?.get("file");
  if (!form || !file || typeof file === "string") {
    throw new ProblemError(
      "invalid_request",
      'Send the file as multipart/form-data, in a field named "file".',
    );
  }
  const name = cleanText(file.name.replaceAll(/\p{Control}/gu, "").slice(-200));
  const upload: Upload = { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  return { upload, fields: Object.fromEntries([...form].filter(([key, value]) => key !== "file" && value)) };
}
