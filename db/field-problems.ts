import type { z } from 'zod';

/** A sentence for each field that is wrong, to be shown beside it. */
export type Problems<Field extends string> = Partial<Record<Field, string>>;

export interface Invalid<Field extends string> {
  ok: false;
  refusal: 'invalid';
  problems: Problems<Field>;
}

export type Checked<Field extends string, Value = unknown> =
  ({ ok: true } & Value) | Invalid<Field>;

export function invalid<Field extends string>(problems: Problems<Field>): Invalid<Field> {
  return { ok: false, refusal: 'invalid', problems };
}

export function fieldProblems<Field extends string>(error: z.ZodError): Invalid<Field> {
  const problems: Problems<string> = {};
  for (const { path, message } of error.issues) {
    const [field, row] = path;
    problems[String(field)] ??= typeof row === 'number' ? `Row ${row + 1}: ${message}` : message;
  }
  return invalid(problems);
}
