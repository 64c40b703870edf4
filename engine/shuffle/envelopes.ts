/** A mystery bounty under the checkable shuffle, exactly as docs/shuffle.md gives it. */

import { formatCredits } from '../credits';
import { must } from '../invariant';
import type { EnvelopeTier } from '../prizes/envelopes';
import type { Cents } from '../units';
import type { EnvelopeLine } from './lines';
import { keyOf, mac, type Seed } from './method';

const WORD_RANGE = 2 ** 32;

/** Which of the `unopened`, listed largest first, is the envelope of this `number`. */
export function envelopesFrom(seed: Seed): (number: number, unopened: number) => number {
  const key = keyOf(seed);
  return (number, unopened) => {
    const limit = WORD_RANGE - (WORD_RANGE % unopened);
    for (let block = 0; ; block++) {
      const { buffer, byteOffset } = mac(key, `envelope:${number}:${block}`);
      const word = new DataView(buffer, byteOffset).getUint32(0);
      if (word < limit) return word % unopened;
    }
  };
}

/** The opened ones in order, and then those that a cancellation left. */
export function envelopeLines(
  opened: readonly Cents[],
  tiers: readonly EnvelopeTier[],
): EnvelopeLine[] {
  const left = tiers.flatMap(({ cents, unopened }) => new Array<Cents>(unopened).fill(cents));
  return [
    ...opened.map((cents, index) => ({ number: index + 1, cents })),
    ...left.map((cents) => ({ number: 0, cents })),
  ].map((line) => ({ type: 'envelope', ...line }));
}

/** The first way in which they were not opened in the order that the seed gives, or null. */
export function envelopeFault(lines: readonly EnvelopeLine[], seed: Seed): string | null {
  const draw = envelopesFrom(seed);
  const unopened = lines.map(({ cents }) => cents).sort((a, b) => b - a);
  for (const [index, { number, cents }] of lines.filter((line) => line.number > 0).entries()) {
    if (number !== index + 1) return `Envelope ${index + 1} is missing or out of order.`;
    const due = must(unopened.splice(draw(number, unopened.length), 1)[0]);
    if (cents !== due) {
      return `Envelope ${number} held ${formatCredits(cents)}, but the shuffle gives ${formatCredits(due)}.`;
    }
  }
  return null;
}
