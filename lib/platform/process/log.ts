import { pino } from "pino";
import { singleton } from "./singleton";
import { traceId } from "./tracing";

/** A line that cannot be written, as on a full disk, is dropped. pino's own destination would throw. */
const output = () => process.stdout.on("error", () => {});

export const log = singleton("log", () =>
  pino({ base: {}, mixin: () => ({ traceId: traceId() }) }, output()),
);
