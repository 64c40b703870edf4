export const PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;

export interface Page<Row, Cursor = number> {
  rows: Row[];
  /** Pass it back as `cursor` for the next page. Null on the last one. */
  next: Cursor | null;
}

export interface PageRequest {
  cursor?: number | null;
  limit?: number;
}

/** Whatever came in the address, as numbers that are safe to put in a query. */
export function pageBounds({ cursor, limit = PAGE_SIZE }: PageRequest): {
  cursor: number | null;
  limit: number;
} {
  return {
    cursor: cursor != null && Number.isSafeInteger(cursor) && cursor >= 0 ? cursor : null,
    limit: Number.isInteger(limit) ? Math.min(Math.max(limit, 1), MAX_PAGE_SIZE) : PAGE_SIZE,
  };
}

/** `rows` was asked for with `limit + 1`: the extra row shows that there is another page. */
export function toPage<Row, Cursor = number>(
  rows: Row[],
  limit: number,
  cursorAfter: (last: Row) => Cursor,
): Page<Row, Cursor> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), next: last === undefined ? null : cursorAfter(last) };
}
