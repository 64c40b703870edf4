/** The engine's only source of chance. Live play passes the system's cryptographic generator. */
export interface Random {
  /** A uniform integer from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

/**
 * A copy in uniformly random order (Fisher-Yates). With `count`, only that many places are drawn,
 * which leaves them just as a whole shuffle would.
 */
export function shuffled<T>(items: readonly T[], random: Random, count = items.length): T[] {
  const result = items.slice();
  for (let place = 0; place < count; place++) {
    const other = place + random.below(result.length - place);
    const item = result[other] as T;
    result[other] = result[place] as T;
    result[place] = item;
  }
  return count < result.length ? result.slice(0, count) : result;
}

export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items.length === 0 ? undefined : items[random.below(items.length)];
}
