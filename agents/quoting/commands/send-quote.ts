import { RevisionBody, SentReply } from "@/lib/contracts/commands";
import { freezeOffer } from "../documents/freeze-offer";
import { buyerUrl } from "../documents/offers";
import { quotedLines } from "../lines/totals";
import { record } from "../state";
import { defineCommand } from "./command";
import { waitForAgent } from "./wait-for-agent";

export const send = defineCommand({
  name: "send",
  finishesWork: true,
  summary: "Publish this revision, and get the buyer's link",
  body: RevisionBody,
  reply: SentReply,
  when: (quote, status) => status === "ready" && quotedLines(quote).length > 0,
  tool: {
    name: "send_quote",
    title: "Send a quote",
    description:
      "Makes a quote whose status is ready into a firm offer that the buyer can accept. It appears in any " +
      "web store that the desk has, and links.buyer is the buyer's page. No e-mail goes out: the user passes that link on. " +
      "Call it only when the user has asked to send this revision.",
    effect: "idempotent-write",
    openWorld: true,
  },
  async run(_body, { caller, change }) {
    let offerToken = "";
    const sent = await change(async (quote, tx) => {
      offerToken = await freezeOffer(quote, tx, caller.workspace.settings);
      record(quote, caller, "Sent to the buyer");
    });
    await waitForAgent(sent);
    return { reply: { offerToken, buyerUrl: buyerUrl(offerToken) } };
  },
});
