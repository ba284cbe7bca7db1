import type { z } from "zod";
import type { Content } from "@/lib/platform/a2a/agent";
import { ProblemError } from "@/lib/platform/http/errors";
import { cleanText, objectIn } from "@/lib/platform/process/text";
import { parseInput } from "@/lib/server/body";

/** Its reason goes to the customer's agent. */
export const refusal = (reason: string) => new ProblemError("unprocessable", reason);

/** Many clients send null for a field that they leave out, and no field here takes one. */
const withoutNulls = (data: unknown): unknown =>
  JSON.parse(JSON.stringify(data), (_key, value: unknown) => value ?? undefined);

/** A message's one data part, and its words. A client that sends only text may put its JSON there. */
export function readData<Schema extends z.ZodType>(schema: Schema, { text, data }: Content) {
  if (data.length > 1) throw refusal("Send one data part at a time.");
  const written = data.length === 0 && /\{\s*"/.test(text) ? objectIn(text) : undefined;
  const words = written ? text.slice(0, text.indexOf("{")) + text.slice(text.lastIndexOf("}") + 1) : text;
  const given = written ?? data[0];
  return {
    data: given === undefined ? undefined : parseInput(schema, withoutNulls(given)),
    words: cleanText(written ? words.replaceAll(/```(json)?/g, "") : words).trim(),
  };
}
