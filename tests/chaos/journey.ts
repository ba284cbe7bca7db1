import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { openDesk } from "../support/desk";

const PATIENCE_MS = 240_000;
const PAUSE_MS = 300;

export const ENDINGS = ["ordered", "cancelled"];

/** As people do: try again until the site answers. */
export const patiently = <Result>(action: () => Promise<Result>) =>
  pRetry(action, {
    retries: PATIENCE_MS / PAUSE_MS,
    maxRetryTime: PATIENCE_MS,
    minTimeout: PAUSE_MS,
    factor: 1,
  });

export const openPatientDesk = (url, pace = "instant") => patiently(() => openDesk({ url, pace }));

export const startQuote = (desk, request) =>
  patiently<any>(() => desk.post("/api/quotes", request, { "Idempotency-Key": "the-only-quote" }));

export const accept = (desk, quote) => desk.buyer.post(`/api/offers/${quote.offer.offerToken}/accept`, {});

/** Plays the rep until the quote ends, and `whenSent` plays the buyer. Gives the quote, and what happened on the way. */
export async function takeToEnd(desk, { id }, whenSent = accept) {
  const failures = new Map<number, string>();
  let heldWhenSent, lastEventId;
  const isSettled = ({ sequence, type, status }) => {
    lastEventId = sequence;
    return type === "status" && status !== "working";
  };

  async function act(quote) {
    const post = (action, body = {}) => desk.post(`/api/quotes/${id}/${action}`, body);
    const [question] = quote.questions;
    switch (quote.status) {
      case "needs_input":
        return post("answers", { questionId: question.id, optionId: question.options[0].id });
      case "needs_approval":
        return post("approve");
      case "ready":
        return post("send");
      case "sent":
        heldWhenSent ??= await desk.backOffice("holds");
        return whenSent(desk, quote);
      case "failed":
        failures.set(quote.version, quote.failure.message);
        return post("resume");
      default:
        return desk.events({ id }, isSettled, lastEventId);
    }
  }

  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    const quote = await patiently<any>(() => desk.read(id));
    if (ENDINGS.includes(quote.status) || Date.now() > deadline)
      return { quote, heldWhenSent, failures: [...failures.values()] };
    // Whether or not it went through, the next reading tells.
    await act(quote).catch(() => sleep(PAUSE_MS));
  }
}

const holdsIn = (holds: any[] = []) =>
  holds.map(({ sku, warehouse, quantity }) => `${quantity} ${sku} at ${warehouse}`).toSorted();
const statusAndTotal = ({ status, total }) => ({ status, total });

/** All that a quote left behind in its workspace, without the ids and times that differ on every run. */
export async function outcomeOf(desk, { quote, heldWhenSent }) {
  const lists = ["holds", "estimates", "store-quotes", "sales-orders"];
  const [holds, estimates, storeQuotes, salesOrders] = await Promise.all(
    lists.map((list) => patiently<any>(() => desk.backOffice(list))),
  );
  const { suppliers } = await patiently<any>(() => desk.get("/api/demo/back-office/supplier-orders"));
  return {
    ...statusAndTotal(quote),
    lines: quote.lines.map(({ sku, quantity, amount }) => ({ sku, quantity, amount })),
    negotiations: quote.negotiations.map(({ suppliers: asked, rounds }) => ({ asked, rounds })),
    heldWhenSent: holdsIn(heldWhenSent),
    heldNow: holdsIn(holds),
    estimates: estimates.map(statusAndTotal),
    storeQuotes: storeQuotes.map(statusAndTotal),
    salesOrders: salesOrders.map(({ total, lines }) => ({
      total,
      committed: lines.map(({ quantityCommitted }) => quantityCommitted),
    })),
    supplierOrders: suppliers.flatMap(({ slug, items }) => items.map(({ total }) => ({ slug, total }))),
  };
}
