import { restoreLines } from "@/lib/domain/line-blocks";
import { BASKET_KINDS } from "../../support/negotiation/market";
import { isSettled } from "../../support/sized-requests";
import { median, percentile, record } from "../measure";
import { openBasket, requireQuoted, timeQuote } from "./baskets";

async function negotiate(url, kind: string, lineCount: number): Promise<number> {
  const times = [];
  for (const seed of [0, 1, 2]) times.push(await timeQuote(await openBasket(url, kind, lineCount, { seed })));
  return percentile(times, 0.5);
}

export async function measureBaskets({ url }) {
  for (const lineCount of [20, 200]) await negotiate(url, "usual", lineCount);
  const kinds = [];
  for (const kind of Object.keys(BASKET_KINDS))
    kinds.push({ kind, few: await negotiate(url, kind, 20), many: await negotiate(url, kind, 200) });
  const [{ kind, few, many }] = kinds.toSorted((one, other) => other.many - one.many);
  record(`200 negotiated lines of the slowest kind, "${kind}" (s)`, many);
  record("that over 20 lines of its kind", many / few, "≤ 4");
}

/** From changing the first line's quantity until the settled quote has been fetched, as the site fetches it. */
async function edit(url, lineCount: number, shortLines: number) {
  const { desk, request } = await openBasket(url, "ten of each", lineCount, { shortLines });
  const { id } = await desk.start(request);
  let last = (await desk.events({ id }, isSettled)).at(-1);
  let [quote, bytes] = [await desk.read(id), 0];

  async function fetchQuote(method: string, body?: object) {
    const response = await desk.fetchRaw(method, `/api/quotes/${id}?known=${quote.lineBlocks ?? ""}`, body);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    const reply = JSON.parse(text);
    [quote, bytes] = [{ ...reply, lines: restoreLines(reply, quote) }, Buffer.byteLength(text)];
  }

  const seconds = await median(async () => {
    const changes = [{ op: "set_line", lineId: "L1", quantity: quote.lines[0].quantity + 1 }];
    await fetchQuote("PATCH", { revision: quote.revision, changes });
    last = (await desk.events({ id }, isSettled, last.sequence)).at(-1);
    await fetchQuote("GET");
    requireQuoted(quote);
  }, 5);
  return { seconds, bytes };
}

export async function measureEdits({ url }) {
  await edit(url, 20, 10);
  for (const [name, shortLines] of Object.entries({ "in stock": 0, "ten short": 10 })) {
    const [few, many] = [await edit(url, 20, shortLines), await edit(url, 2000, shortLines)];
    record(`one edit at 2,000 lines, ${name} (s)`, many.seconds);
    record(`one edit at 2,000 lines, ${name}, over 20 lines`, many.seconds / few.seconds, "≤ 3");
    record(`one edit at 2,000 lines, ${name}: the refetch (kB)`, many.bytes / 1000);
  }
}
