const PREVIEW_LENGTH = 4000;

/** JSON for the event log, which keeps the start of a long body and its length. */
export function previewJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (json.length <= PREVIEW_LENGTH) return json;
  const start = json.slice(0, PREVIEW_LENGTH).replace(/\p{Surrogate}$/u, "");
  return `${start}… (${json.length.toLocaleString("en")} characters in all)`;
}
