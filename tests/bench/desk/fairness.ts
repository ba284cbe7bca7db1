import { openDesk, until } from "../../support/desk";
import { hangNetSuite } from "../../support/hanging-workspace";
import { inStockRequest, shortRequest } from "../../support/sized-requests";
import { percentile, record } from "../measure";
import { openBasket, timeQuote } from "./baskets";

const RUNS = 5;

export async function measureFairness({ url }) {
  /** `beside` starts the neighbours' work, and gives the function that waits for its end. */
  async function smallQuote(beside = async () => async (): Promise<unknown> => null) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const small = { desk: await openDesk({ url }), request: shortRequest(5) };
      const finish = await beside();
      times.push(await timeQuote(small));
      await finish();
    }
    return percentile(times, 0.5);
  }

  async function twoNegotiations() {
    const baskets = await Promise.all([0, 1].map((seed) => openBasket(url, "ten of each", 200, { seed })));
    const started = await Promise.all(
      baskets.map(async ({ desk, request }) => {
        const quote = await desk.start(request);
        await desk.events(quote, ({ type, step }) => type === "step" && step === "check_suppliers");
        return { desk, quote };
      }),
    );
    return () => Promise.all(started.map(({ desk, quote }) => desk.settled(quote.id)));
  }

  await smallQuote(twoNegotiations);
  const alone = await smallQuote();
  record("a small quote alone (s)", alone);
  record(
    "that beside two 200-line negotiations, over alone",
    (await smallQuote(twoNegotiations)) / alone,
    "≤ 1.5",
  );

  const stuck = await openDesk({ url });
  const { quotes, release } = await hangNetSuite(stuck, inStockRequest(5), 32, 120_000);
  await until(
    () => stuck.read(quotes.at(-1)!.id),
    ({ queued }) => queued,
    "the queue",
  );
  record("that beside a workspace whose NetSuite hangs, over alone", (await smallQuote()) / alone, "≤ 1.5");
  await release();
  for (const { id } of quotes) await stuck.settled(id);
}
