import { config } from "@/lib/config/config";
import type { Person } from "@/lib/contracts/accounts";
import { ProblemError } from "@/lib/platform/http/errors";
import { type Caller, requireManager } from "./auth";

export function requireSignIn(): void {
  if (!config.signIn)
    throw new ProblemError("not_found", "The open demo has no accounts. SIGN_IN turns them on.");
}

export function personOf({ user, role }: Caller): Person {
  requireSignIn();
  if (!user) throw new ProblemError("forbidden", "Only a person can do this.");
  return { ...user, role };
}

/** For whatever gives access. A leaked token must not be able to make a way in that outlives it. */
export function requireBrowser(request: Request): void {
  if (request.headers.has("authorization"))
    throw new ProblemError("forbidden", "An API token cannot do this. Sign in.");
}

export function signedInPerson(caller: Caller, request: Request): Person {
  const person = personOf(caller);
  requireBrowser(request);
  return person;
}

export function requireSignedInManager(caller: Caller, request: Request): void {
  signedInPerson(caller, request);
  requireManager(caller);
}
