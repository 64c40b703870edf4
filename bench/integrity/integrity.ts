/** Plants cheats in simulated seasons, and counts whom the room's signals point at. */

import { seededRandom } from '../../engine/cards/seeded-random';
import { observeHand } from '../../engine/integrity/observe';
import { signalsBetween } from '../../engine/integrity/signals';
import { Tallies } from '../../engine/integrity/tally';
import { readFlags, wholeFlag } from '../flags';
import { makeClub } from './members';
import { playSeason } from './season';

const MEMBERS = 60;
const PAIRS_OF_EACH = 3;

export interface Trial {
  seasons: number;
  events: number;
  seed: number;
}

export function run(args: string[]): void {
  const { json, ...trial } = readFlags(args, {
    seasons: wholeFlag(1, 1000, 10),
    events: wholeFlag(1, 200, 40),
    seed: wholeFlag(0, 2 ** 31, 1),
  });
  console.log(JSON.stringify(measure(trial), null, json ? 0 : 2));
}

export function measure({ seasons, events, seed }: Trial): Record<string, string | number> {
  const found = { dumping: 0, 'soft-play': 0 };
  const honest = { pairs: 0, flagged: 0 };
  let [hands, sharedByCheats] = [0, 0];

  for (let season = 0; season < seasons; season++) {
    const random = seededRandom(seed + season);
    const { members, planted } = makeClub(MEMBERS, PAIRS_OF_EACH, random);
    const pairs = new Tallies();
    for (const hand of playSeason(members, events, random)) {
      hands++;
      for (const observation of observeHand(hand)) pairs.add(observation);
    }
    const tallies = new Tallies();
    for (const pair of pairs.list()) tallies.addWithTotals(pair);

    for (const [index, { id: a }] of members.entries()) {
      for (const { id: b } of members.slice(index + 1)) {
        const kinds = signalsBetween(tallies, a, b).map(({ kind }) => kind);
        const cheats = planted.find(({ ids }) => ids.includes(a) && ids.includes(b));
        if (cheats) {
          sharedByCheats += tallies.of(a, b).shared ?? 0;
          if (kinds.includes(cheats.kind)) found[cheats.kind]++;
        } else if (tallies.of(a, b).shared) {
          honest.pairs++;
          if (kinds.length > 0) honest.flagged++;
        }
      }
    }
  }

  const ofEach = seasons * PAIRS_OF_EACH;
  const share = (part: number, whole: number): number => Number((part / whole).toFixed(4));
  return {
    note: 'The cheats are simulated, and so are the honest members. Real ones may be harder to tell apart.',
    members: MEMBERS,
    seasons,
    events_per_season: events,
    hands,
    planted_pairs: 2 * ofEach,
    hands_shared_by_a_planted_pair: Math.round(sharedByCheats / (2 * ofEach)),
    dumping_found: found.dumping,
    soft_play_found: found['soft-play'],
    found_share: share(found.dumping + found['soft-play'], 2 * ofEach),
    honest_pairs: honest.pairs,
    honest_flagged: honest.flagged,
    honest_flagged_share: share(honest.flagged, honest.pairs),
  };
}
