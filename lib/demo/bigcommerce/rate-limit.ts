import { db } from "@/lib/db/client";
import type { Caller } from "@/lib/server/auth";
import { ProblemError } from "@/lib/server/errors";

const QUOTA = 150;
const WINDOW_MS = 30_000;

/** Counts in the database, so that replicas share one allowance. */
export async function limitRate({ workspace }: Caller, serve: () => Promise<Response>) {
  const now = new Date();
  const cutoff = new Date(now.getTime() - WINDOW_MS);
  const [window] = await db.$queryRaw<{ count: number; startedAt: Date }[]>`
    INSERT INTO demo_store_rate_window AS old ("workspaceId", "startedAt", count) VALUES (${workspace.id}, ${now}, 1)
    ON CONFLICT ("workspaceId") DO UPDATE SET
      count = CASE WHEN old."startedAt" > ${cutoff} THEN old.count + 1 ELSE 1 END,
      "startedAt" = CASE WHEN old."startedAt" > ${cutoff} THEN old."startedAt" ELSE excluded."startedAt" END
    RETURNING count, "startedAt"`;
  if (window && window.count > QUOTA) {
    throw new ProblemError(
      "rate_limited",
      `The store serves ${QUOTA} requests in ${WINDOW_MS / 1000} seconds.`,
      {
        "X-Rate-Limit-Time-Reset-Ms": String(window.startedAt.getTime() - cutoff.getTime()),
      },
    );
  }
  return serve();
}
