import type { AuthProvider } from "@modelcontextprotocol/client";

export type Connection = {
  slug: string;
  name: string;
  url: string;
  /** Our own servers speak the current revision. An outside one is asked which it speaks. */
  builtIn: boolean;
  auth: AuthProvider;
  timeoutMs: number;
  /** Connections with one account share their sessions and their limit. Default: the URL. */
  account?: string;
  callsAtOnce?: number;
  /** Where strangers share the account: who is calling, and how many of its calls at once may be theirs. */
  share?: { caller: string; callsAtOnce: number };
};

export const accountOf = ({ url, account = url }: Connection) => account;
