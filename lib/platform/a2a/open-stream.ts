import type { AgentClient, AgentEvent } from "./client";
import type { Delegation } from "./delegation";
import { stillWaits } from "./take-news";

const MAY_HAVE_IT =
  "its reply was lost, and it lists no such task. It may have taken the request, so that was not sent again. " +
  "Resuming sends a new one.";

type Sending = {
  /** Stores that the first message is about to leave. False if it may have left before. */
  claim(): Promise<boolean>;
  isLastAttempt: boolean;
};

/** Sends what is waiting to be sent, or else subscribes. Only an agent that knows a repeat gets a message twice. */
export async function* openStream(
  agent: AgentClient,
  task: Delegation,
  sending: Sending,
): AsyncGenerator<AgentEvent> {
  const { id, taskId, message, answer } = task;
  if (taskId === null) {
    if (agent.knowsRepeats || (await sending.claim()))
      return yield* agent.send({ messageId: id, data: message ?? {} });
    const found = await agent.find(id);
    if (found) return yield await agent.get(found);
    if (sending.isLastAttempt) return yield agent.giveUp(MAY_HAVE_IT);
    throw new Error("The agent lists no task for the message that it may have taken.");
  }
  if (answer === null) return yield* agent.subscribe(taskId);

  // The task may have had this answer already, or have gone on by itself once it was authorized.
  const { messageId, optionId, isText } = answer;
  const now = agent.knowsRepeats ? null : await agent.get(taskId);
  if (now && !stillWaits(now, task, messageId)) return yield now;
  yield* agent.send({ messageId, taskId, ...(isText ? { text: optionId } : { data: { optionId } }) });
}
