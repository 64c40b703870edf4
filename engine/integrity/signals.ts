/**
 * Whether two players treat each other unlike everybody else. Each signal is a likelihood ratio:
 * how much likelier the counts are if the two collude than if each plays as they do against others.
 * While that model of honest play holds, a ratio of K comes to an honest pair less than once in K.
 */

import { sumOf } from '../prizes/apportion';
import { BET_CHANCES, EVERYBODY, GIFTS, Tallies, type Count, type Tally } from './tally';
import type { SignalKind } from './terms';

/** Dumping needs more, because a few big pots on one bad night are far from independent. */
const SIGNAL_ODDS: Record<SignalKind, number> = { dumping: 100, 'soft-play': 20 };

/** No signal rests on fewer hands than these. */
export const LEAST_EVIDENCE: Record<SignalKind, number> = { dumping: 2, 'soft-play': 3 };

/** What is tried: the share of their shared hands in which one dumps, and of bets held back. */
const DUMPING_RATES = [0.005, 0.015, 0.04];
const HELD_BACK = [0.6, 0.8, 0.95];

/** A player's own rate counts for half once it rests on this many chances, or shared hands. */
const PRIOR_CHANCES = 10;
const PRIOR_HANDS = 1000;

export interface Signal {
  kind: SignalKind;
  /** In dumping, the one who lost the chips. Soft play is of both. */
  playerId: string;
  otherId: string;
  odds: number;
  /** Shared hands, or for soft play the chances to bet a strong hand. */
  chances: number;
  /** Large pots given away, or strong hands not bet. */
  seen: number;
  /** How many their play against others would lead one to expect. */
  expected: number;
}

export function signalsBetween(tallies: Tallies, a: string, b: string): Signal[] {
  return [dumping(tallies, a, b), dumping(tallies, b, a), softPlay(tallies, a, b)].filter(
    ({ kind, odds, seen }) => odds >= SIGNAL_ODDS[kind] && seen >= LEAST_EVIDENCE[kind],
  );
}

/**
 * How often `what` happens in `among`, apart from this pair: by the player, against the opponent,
 * and in the whole club. The first two lean on the club's rate while they rest on little.
 */
function usualRates(
  tallies: Tallies,
  [playerId, otherId]: [string, string],
  [what, among]: [Count, Count],
  prior: number,
): { byPlayer: number; againstOther: number; club: number } {
  const pair = tallies.of(playerId, otherId);
  const rate = (total: Tally, leanOn: number, weight: number): number =>
    ((total[what] ?? 0) - (pair[what] ?? 0) + leanOn * weight) /
    ((total[among] ?? 0) - (pair[among] ?? 0) + weight);
  const club = rate(tallies.of(EVERYBODY, EVERYBODY), 0.5, 2);
  return {
    byPlayer: rate(tallies.of(playerId, EVERYBODY), club, prior),
    againstOther: rate(tallies.of(EVERYBODY, otherId), club, prior),
    club,
  };
}

function dumping(tallies: Tallies, playerId: string, otherId: string): Signal {
  const tally = tallies.of(playerId, otherId);
  const chances = tally.shared ?? 0;
  const ways = GIFTS.map((gift) => {
    const usual = usualRates(tallies, [playerId, otherId], [gift, 'shared'], PRIOR_HANDS);
    return { seen: tally[gift] ?? 0, rate: (usual.byPlayer * usual.againstOther) / usual.club };
  });
  // One who dumps may keep to one way, or use them all.
  const logs = [...ways.map((way) => [way]), ways].flatMap((used) =>
    DUMPING_RATES.map(
      (more) =>
        sumOf(used.map(({ seen, rate }) => seen * Math.log(1 + more / used.length / rate))) -
        more * chances,
    ),
  );
  return {
    kind: 'dumping',
    playerId,
    otherId,
    odds: meanOdds(logs),
    chances,
    seen: sumOf(ways.map(({ seen }) => seen)),
    expected: chances * sumOf(ways.map(({ rate }) => rate)),
  };
}

function softPlay(tallies: Tallies, a: string, b: string): Signal {
  const sides: [string, string][] = [
    [a, b],
    [b, a],
  ];
  const spots = sides.flatMap((pair) =>
    BET_CHANCES.map((chance) => {
      const { [chance]: chances = 0, [`${chance}-passed` as const]: passed = 0 } = tallies.of(
        ...pair,
      );
      const usual = usualRates(tallies, pair, [`${chance}-passed`, chance], PRIOR_CHANCES);
      const odds = (oddsOf(usual.byPlayer) * oddsOf(usual.againstOther)) / oddsOf(usual.club);
      return { chance, chances, passed, rate: odds / (1 + odds) };
    }),
  );
  // Some partners hold back only once everybody else has folded.
  const alone = spots.filter(({ chance }) => chance.endsWith('alone'));
  const logs = [spots, alone].flatMap((among) =>
    HELD_BACK.map((held) =>
      sumOf(
        among.map(
          ({ chances, passed, rate }) =>
            passed * Math.log(1 - held + held / rate) + (chances - passed) * Math.log(1 - held),
        ),
      ),
    ),
  );
  const strong = spots.filter(({ chance }) => chance.includes('strong'));
  return {
    kind: 'soft-play',
    playerId: a,
    otherId: b,
    odds: meanOdds(logs),
    chances: sumOf(strong.map(({ chances }) => chances)),
    seen: sumOf(strong.map(({ passed }) => passed)),
    expected: sumOf(strong.map(({ chances, rate }) => chances * rate)),
  };
}

function oddsOf(rate: number): number {
  return rate / (1 - rate);
}

/** Capped, so that it stays a number that JSON can hold. */
function meanOdds(logs: number[]): number {
  return sumOf(logs.map((log) => Math.exp(Math.min(log, 200)))) / logs.length;
}
