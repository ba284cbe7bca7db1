import { z } from "zod";
import { ProblemError } from "@/lib/platform/http/errors";
import type { Gate } from "@/lib/server/endpoints";
import { conditionsIn } from "../sandbox";

const CallInCatalog = z.object({ params: z.object({ arguments: z.object({ catalog: z.string() }) }) });

/** Answers 503 to the calls of a sandbox in which this supplier is down, and serves every other quote. */
export function withSandboxOutage(supplier: string): Gate {
  return async (_caller, serve, _request, readBody) => {
    const catalog = CallInCatalog.safeParse(await readBody()).data?.params.arguments.catalog ?? null;
    const isDown = conditionsIn(catalog).supplierDown === supplier;
    if (isDown) throw new ProblemError("not_ready", "A simulated outage.");
    return serve();
  };
}
