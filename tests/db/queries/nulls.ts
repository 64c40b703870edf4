import type { Origin } from './columns';

/**
 * Why a table's column may be null in this statement's rows, if it may. Postgres does not say, so
 * this goes by the text: a test of the column excuses it, and so does `-- COLUMN is not null: WHY`.
 */
export function whyNullable({ table, column, nullable }: Origin, text: string): string | undefined {
  const has = (pattern: string) => new RegExp(pattern, 'i').test(text);
  const tested = String.raw`(?:\b(?:where|and)|--)\s+(?:\w+\.)?${column}`;
  if (has(String.raw`${tested} (?:is not null|in\b|[<=>])`)) return undefined;
  if (nullable) return `${table}.${column} is nullable`;

  const name = String.raw`(?:\w+\.)?${table}\b`;
  const isOnlyOuter =
    has(`left join ${name}`) && !has(String.raw`(?:from|(?<!left )join|,)\s+${name}`);
  return isOnlyOuter ? `${table} is left-joined` : undefined;
}
