import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Progress, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/client";
import pRetry from "p-retry";
import { z } from "zod";
import { isBusy, requestedWaitMs } from "../http/requested-wait";
import { cleanText, shorten } from "../process/text";
import { inSpan, traceFields } from "../process/tracing";
import { preview } from "../wire/bodies";
import type { CallRecord } from "../wire/calls";
import { recordWire, type Wire } from "../wire/record";
import { inTurn } from "./call-limit";
import type { Connection } from "./connection";
import { CallError, ERROR_CODE_KEY, ToolError } from "./errors";
import { forget, isRemembered, requestOptions, withSession } from "./session";
import type { ToolContract } from "./tool";

const ATTEMPTS = 4;
const RATE_LIMITED_ATTEMPTS = 10;
/** The waits that a server asks for may add up to this many timeouts. */
const TIMEOUTS_OF_WAITING = 4;

export type { Connection };

export type CallObserver = {
  /** Awaited before a tool that is not idempotent is called. */
  beforeWrite?(tool: string): Promise<void>;
  onCall?(call: Omit<CallRecord, "caller">): void;
  onProgress?(progress: Progress & { server: string; tool: string }): void;
};

type Outcome = {
  response?: Response;
  timedOut?: boolean;
  /** The JSON-RPC error that the server answered with. */
  refusal?: string;
  /** The server turned away a session or a revision that we remembered, and so did nothing. */
  wasOutdated?: boolean;
};

async function attempt(
  connection: Connection,
  call: { name: string; arguments: Record<string, unknown> },
  observer: CallObserver,
  wire: Wire,
  outcome: Outcome,
) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  const deadline = setTimeout(() => {
    outcome.timedOut = true;
    hangUp();
  }, connection.timeoutMs);
  const send: typeof fetch = async (input, init) => {
    const response = await wire.fetch(input, init);
    // With a server of the 2025 revisions there may also be a GET or a DELETE, which say nothing of the call.
    if (init?.method === "POST") outcome.response = response;
    return response;
  };
  const borrower = { auth: connection.auth, fetch: send, signal: line.signal, hangUp };
  const onprogress = (progress: Progress) =>
    observer.onProgress?.({
      ...progress,
      message: progress.message && wire.hideSecrets(progress.message),
      server: connection.slug,
      tool: call.name,
    });

  const wasRemembered = isRemembered(connection);
  const result = await withSession(connection, borrower, (client) =>
    client.callTool(
      { ...call, _meta: traceFields() },
      { ...requestOptions(connection, borrower), onprogress },
    ),
  )
    .catch((error: unknown) => {
      if (error instanceof CallError) throw error;
      const rpcError = error instanceof ProtocolError ? error : undefined;
      const { status } = outcome.response ?? {};
      outcome.refusal = rpcError && shorten(cleanText(wire.hideSecrets(rpcError.message)), 500);
      outcome.wasOutdated =
        wasRemembered &&
        (status === 400 || status === 404 || rpcError?.code === ProtocolErrorCode.UnsupportedProtocolVersion);
      if (!isBusy(outcome.response)) forget(connection);
      throw wire.withoutSecrets(error);
    })
    .finally(() => {
      clearTimeout(deadline);
      hangUp();
    });

  if (!result.isError) return result.structuredContent;
  const texts = result.content.flatMap((part) => (part.type === "text" ? [part.text] : []));
  const message = wire.hideSecrets(texts.join(" "));
  const code = z.string().catch("refused").parse(result._meta?.[ERROR_CODE_KEY]);
  throw code === "internal" ? new Error(message) : new ToolError(code, message);
}

/** A timeout is not retried here: a slow system should cost its caller one wait, not several. */
function mayRetry(effect: ToolContract["effect"], outcome: Outcome, attempts: number): boolean {
  const { response, timedOut, refusal, wasOutdated } = outcome;
  if (response?.status === 429 || wasOutdated) return attempts < RATE_LIMITED_ATTEMPTS;
  const isRefused = refusal !== undefined || (response && response.status >= 400 && response.status < 500);
  return effect !== "write" && !timedOut && !isRefused && attempts < ATTEMPTS;
}

function explain({ name, timeoutMs }: Connection, outcome: Outcome, error: unknown): string {
  const { response, timedOut, refusal } = outcome;
  if (error instanceof CallError) return error.message;
  if (error instanceof z.ZodError) return `${name} answered in a shape that we do not know.`;
  if (refusal !== undefined) return `${name} answered with an error: ${refusal}`;
  if (timedOut) return `${name} did not answer within ${timeoutMs / 1000} s.`;
  if (!response) return `${name} could not be reached.`;
  if (response.status === 401 || response.status === 403)
    return `${name} did not accept our credentials (HTTP ${response.status}).`;
  const waitSeconds = Math.ceil(requestedWaitMs(response) / 1000);
  if (waitSeconds > 0)
    return `${name} is busy (HTTP ${response.status}), and asks us to wait ${waitSeconds} s.`;
  return `${name} failed to answer${response.ok ? "" : ` (HTTP ${response.status})`}.`;
}

/** One tool call over Streamable HTTP, retried with backoff where that is safe. Throws ToolError or CallError. */
export async function callTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  connection: Connection,
  contract: ToolContract<Input, Output>,
  input: z.input<Input>,
  observer: CallObserver,
): Promise<z.output<Output>> {
  if (contract.effect === "write") await observer.beforeWrite?.(contract.name);
  const startedAt = new Date();
  const call = { name: contract.name, arguments: input };
  const wire = recordWire();
  let outcome: Outcome = {};
  let attempts = 0;
  let patienceMs = TIMEOUTS_OF_WAITING * connection.timeoutMs;
  const asksTooMuch = () => requestedWaitMs(outcome.response) > patienceMs;

  const record = (result: unknown, error: string | null) => {
    if (!observer.onCall) return;
    const request = wire.hideSecrets(JSON.stringify(input));
    const reply = error === null ? wire.hideSecrets(JSON.stringify(result)) : null;
    const contentType = outcome.response?.headers.get("content-type");
    observer.onCall({
      id: randomUUID(),
      server: connection.slug,
      tool: contract.name,
      startedAt: startedAt.toISOString(),
      durationMs: Date.now() - startedAt.getTime(),
      transport: contentType ? (contentType.startsWith("text/event-stream") ? "sse" : "json") : null,
      replica: outcome.response?.headers.get("x-replica") ?? null,
      attempts,
      request: preview(request),
      reply: reply && preview(reply),
      error: error && wire.hideSecrets(error),
      exchanges: wire.take({ request, reply: reply ?? "" }),
    });
  };

  try {
    const reply = await pRetry(
      async () => {
        const waitMs = requestedWaitMs(outcome.response);
        patienceMs -= waitMs;
        if (waitMs > 0) await sleep(waitMs);
        attempts++;
        // A call that gets no turn has used up its timeout.
        outcome = { timedOut: true };
        return inSpan(
          `tools/call ${contract.name}`,
          {
            kind: "CLIENT",
            "mcp.method.name": "tools/call",
            "gen_ai.tool.name": contract.name,
            "peer.service": connection.slug,
          },
          () => inTurn(connection, () => attempt(connection, call, observer, wire, (outcome = {}))),
        );
      },
      {
        retries: RATE_LIMITED_ATTEMPTS,
        minTimeout: 150,
        maxTimeout: 2000,
        randomize: true,
        shouldRetry: (error) =>
          !(error instanceof ToolError || asksTooMuch()) && mayRetry(contract.effect, outcome, attempts),
      },
    );
    const output = contract.output.parse(reply);
    record(reply, null);
    return output;
  } catch (cause) {
    const isFinal =
      outcome.refusal !== undefined || asksTooMuch() || (cause instanceof CallError && cause.isFinal);
    const error =
      cause instanceof ToolError
        ? cause
        : new CallError(explain(connection, outcome, cause), { cause, isFinal });
    record(null, error.message);
    throw error;
  }
}
