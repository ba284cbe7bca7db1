export type PageQuery = { cursor?: string; limit: number };

/** `rows` holds one more than `limit` when another page follows. */
export function pageFrom<Row>(rows: readonly Row[], limit: number, cursorOf: (row: Row) => string) {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: last !== undefined && rows.length > limit ? cursorOf(last) : null };
}
