import { record } from "../state";
import { actOnQuote, type Target } from "./act-on-quote";

/** The failed step is still the one due, so clearing the failure is all it takes. */
export function resumeQuote(target: Target) {
  return actOnQuote(target, "resume", (quote) => {
    quote.failure = null;
    record(quote, target.caller.role, "Resumed");
  });
}
