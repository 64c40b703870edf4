/** The engine's only source of chance. Live play passes the system's cryptographic generator. */
export interface Random {
  /** A uniform integer from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

/** A copy in uniformly random order (Fisher-Yates). */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = result[last] as T;
    result[last] = result[other] as T;
    result[other] = item;
  }
  return result;
}

export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items.length === 0 ? undefined : items[random.below(items.length)];
}
