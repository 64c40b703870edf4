/** Lets a form that has stood open save what its user changed, and undo nothing of anybody else's. */
import { invalid, type Checked, type Problems } from '../engine/outcome';
import { hashOf } from '../engine/shuffle/method';
import { MINUTE_MS } from '../engine/units';

const CHANGED_MEANWHILE =
  'Somebody changed this after you opened the form. Save again to replace their change, or reload the page to see it.';

/** A digest of each value that a form starts from. The form sends it back. */
export function revisionOf(values: object): string {
  const digests = Object.entries(values).map(([key, value]) => [key, digest(value)]);
  return new URLSearchParams(digests).toString();
}

/**
 * The values that were sent, less those that the user left as the form gave them. One that both
 * they and somebody else have changed is refused. With no revision, all that was sent counts.
 */
export function changesSince<Values extends object>(
  revision: string | undefined,
  current: Partial<Values>,
  sent: Values,
): Checked<keyof Values & string, { changes: Partial<Values> }> {
  const shown = new URLSearchParams(revision);
  const changes: Partial<Values> = {};
  const problems: Problems<keyof Values & string> = {};
  for (const key of Object.keys(sent) as (keyof Values & string)[]) {
    const [was, now, typed] = [shown.get(key), digest(current[key]), digest(sent[key])];
    if (typed === was) continue;
    changes[key] = sent[key];
    if (was === null || now === was || now === typed) continue;
    problems[key] = CHANGED_MEANWHILE;
    shown.set(key, now);
  }
  if (Object.keys(problems).length === 0) return { ok: true, changes };
  return { ...invalid(problems), revision: shown.toString() };
}

/** The same whatever the order of an object's keys. A form shows a date only to the minute. */
export function digest(value: unknown): string {
  const shown = value instanceof Date ? Math.floor(value.getTime() / MINUTE_MS) : value;
  const text = JSON.stringify([shown], (_key, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
      : part,
  );
  return hashOf(text).slice(0, 12);
}
