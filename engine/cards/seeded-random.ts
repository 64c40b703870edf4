import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random';

/** Guessable by design: for tests, benchmarks and the simulator, never for live play. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds give alike first outputs until the state has mixed.
  generator.jump();
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}
