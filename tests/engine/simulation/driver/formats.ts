import { seededRandom } from '../../../../engine/cards/seeded-random';
import type { Rules } from '../../../../engine/event/rules';

/** Seeds in a row go through every table size and field in this many. */
const CYCLE = 72;

/** Of five cycles, the fourth is shootouts and the fifth has flights. From the third, some bounties are a mystery. */
export function withFormat(seed: number, rules: Rules): Rules {
  const random = seededRandom(seed ^ 0xf0a7);
  const oneOf = <T>(...choices: T[]): T => choices[random.below(choices.length)];
  const cycle = Math.floor(seed / CYCLE);
  const satellite = rules.prizes.kind === 'seats';
  const staged = {
    ...rules,
    rebuys: null,
    removeNoShows: false,
    prizes: satellite ? ({ kind: 'standard' } as const) : rules.prizes,
  };
  const days = Array.from({ length: oneOf(3, 3, 4, 5) }, (_, day) => day * oneOf(0, 200_000));
  const formatted: Rules =
    cycle % 5 === 3
      ? { ...staged, format: { kind: 'shootout', breakMs: oneOf(0, 15_000) } }
      : cycle % 5 === 4
        ? {
            ...staged,
            minPlayers: oneOf(2, 2, 4),
            format: { kind: 'flights', lastLevel: oneOf(1, 2, 4, 6), startsAt: days },
          }
        : rules;
  const { bounty, prizes } = formatted;
  if (cycle < 2 || bounty.cents < 10 || prizes.kind === 'seats' || oneOf(true, false))
    return formatted;
  return {
    ...formatted,
    bounty: { kind: 'mystery', cents: bounty.cents, players: oneOf(null, null, 2, 6, 30) },
  };
}
