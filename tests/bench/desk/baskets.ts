import { seededRandom } from "@/lib/simulators/random";
import { fileForm, openDesk } from "../../support/desk";
import { BASKET_KINDS, drawLines, suppliersOf } from "../../support/negotiation/market";
import { isSettled } from "../../support/sized-requests";
import { seconds } from "../measure";

/** A workspace whose catalog is one basket, and the request for it. Its first `shortLines` are not in stock. */
export async function openBasket(
  url,
  kind: string,
  lineCount: number,
  { seed = 0, shortLines = Infinity } = {},
) {
  const lines = drawLines(seededRandom("basket", `${kind}/${seed}`), lineCount, BASKET_KINDS[kind]);
  const rows = lines.map(({ sku, cost }, at) =>
    [sku, `Part ${sku}`, "each", cost, (2 * Number(cost)).toFixed(4), at < shortLines ? 0 : 1e6].join(),
  );
  const desk = await openDesk({ url });
  const catalog = ["sku,name,unit,cost,price,on_hand", ...rows].join("\n");
  await desk.post("/api/catalog", fileForm("catalog.csv", catalog));
  await desk.patch("/api/business", { suppliers: suppliersOf(BASKET_KINDS[kind]).map((name) => ({ name })) });
  return { desk, request: lines.map(({ sku, quantity }) => `${quantity} x ${sku}`).join("\n") };
}

export function requireQuoted({ status }): void {
  if (status !== "ready" && status !== "needs_approval") throw new Error(`The quote ended as ${status}.`);
}

/** Seconds from the POST to the event that ends the agent's work. */
export const timeQuote = ({ desk, request }) =>
  seconds(async () => requireQuoted((await desk.events(await desk.start(request), isSettled)).at(-1)));
