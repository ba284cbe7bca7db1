import { databaseOutage } from "@/lib/platform/db/outage";
import { ProblemError } from "@/lib/platform/http/errors";
import { openRoute } from "@/lib/server/route";

// Next serves no request before instrumentation.ts has finished, so the workers are running by now.
export const GET = openRoute(async () => {
  const outage = await databaseOutage();
  if (outage) throw new ProblemError("not_ready", outage);
  return { status: "ok" };
});
