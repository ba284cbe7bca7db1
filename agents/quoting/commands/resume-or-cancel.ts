import { RevisionBody } from "@/lib/contracts/commands";
import { isOpen } from "../rules/allowed";
import { reserveForOrder, takeOver } from "../rules/ordering";
import { endQuote, record } from "../state";
import { defineCommand } from "./command";
import { waitForAgent } from "./wait-for-agent";

export const resume = defineCommand({
  name: "resume",
  finishesWork: true,
  summary: "Go on from the step that failed",
  body: RevisionBody,
  when: (_quote, status) => status === "failed",
  run: (_body, { caller, change }) =>
    change((quote) => {
      quote.failure = null;
      // What was reserved for an order may have lapsed meanwhile.
      reserveForOrder(quote);
      record(quote, caller, "Resumed");
    }),
});

export const cancel = defineCommand({
  name: "cancel",
  finishesWork: true,
  summary: "Cancel, and undo what was held or negotiated",
  body: RevisionBody,
  when: isOpen,
  tool: {
    name: "cancel_quote",
    title: "Cancel a quote",
    description:
      "Ends a whole quote for good: releases its stock, and withdraws any offer from the buyer. To remove one " +
      "line, use edit_quote.",
    effect: "idempotent-write",
  },
  run: (_body, { caller, change }) =>
    change((quote) => {
      takeOver(quote);
      endQuote(quote, "cancelled", caller, "Cancelled");
    }).then((quote) => waitForAgent(quote)),
});
