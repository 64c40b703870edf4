import { z } from 'zod';
import { BOT_LEVELS, BOT_STYLES } from '../../engine/bots/persona';
import { GAMES } from '../../engine/event/kinds';
import { readFlags, wholeFlag } from '../flags';
import { printReport } from '../report';
import { intervalOf } from './interval';
import { playRound, type Match } from './match';
import { STRATEGIES } from './strategies';

const NAMES = Object.keys(STRATEGIES) as (keyof typeof STRATEGIES)[];
const TABLES = [2, 6].flatMap((seats) => [25, 60].map((depth) => ({ seats, depth })));

/** About as long as a player sits with the same opponents in a tournament. */
const SITTING_HANDS = 150;
/** Fixed beforehand, since stopping when a bound looks good would make it a false one. */
const ROUNDS = { headsUp: 8, sixHanded: 5 };
/** The edge over a bot that plays its cards is far smaller, and takes more hands to show. */
const ROUNDS_WITH_HOUSE_BOT = { headsUp: 70, sixHanded: 100 };

export function run(args: string[]): void {
  const flags = readFlags(args, {
    level: z.enum(BOT_LEVELS).default('hard'),
    style: z.enum(BOT_STYLES).default('balanced'),
    game: z.enum(GAMES).default('holdem'),
    against: z.enum(NAMES).optional(),
    times: wholeFlag(1, 100, 1),
    seed: wholeFlag(0, 2000, 1),
  });
  const { level, style, game, seed } = flags;
  const timesMs: number[] = [];
  const timed: Match['timed'] = (decision) => {
    const began = performance.now();
    const action = decision();
    timesMs.push(performance.now() - began);
    return action;
  };

  const matches = NAMES.flatMap((name, index) => {
    if (flags.against && flags.against !== name) return [];
    return TABLES.map(({ seats, depth }, table) => {
      const strategy = STRATEGIES[name];
      const match = { persona: { level, style }, strategy, game, seats, depth, timed };
      const { headsUp, sixHanded } = name === 'house_bot' ? ROUNDS_WITH_HOUSE_BOT : ROUNDS;
      const rounds = (seats === 2 ? headsUp : sixHanded) * flags.times;
      const first = (seed * 64 + index * TABLES.length + table) * 2 ** 14;
      const { mean, margin } = intervalOf(
        Array.from({ length: rounds }, (_, round) =>
          playRound({ ...match, hands: SITTING_HANDS }, first + round),
        ),
      );
      const hands = rounds * seats * SITTING_HANDS;
      return { against: name, seats, depth, hands, bb_per_100: mean, lower_bound: mean - margin };
    });
  });

  const sorted = Float64Array.from(timesMs).sort();
  const percentile = (share: number): number | undefined =>
    sorted[Math.floor(share * sorted.length)];
  printReport(
    {
      ...{ level, style, game, seed },
      worst_bb_per_100: Math.min(...matches.map((match) => match.lower_bound)),
      hands: matches.reduce((sum, { hands }) => sum + hands, 0),
      decision_ms: { median: percentile(0.5), p99: percentile(0.99) },
      matches,
    },
    flags.json,
  );
}
