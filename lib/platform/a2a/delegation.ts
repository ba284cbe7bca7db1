import { z } from "zod";
import { Run } from "../runs/run";

/** The data part of the status message at INPUT_REQUIRED. The answer is `{optionId}` or, without options, text. */
export const AgentQuestion = z.object({
  prompt: z.string(),
  options: z.array(z.looseObject({ id: z.string(), label: z.string() })),
});

/** Stored. A task that has been handed to another agent. */
export const Delegation = z.object({
  /** The id of the first message, which is stored before it is sent. */
  id: z.string(),
  startedAt: z.iso.datetime(),
  message: z.looseObject({}).nullable(),
  taskId: z.string().nullable().default(null),
  status: z.enum(["working", "input_required", "completed", "cancelled", "failed"]).default("working"),
  /** The first message may have reached an agent that would not know it again. */
  maybeSent: z.boolean().optional(),
  question: AgentQuestion.extend({ id: z.string(), wantsAuthorization: z.boolean().optional() })
    .nullable()
    .default(null),
  /** A person's answer, until the agent has taken it. With `isText`, `optionId` holds their words. */
  answer: z
    .object({ messageId: z.string(), optionId: z.string(), isText: z.boolean().optional() })
    .nullable()
    .default(null),
  answeredAt: z.iso.datetime().optional(),
  /** Artifacts and statuses already recorded. */
  seen: z.array(z.string()).default([]),
});
export type Delegation = z.infer<typeof Delegation>;

/** `delegations` has the latest task of each `delegate` step, under the step's name. */
export const DelegatingRun = Run.extend({ delegations: z.record(z.string(), Delegation).default({}) });
export type DelegatingRun = z.infer<typeof DelegatingRun>;

export const isUnderway = ({ status }: Delegation) => status === "working" || status === "input_required";

/** `given` is an option's id or, if the agent offered none, any text. */
export function answerTask(task: Delegation, given: string): void {
  const isText = task.question?.options.length === 0;
  task.answer = { messageId: `${task.id}.answer-${task.seen.length}`, optionId: given, isText };
  task.answeredAt = new Date().toISOString();
  task.question = null;
  task.status = "working";
}
