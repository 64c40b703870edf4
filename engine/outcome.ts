import type { z } from 'zod';

export interface Refused<Code extends string> {
  ok: false;
  refusal: Code;
}

/** A refusal changes nothing. */
export type Outcome<Code extends string, Value = unknown> = ({ ok: true } & Value) | Refused<Code>;

export function refuse<const Code extends string>(refusal: Code): Refused<Code> {
  return { ok: false, refusal };
}

/** A sentence for each field that is wrong, to be shown beside it. */
export type Problems<Field extends string> = Partial<Record<Field, string>>;

export interface Invalid<Field extends string> {
  ok: false;
  refusal: 'invalid';
  problems: Problems<Field>;
  /** Set if somebody else changed these fields first. An edit that carries it replaces theirs. */
  revision?: string;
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
