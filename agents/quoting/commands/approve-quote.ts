import { z } from "zod";
import { RevisionBody, SendBackBody } from "@/lib/contracts/commands";
import { ProblemError } from "@/lib/platform/http/errors";
import { linesOnSale } from "../rules/approval";
import { leaveTheRest, reserveForOrder, returnOrder } from "../rules/ordering";
import { returnToRep, record } from "../state";
import { defineCommand } from "./command";

export const approve = defineCommand({
  name: "approve",
  finishesWork: true,
  summary: "Approve, as a manager",
  // An acceptance or a new award changes the figures without a new revision.
  body: RevisionBody.extend({ version: z.int().optional() }),
  role: "manager",
  when: (_quote, status) => status === "needs_approval",
  run: ({ version }, { caller, change }) =>
    change((quote) => {
      if ((version ?? quote.version) !== quote.version)
        throw new ProblemError("stale_revision", `${quote.number} has changed. Look at its figures again.`);
      const costs = Object.fromEntries(linesOnSale(quote).map(({ line, cost }) => [line.id, cost]));
      quote.approval = { revision: quote.revision, at: new Date().toISOString(), costs };
      reserveForOrder(quote);
      record(quote, caller, "Approved");
    }),
});

export const sendBack = defineCommand({
  name: "send_back",
  finishesWork: true,
  summary: "Send back to the rep",
  body: SendBackBody,
  role: "manager",
  when: approve.when,
  run: ({ reason }, { caller, change }) =>
    change((quote) => {
      record(quote, caller, `Sent back: ${reason}`);
      if (quote.records.salesOrder) leaveTheRest(quote);
      else if (quote.acceptance) returnOrder(quote, `The manager sent it back: ${reason}`);
      else returnToRep(quote, "sent_back", reason);
    }),
});
