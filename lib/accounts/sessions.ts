import { isAPIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { config } from "@/lib/config/config";
import { enforceRatePerMinute } from "@/lib/config/rate-limit";
import { type ChangePasswordBody, PASSWORD_LENGTH, Person, type SignInBody } from "@/lib/contracts/accounts";
import { db } from "@/lib/platform/db/client";
import { clientAddress } from "@/lib/platform/http/client-address";
import { ProblemError } from "@/lib/platform/http/errors";
import { betterAuthOptions } from "./better-auth-options";
import { signingSecret } from "./tokens";

// better-auth's own HTTP handler is not mounted. These four calls are all of it that can be reached.

const SESSION_SECONDS = 14 * 24 * 60 * 60;

function createAuth(secret: string) {
  return betterAuth({
    ...betterAuthOptions(secret, "sessions"),
    baseURL: config.publicUrl,
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    user: { additionalFields: { role: { type: "string", input: false } } },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    advanced: { cookiePrefix: "quotewire", ipAddress: { disableIpTracking: true } },
  });
}

let auth: ReturnType<typeof createAuth> | undefined;

async function authApi() {
  auth ??= createAuth(await signingSecret());
  return auth.api;
}

/** Turns one of better-auth's refusals into ours. */
const refusing = (code: string, problem: ProblemError) => (error: unknown) => {
  throw isAPIError(error) && error.body?.code === code ? problem : error;
};

/** By address against one guess at many accounts, and by account against many guesses from many addresses. */
async function limitGuesses(request: Request, email: string): Promise<void> {
  await enforceRatePerMinute("MAX_SIGN_INS_PER_ADDRESS", clientAddress(request), "attempts from one address");
  await enforceRatePerMinute("MAX_SIGN_INS_PER_ACCOUNT", email, "attempts on one account");
}

export async function findSession({ headers }: Pick<Request, "headers">) {
  const found = await (await authApi()).getSession({ headers });
  return found && { person: Person.parse(found.user), expiresAt: found.session.expiresAt };
}

// Each of these gives the headers that set or clear the cookie.

export async function signIn(request: Request, body: SignInBody): Promise<Headers> {
  await limitGuesses(request, body.email);
  const wrong = new ProblemError("unauthorized", "The e-mail address or the password is wrong.");
  const api = await authApi();
  const { headers } = await api
    .signInEmail({ body, headers: request.headers, returnHeaders: true })
    .catch(refusing("INVALID_EMAIL_OR_PASSWORD", wrong));
  await db.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  return headers;
}

export async function signOut(request: Request): Promise<Headers> {
  const { headers } = await (await authApi()).signOut({ headers: request.headers, returnHeaders: true });
  return headers;
}

/** Signs the person's other browsers out. */
export async function changePassword(request: Request, email: string, body: ChangePasswordBody) {
  await limitGuesses(request, email);
  const wrong = new ProblemError("forbidden", "The current password is wrong.");
  const api = await authApi();
  const { headers } = await api
    .changePassword({
      body: { ...body, revokeOtherSessions: true },
      headers: request.headers,
      returnHeaders: true,
    })
    .catch(refusing("INVALID_PASSWORD", wrong));
  return headers;
}
