import type { z } from "zod";
import { sdkSchema } from "./sdk-schema";

type Path = readonly PropertyKey[];

const MAX_ISSUES = 10;

const valueAt = (root: unknown, path: Path) =>
  path.reduce((value, key): unknown => (value instanceof Object ? Reflect.get(value, key) : undefined), root);

function withoutNulls(value: unknown, kept: Set<string>, path: Path = []): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withoutNulls(item, kept, [...path, index]));
  if (!(value instanceof Object)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key, field]) => field !== null || kept.has([...path, key].join()))
      .map(([key, field]) => [key, withoutNulls(field, kept, [...path, key])]),
  );
}

/**
 * Some clients send null for every argument that they leave out. A null that the schema refuses gives such a client
 * away, and then none of its nulls may be taken to mean "clear this". Only those of required fields stay.
 */
function parseLeniently(schema: z.ZodObject, input: unknown) {
  const nullsAtFault = ({ error }: z.ZodSafeParseResult<unknown>) =>
    new Set(error?.issues.filter(({ path }) => valueAt(input, path) === null).map(({ path }) => path.join()));
  const asSent = schema.safeParse(input);
  if (nullsAtFault(asSent).size === 0) return asSent;
  const required = nullsAtFault(schema.safeParse(withoutNulls(input, new Set())));
  return schema.safeParse(withoutNulls(input, required));
}

export const lenientInput = (schema: z.ZodObject) =>
  sdkSchema<object>(schema, (input) => {
    const parsed = parseLeniently(schema, input);
    return parsed.success ? { value: parsed.data } : { issues: parsed.error.issues.slice(0, MAX_ISSUES) };
  });
