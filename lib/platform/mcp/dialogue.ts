import {
  CLIENT_CAPABILITIES_META_KEY,
  createRequestStateCodec,
  type ElicitRequestFormParams,
  inputRequired,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import type { BaseCaller, Host } from "../http/host";
import { ToolError } from "./errors";

export type Form = Pick<ElicitRequestFormParams, "message" | "requestedSchema">;

/** A tool throws this to have forms put to the person. The client then makes the same call again, with the replies. */
export class InputRequired extends Error {
  constructor(readonly forms: Record<string, Form>) {
    super("The tool needs input.");
  }
}

export type Dialogue = {
  /** How often this call has been sent back for input. */
  round: number;
  /** By the keys of the last round's forms. Null for one that the person declined or dismissed. */
  replies: Map<string, Record<string, unknown> | null>;
};

const TIME_TO_REPLY_SECONDS = 30 * 60;

const State = z.object({ round: z.int(), keys: z.array(z.string()) });

/** An empty `elicitation` means forms. Clients of 2025 declare theirs once, which a stateless server cannot recall. */
const ShowsForms = z.object({
  [CLIENT_CAPABILITIES_META_KEY]: z.object({
    elicitation: z.union([z.object({ form: z.object({}) }), z.strictObject({})]),
  }),
});

/**
 * The `requestState` of one call. It is signed, expires, and fits only this caller, tool and arguments. It can still be
 * sent twice, so a tool must make sure that the same replies take effect once.
 */
export function dialogueOf<Caller extends BaseCaller>(
  host: Host<Caller>,
  call: { caller: Caller; tool: string; input: object },
  context: ServerContext,
) {
  const { caller, tool, input } = call;
  const codec = async () =>
    createRequestStateCodec({
      key: await host.sign("request-state"),
      ttlSeconds: TIME_TO_REPLY_SECONDS,
      bind: () => JSON.stringify([caller.workspace.id, caller.user?.id, tool, input]),
    });

  /** Null if the client shows no forms. */
  async function resume(): Promise<Dialogue | null> {
    const { envelope, inputResponses } = context.mcpReq;
    const state = context.mcpReq.requestState();
    if (typeof state !== "string")
      return ShowsForms.safeParse(envelope).success ? { round: 0, replies: new Map() } : null;

    const verified = await (await codec()).verify(state, context).catch(() => {
      throw new ToolError(
        "invalid_request_state",
        "The form has expired, or belongs to another call, so its replies were not used. Call the tool again.",
      );
    });
    const { round, keys } = State.parse(verified);
    const replies: Dialogue["replies"] = new Map();
    for (const key of keys) {
      const reply = inputResponse(inputResponses, key);
      if (reply.kind === "elicit") replies.set(key, reply.action === "accept" ? (reply.content ?? {}) : null);
    }
    return { round, replies };
  }

  async function ask({ forms }: InputRequired, round: number) {
    const requests = Object.entries(forms).map(([key, form]) => [key, inputRequired.elicit(form)] as const);
    return inputRequired({
      inputRequests: Object.fromEntries(requests),
      requestState: await (await codec()).mint({ round: round + 1, keys: Object.keys(forms) }, context),
    });
  }

  return { resume, ask };
}
