/** Events of each format, and ways to falsify their records. */

import type { Rules } from '../../../engine/event/rules';
import { RULES } from '../tournament/test-event';
import { playEvent } from './driver/play-event';
import { seedFor } from './driver/scenario';

const PLAIN = {
  starters: 13,
  lateEntries: 0,
  reEntries: 0,
  habits: ['bot', 'wild'] as const,
  ticksPerCommand: 1e9,
  ticksPerCrash: 1e9,
  mayCancel: false,
};

function traces(seeds: number[], rules: Partial<Rules>): string[] {
  const all = { ...RULES, startingStack: 1000, actionMs: 4000, allowChops: false, ...rules };
  const levels = [10, 50, 200].map((small, index) => ({
    level: index + 1,
    small,
    big: 2 * small,
    ante: 0,
    duration: 0.5,
  }));
  return seeds.map((seed) =>
    JSON.stringify(
      playEvent(seed, {
        ...PLAIN,
        rules: { ...all, structure: { levels, anteKind: 'each' } },
        shuffle: seedFor(seed),
      }),
    ),
  );
}

const shootout = { kind: 'shootout', breakMs: 10_000 } as const;

export const FORMAT_TRACES: Record<string, string[]> = {
  shootout: [
    ...traces([1], { format: shootout, seatsPerTable: 2 }),
    ...traces([2], { format: shootout, seatsPerTable: 4 }),
  ],
  flights: traces([1, 2], { format: { kind: 'flights', lastLevel: 1, startsAt: [0, 0, 0, 0] } }),
  envelopes: traces([1], { bounty: { kind: 'mystery', cents: 500, players: 8 } }),
};

const swapPlayers = (a, b) =>
  ([a.event.occupant, b.event.occupant] = [
    { ...b.event.occupant, seat: a.event.occupant.seat },
    { ...a.event.occupant, seat: b.event.occupant.seat },
  ]);
const seatedBefore = (f, line) =>
  f.all('sat-down').filter((each) => f.lines.indexOf(each) < f.lines.indexOf(line));

export const FORMAT_FORGERIES = [
  ['shootout', 'the wrong number of tables', (f) => f.event('started').tables++],
  [
    'shootout',
    'the byes are not the top seeds’',
    (f) => f.first('step').entrants.forEach((entrant) => (entrant.seasonPlace = entrant.order)),
  ],
  [
    'shootout',
    'the wrong winner',
    (f) => (f.event('table-won').player = f.event('bust-out').player),
  ],
  ['shootout', 'a round’s losers do not tie', (f) => f.event('bust-out').place++],
  [
    'shootout',
    'a winner left their line of the bracket',
    (f) => {
      const seated = seatedBefore(f, f.all('round-drawn')[0]);
      swapPlayers(seated.at(-1), seated.at(-3));
    },
  ],
  ['shootout', 'the break between rounds was cut short', (f) => (f.rules.format.breakMs *= 2)],
  ['shootout', 'dealt between rounds', (f) => f.hush(f.all('stage-started')[0])],
  ['shootout', 'a shootout moved somebody', (f) => (f.event('level').type = 'table-broken')],
  [
    'flights',
    'seated in another flight',
    (f) => f.first('step').entrants.forEach((entrant) => (entrant.flight = 2)),
  ],
  ['flights', 'a flight began short', (f) => (f.rules.minPlayers = 99)],
  [
    'flights',
    'not the largest stack went forward',
    (f) => f.event('stack-given-up') && f.event('stack-given-up').chips++,
  ],
  [
    'flights',
    'a day began without some of its players',
    (f) => f.all('stage-started').at(-1).event.players--,
  ],
  [
    'flights',
    'a flight paid a prize',
    (f) => f.putAfter(f.all('flight-ended')[0], f.debts('prize')[0]),
  ],
  ['envelopes', 'came out too soon', (f) => (f.rules.bounty.players = 2)],
  ['envelopes', 'the envelopes are late', (f) => (f.rules.bounty.players = 13)],
  ['envelopes', 'not one envelope for each player', (f) => f.event('envelopes-out').count++],
  ['envelopes', 'the envelopes are not their pool', (f) => f.rules.bounty.cents++],
  ['envelopes', 'the wrong envelopes were paid', (f) => f.debts('bounty')[0].debt.cents++],
  [
    'envelopes',
    'do not follow from the secret',
    (f) => f.first('shuffle').seed.contributions.pop(),
  ],
  [
    'envelopes',
    'a knockout opened no envelope',
    (f) => {
      f.hush(f.all('envelope-opened')[0]);
      f.drop(f.debts('bounty')[0]);
    },
  ],
];
