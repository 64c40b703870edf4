import type { Random } from '../../../../engine/cards/random';
import type { Rules } from '../../../../engine/event/rules';
import type { PrizePlan } from '../../../../engine/prizes/plan';
import type { Stage, Structure } from '../../../../engine/structures/structure';
import { applyFloorCommand } from '../../../../engine/tournament/floor/apply';
import { sha256, type DocSeed } from '../../../shuffle/from-the-doc';
import { RULES } from '../../tournament/test-event';
import { gamesFor } from './games';

export const HABITS = ['bot', 'steady', 'wild', 'slow', 'flaky', 'no-show', 'away'] as const;
export type Habit = (typeof HABITS)[number];

export interface Scenario {
  rules: Rules;
  starters: number;
  lateEntries: number;
  reEntries: number;
  /** Each player's habit is drawn from this list. */
  habits: readonly Habit[];
  /** How many ticks, on average, between an admin's commands and between crashes. */
  ticksPerCommand: number;
  ticksPerCrash: number;
  mayCancel: boolean;
  /** For a test that wants to watch the floor's commands. */
  applyCommand?: typeof applyFloorCommand;
  /** Null for the ordinary shuffle. */
  shuffle: DocSeed | null;
}

const BUY_IN_CENTS = 1003;

const CROWDS: (readonly Habit[])[] = [
  HABITS,
  HABITS,
  ['bot'],
  ['bot', 'steady', 'wild'],
  ['wild'],
  ['wild', 'no-show', 'no-show'],
  ['away'],
];

/** Seeds in a row go through every table size, and every awkward field at each size. */
export function scenarioFor(seed: number, random: Random): Scenario {
  const oneOf = <T>(...choices: T[]): T => choices[random.below(choices.length)];
  const seats = 2 + (seed % 9);
  const fields = [
    2,
    3,
    seats,
    seats + 1,
    2 * seats + 1,
    4 + random.below(40),
    5 + random.below(75),
  ];
  const shape = Math.floor(seed / 9) % (fields.length + 1);
  const startsOnTheBubble = shape === fields.length;
  const starters = startsOnTheBubble ? 3 + random.below(3 * seats) : fields[shape];
  const late = !startsOnTheBubble && random.below(3) > 0;

  const seatsFor = (winners: number): PrizePlan => ({
    kind: 'seats',
    seatCostCents: Math.floor((starters * BUY_IN_CENTS) / winners),
  });
  const prizes = startsOnTheBubble
    ? oneOf(seatsFor(starters - 1), percentagesFor(starters - 1))
    : oneOf<PrizePlan>(
        { kind: 'standard' },
        { kind: 'standard' },
        { kind: 'winner-takes-all' },
        { kind: 'share-paid', percent: oneOf(25, 50) },
        percentagesFor(2 + random.below(12)),
        seatsFor(1 + random.below(starters)),
        { kind: 'seats', seatCostCents: BUY_IN_CENTS * oneOf(2, 3, 10) },
      );
  const freeroll = !startsOnTheBubble && random.below(10) === 0;

  return {
    rules: {
      ...RULES,
      ...gamesFor(seed),
      seatsPerTable: seats,
      startingStack: oneOf(60, 500, 1000, 2500),
      structure: structureFor(random),
      buyInCents: freeroll ? 0 : BUY_IN_CENTS,
      feeCents: freeroll ? 0 : oneOf(0, 100),
      guaranteeCents: startsOnTheBubble ? 0 : oneOf(0, 0, 10_000, 50_001),
      prizes,
      allowChops: seed % 2 === 1,
      lateRegistrationMs: late ? oneOf(20, 90, 240, 3000) * 1000 : 0,
      actionMs: 4000,
      timeBankMs: oneOf(0, 5000),
      disconnectMs: oneOf(0, 7000),
      hourlyBreakMinute: oneOf(null, null, 2, 5),
      removeNoShows: random.below(2) === 0,
    },
    starters,
    lateEntries: late ? random.below(2 * seats) : 0,
    reEntries: late ? random.below(3) : 0,
    habits: oneOf(...CROWDS),
    ticksPerCommand: oneOf(25, 150, 1e9),
    ticksPerCrash: oneOf(15, 100),
    mayCancel: random.below(3) === 0,
    shuffle: seed % 5 === 0 ? seedFor(seed) : null,
  };
}

export function seedFor(seed: number): DocSeed {
  const contributions = ['a', 'b', 'c'].map((player) => ({ player, value: sha256(player + seed) }));
  return { eventId: `event-${seed}`, secret: sha256(String(seed)), contributions };
}

function percentagesFor(places: number): PrizePlan {
  const lower = Array.from({ length: places - 1 }, (_, index) => 10 * (places - index));
  const first = lower.reduce((left, share) => left - share, 10_000);
  return { kind: 'percentages', basisPoints: [first, ...lower] };
}

/** Short, so that many events play on past its last level. */
function structureFor(random: Random): Structure {
  const anteKind = random.below(2) === 0 ? 'each' : 'big-blind';
  const levels = [10, 25, 50, 100].flatMap((small, index): Stage[] => {
    const ante = index === 0 ? 0 : anteKind === 'each' ? Math.ceil(small / 4) : 2 * small;
    const level = { level: index + 1, small, big: 2 * small, ante, duration: 1 };
    return random.below(4) === 0 ? [level, { break: true, duration: 0.25 }] : [level];
  });
  return { levels, anteKind };
}
