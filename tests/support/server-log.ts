/** Our own errors are pino's levels 50 and 60, and Next begins its own with a cross. */
const ERROR_LINE = /^(.*\{"level":[56]0,|⨯ ).*$/gm;

/** What a server logs while PostgreSQL restarts. */
export const DATABASE_OUTAGE =
  /terminating connection|the database system is|ECONNREFUSED|ECONNRESET|EPIPE|connection error|Connection terminated|reach database server|closed the connection/i;

/** Throws if a server logged an error that the test did not provoke. */
export function checkLog(output: string, expectedErrors?: RegExp) {
  const errors = (output.match(ERROR_LINE) ?? []).filter((line) => !expectedErrors?.test(line));
  if (errors.length > 0) throw new Error(`The server logged errors:\n${errors.join("\n")}`);
}
