/** A plan takes tens of kilobytes, and is kept for as long as the connection. */
const MOST_PLANS = 500;
/** One statement, and not one that was built around a long list of values. */
const WORTH_PREPARING = /^\s*(SELECT|INSERT|UPDATE|DELETE|WITH)\b(?!.*(;|\$50))/s;

/** Gives the name to prepare a statement under, or "" for none. Planning takes PGlite longer than running does. */
export function statementNames(): (sql: string) => string {
  const names = new Map<string, string>();
  return (sql) => {
    if (!names.has(sql) && names.size < MOST_PLANS && WORTH_PREPARING.test(sql))
      names.set(sql, `statement_${names.size}`);
    return names.get(sql) ?? "";
  };
}
