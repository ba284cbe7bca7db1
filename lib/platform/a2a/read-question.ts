import { TaskState, type TaskStatus } from "@a2a-js/sdk";
import { cleanText, shorten } from "../process/text";
import { dataIn, textsIn } from "./artifacts";
import { AgentQuestion } from "./delegation";

const PROMPT_LENGTH = 4000;

export const isInterrupted = ({ state }: TaskStatus) =>
  state === TaskState.TASK_STATE_INPUT_REQUIRED || state === TaskState.TASK_STATE_AUTH_REQUIRED;

/** What an interrupted task asks of a person. Unless it sent an `AgentQuestion`, that is all that its message says. */
export function readQuestion({ state, message }: TaskStatus, hideSecrets: (text: string) => string) {
  const wantsAuthorization = state === TaskState.TASK_STATE_AUTH_REQUIRED;
  const parts = message?.parts ?? [];
  const shown = (text: string) => shorten(cleanText(hideSecrets(text)), PROMPT_LENGTH).trim();

  const [asked] = dataIn(parts).flatMap((data) => AgentQuestion.safeParse(data).data ?? []);
  if (asked) {
    const options = asked.options.map((option) => ({ ...option, label: shown(option.label) }));
    return { prompt: shown(asked.prompt), options, wantsAuthorization };
  }
  const rest = parts.flatMap(({ content }) => {
    if (content?.$case === "data") return JSON.stringify(content.value);
    return content?.$case === "url" ? content.value : [];
  });
  const unsaid = `It needs ${wantsAuthorization ? "an authorization" : "more information"}, and does not say which.`;
  return {
    prompt: shown([...textsIn(parts), ...rest].join("\n")) || unsaid,
    options: [],
    wantsAuthorization,
  };
}
