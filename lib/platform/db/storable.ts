import type { ClientBase, QueryConfig } from "pg";

/** JSON.stringify escapes a surrogate only when it is alone. The first branch steps over an escaped backslash. */
const UNSTORABLE_ESCAPE = /\\(?:\\|u(0000|d[89a-f]\w\w))/g;

function storable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(storable);
  if (typeof value !== "string") return value;
  const mayBeInJson = /^["[{]/.test(value) && /\\u[0d]/.test(value);
  const text = mayBeInJson
    ? value.replace(UNSTORABLE_ESCAPE, (escape, code?: string) => (code ? "\\ufffd" : escape))
    : value;
  return text.replaceAll("\0", "\ufffd");
}

/**
 * PostgreSQL refuses a whole statement for one NUL, or half a surrogate pair in JSON. Schemas turn both away from
 * callers. They can still come from an outside system, or from text that was cut, and are then stored as U+FFFD.
 */
export function sendOnlyStorableText(client: ClientBase): void {
  const stockQuery = client.query.bind(client);
  function query(statement: string | QueryConfig, values?: unknown, callback?: unknown): unknown {
    const hasValues = typeof statement !== "string" && statement.values;
    const sent = hasValues ? { ...statement, values: storable(statement.values) } : statement;
    return Reflect.apply(stockQuery, client, [sent, storable(values), callback]);
  }
  Object.assign(client, { query });
}
