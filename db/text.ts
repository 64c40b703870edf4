/** Postgres raises an error for an id that is not one, where a look-up should find nothing. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

/** A LIKE pattern in which the searcher's own `%` and `_` are only text. */
export function containing(search: string): string {
  return `%${search
    .trim()
    .replaceAll('\0', '')
    .replace(/[\\%_]/g, '\\$&')}%`;
}
