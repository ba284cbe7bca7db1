import { randomUUID } from "node:crypto";
import { A2A_PROTOCOL_VERSION, AGENT_CARD_PATH, type AgentCard, GetTaskRequest } from "@a2a-js/sdk";
import { TaskNotFoundError } from "@a2a-js/sdk/errors";
import { BINDINGS, clientFor, fetchCard } from "@/lib/platform/a2a/discover";
import { type Finding, note, ok, problem } from "./finding";
import type { Probe } from "./probe";

export async function checkAgent(probe: Probe): Promise<Finding[]> {
  const card = await fetchCard(probe.url, probe.auth, probe.fetch);
  if (!card?.name) return [problem(`It has no card at /${AGENT_CARD_PATH}, on its host or under its URL.`)];

  const usable = (card.supportedInterfaces ?? []).find(
    ({ protocolBinding, protocolVersion }) =>
      BINDINGS.includes(protocolBinding) && protocolVersion === A2A_PROTOCOL_VERSION,
  );
  if (!usable)
    return [problem(`Its card offers no A2A ${A2A_PROTOCOL_VERSION} over ${BINDINGS.join(" or ")}.`)];

  const connection = await checkEndpoint(probe, card);
  const isElsewhere = URL.parse(usable.url)?.pathname !== new URL(probe.url).pathname;
  const modes = [card.defaultInputModes, ...(card.skills ?? []).map(({ inputModes }) => inputModes)].flat();
  return [
    ok(`Its card names it "${card.name}". It speaks A2A ${usable.protocolVersion}.`),
    connection,
    ...(connection.level === "problem" && isElsewhere
      ? [note(`Its card gives the endpoint as ${usable.url}.`)]
      : []),
    ...(card.capabilities?.streaming ? [] : [note("It does not stream, so the desk will poll its tasks.")]),
    ...(modes.some((mode) => mode === "application/json" || mode === "*/*")
      ? []
      : [problem("Its card does not list application/json as an input mode, and the basket is JSON.")]),
  ];
}

/** Asking for a task that cannot exist tries the URL and the credentials, and starts nothing. */
async function checkEndpoint(probe: Probe, card: AgentCard): Promise<Finding> {
  try {
    const client = await clientFor(card, probe.url, probe.auth, probe.fetch);
    await client.getTask(GetTaskRequest.fromJSON({ id: randomUUID() }));
  } catch (error) {
    if (!(error instanceof TaskNotFoundError)) return probe.explain(error);
  }
  return ok("Connected. `npm run test:contract -- --write` sends it a basket.");
}
