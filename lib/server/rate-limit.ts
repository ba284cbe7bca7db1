import { db } from "@/lib/db/client";
import { config, type LimitName } from "./config";
import { ProblemError } from "./errors";

/** Counts in the database, so that replicas share one allowance. */
export async function enforceRatePerMinute(name: LimitName, subject: string, what: string): Promise<void> {
  const [window] = await db.$queryRaw<{ count: number }[]>`
    INSERT INTO rate_window AS old (key, "startedAt", count) VALUES (${`${name}:${subject}`}, now(), 1)
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN old."startedAt" > now() - interval '1 minute' THEN old.count + 1 ELSE 1 END,
      "startedAt" = CASE WHEN old."startedAt" > now() - interval '1 minute' THEN old."startedAt" ELSE now() END
    RETURNING count`;
  const limit = config.limits[name];
  if (window && window.count > limit) {
    throw new ProblemError("rate_limited", `The limit is ${limit} ${what} a minute (${name}).`, {
      "Retry-After": "60",
    });
  }
}
