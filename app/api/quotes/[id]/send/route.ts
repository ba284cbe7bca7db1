import { sendQuote } from "@/agents/quoting/commands/send-quote";
import { buyerUrl, latestOffer } from "@/agents/quoting/offers";
import { waitForAgent } from "@/agents/quoting/wait-for-agent";
import { RevisionBody } from "@/lib/contracts/commands";
import { readJson } from "@/lib/server/body";
import { deskRoute } from "@/lib/server/route";

export const POST = deskRoute<{ id: string }>(async ({ request, params: { id }, caller }) => {
  const quote = await sendQuote({ caller, id, ...(await readJson(request, RevisionBody)) });
  const [{ offer }] = await Promise.all([latestOffer(quote), waitForAgent(quote)]);
  return { offerToken: offer.token, buyerUrl: buyerUrl(offer.token) };
});
