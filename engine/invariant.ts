/** A broken invariant is a bug, never a refusal, so these stay on in production. */
export function invariant(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`Invariant broken: ${what}`);
}

export function must<T>(value: T | null | undefined, what = 'a value is missing'): T {
  if (value === null || value === undefined) throw new Error(`Invariant broken: ${what}`);
  return value;
}
