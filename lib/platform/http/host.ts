import type { z } from "zod";
import { ProblemError } from "./errors";

/** The least that an endpoint needs to know of whoever calls it. */
export type BaseCaller = {
  workspace: { id: string };
  user?: { id: string } | null;
  scopes: string[];
  expiresAt: number;
};

/** What the application hands an MCP or A2A endpoint. An audience is an endpoint's path. */
export type Host<Caller extends BaseCaller> = {
  Caller: z.ZodType<Caller>;
  /** Both throw a ProblemError for a credential that is no good there. */
  authenticate(request: Pick<Request, "headers">, audience: string): Promise<Caller>;
  callerOfToken(token: string, audience: string): Promise<Caller>;
  resourceMetadataUrl(audience: string): string;
  readJson(request: Request): Promise<unknown>;
  /** 32 bytes that are the same on every replica, and that nobody else can work out. */
  sign(message: string): Promise<Uint8Array>;
  maxBodyBytes: number;
  /** A balancer takes a long silence for a dead server. */
  isBehindProxy: boolean;
  /** Throws if the caller has sent too many A2A messages. */
  limitMessages(caller: Caller): Promise<void>;
};

export function requireScope(caller: BaseCaller, scope: "read" | "write"): void {
  if (!caller.scopes.includes(scope))
    throw new ProblemError("forbidden", `The token lacks the ${scope} scope.`);
}
