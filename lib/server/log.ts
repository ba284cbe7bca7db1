import { pino } from "pino";
import { config } from "./config";
import { traceId } from "./tracing";

export const log = pino({
  level: config.logLevel,
  base: { replica: config.replica },
  mixin: () => ({ traceId: traceId() }),
});
