import { createHmac } from "node:crypto";
import type { BetterAuthOptions } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { db } from "@/lib/platform/db/client";
import { log } from "@/lib/platform/process/log";

/** What the two instances of better-auth share. Each has a key of its own. */
export function betterAuthOptions(secret: string, purpose: "sessions" | "oauth") {
  // This variable would overrule the option below.
  delete process.env.BETTER_AUTH_TELEMETRY;
  return {
    secret: createHmac("sha256", secret).update(purpose).digest("base64url"),
    database: prismaAdapter(db, { provider: "postgresql" }),
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level](message) },
  } satisfies BetterAuthOptions;
}
