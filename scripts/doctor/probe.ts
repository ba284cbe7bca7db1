import type { AuthProvider } from "@modelcontextprotocol/client";
import { config, type SystemAddress } from "@/lib/config/config";
import { CallError } from "@/lib/platform/mcp/errors";
import { howToSignIn } from "@/lib/systems/credential-settings";
import { type Finding, note, problem } from "./finding";

export type Probe = ReturnType<typeof openProbe>;

/** A connection that remembers its last reply, to say why a check failed without quoting what may hold a secret. */
export function openProbe(system: SystemAddress, credentials: AuthProvider | null, getsOwnToken: boolean) {
  const prefix = system.settingsPrefix;
  const timeoutMs = config.suppliers.includes(system) ? config.supplierTimeoutMs : config.callTimeoutMs;
  const signal = AbortSignal.timeout(timeoutMs);
  let last: Response | undefined;
  let failure: unknown;

  const send: typeof fetch = async (input, init) => {
    const either = init?.signal ? AbortSignal.any([signal, init.signal]) : signal;
    try {
      const response = await fetch(input, { ...init, signal: either });
      if (init?.method !== "DELETE") last = response;
      return response;
    } catch (error) {
      if (!either.aborted) failure = error;
      throw error;
    }
  };

  function refusal(response: Response): Finding {
    if (credentials) return problem(`It refused the credentials in ${prefix}_… (HTTP ${response.status}).`);
    // Making such a token would take the database and a workspace.
    if (getsOwnToken) return note("It wants a token, and gets the desk's own. Nothing more was checked.");
    return problem(`It wants credentials. ${howToSignIn(system)}`);
  }

  function explain(error: unknown): Finding {
    if (error instanceof CallError) return problem(error.message);
    if (signal.aborted) return problem(`It did not answer within ${timeoutMs / 1000} s.`);
    if (!last || failure)
      return problem(`It cannot be reached${reasonOf(failure)}. Is it running, at that URL?`);
    if (last.status >= 300 && last.status < 400)
      return problem(
        `It redirects (HTTP ${last.status}) to where our credentials must not follow. Set that URL.`,
      );
    if (last.status === 401 || last.status === 403) return refusal(last);
    const protocol = system.audience.startsWith("/api/a2a/") ? "A2A" : "MCP over Streamable HTTP";
    return problem(
      `It answers (HTTP ${last.status}), but not in ${protocol}. Is that its endpoint's full URL?`,
    );
  }

  const auth = credentials ?? { token: async () => undefined };
  return { ...system, auth, timeoutMs, fetch: send, explain };
}

function reasonOf(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  return cause instanceof Error && "code" in cause ? ` (${String(cause.code)})` : "";
}
