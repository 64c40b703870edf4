import { randomFillSync } from 'node:crypto';

const BUFFER_WORDS = 4096;
const WORD_RANGE = 2 ** 32;
/** Up to this bound, a word times the bound is exact in a double. */
const MAX_MULTIPLIED_BOUND = 2 ** 21;

export interface SecureRandom {
  /** A whole number from 0 up to but not including `bound`, each equally likely. */
  below(bound: number): number;
}

/** Draws on the system's cryptographic generator. `fill` is replaced only by tests. */
export function secureRandom(fill: (words: Uint32Array) => unknown = randomFillSync): SecureRandom {
  const words = new Uint32Array(BUFFER_WORDS);
  let used = BUFFER_WORDS;

  function nextWord(): number {
    if (used === BUFFER_WORDS) {
      fill(words);
      used = 0;
    }
    return words[used++] ?? 0;
  }

  /** Lemire's method (2019), which almost never needs a division. */
  function byMultiplying(bound: number): number {
    for (;;) {
      const word = nextWord();
      const low = Math.imul(word, bound) >>> 0;
      if (low >= bound || low >= WORD_RANGE % bound) return ((word * bound) / WORD_RANGE) | 0;
    }
  }

  function byRemainder(bound: number): number {
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = nextWord();
      if (word < limit) return word % bound;
    }
  }

  return {
    below(bound) {
      if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) {
        throw new RangeError(`The bound must be a whole number from 1 to 2^32, not ${bound}`);
      }
      return bound <= MAX_MULTIPLIED_BOUND ? byMultiplying(bound) : byRemainder(bound);
    },
  };
}
