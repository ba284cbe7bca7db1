import { readRequest } from "@/agents/quoting/intake/read-request";
import { RequestReading, type TableChoice } from "@/lib/contracts/reading";

type Context = { locale?: string; choice?: TableChoice };

/** A Monday. */
const TODAY = "2026-03-02";

export async function read(source: string | { name: string; bytes: Uint8Array }, context: Context = {}) {
  const request = typeof source === "string" ? { text: source } : source;
  return RequestReading.parse(await readRequest(request, { today: TODAY, locale: "en-US", ...context }));
}

export const file = (name: string, content: string | Uint8Array) => ({ name, bytes: Buffer.from(content) });

/** Each line as "3 box: hex nuts", with "?" for a quantity that the rep will be asked for. */
export const summary = ({ lines }: RequestReading) =>
  lines.map(({ requestedQuantity, requestedUnit, description }) => {
    const unit = requestedUnit && requestedUnit !== "each" ? ` ${requestedUnit}` : "";
    return `${requestedQuantity ?? "?"}${unit}: ${description}`;
  });

export const linesOf = async (...request: Parameters<typeof read>) => summary(await read(...request));
