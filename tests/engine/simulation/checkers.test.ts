/** Each checker must notice when a true record of an event is changed to show a fault. */
import { expect, test } from 'vitest';
import { bountyOf } from '../../../engine/event/bounty';
import { RULES } from '../tournament/test-event';
import { CHECKERS, firstFault } from './checkers/check';
import { eventOf } from './checkers/room';
import { playEvent } from './driver/play-event';
import { seedFor, type Scenario } from './driver/scenario';
import { FORMAT_FORGERIES, FORMAT_TRACES } from './format-forgeries';
import { GAME_FORGERIES } from './game-forgeries';
import type { Line, Trace } from './trace';

const SCENARIO: Partial<Scenario> = {
  starters: 30,
  lateEntries: 7,
  reEntries: 0,
  habits: ['bot', 'steady', 'slow'],
  ticksPerCommand: 1e9,
  ticksPerCrash: 100,
  rules: {
    ...RULES,
    allowChops: false,
    seatsPerTable: 4,
    startingStack: 1000,
    structure: {
      levels: [{ level: 1, small: 25, big: 50, ante: 0, duration: 1 }],
      anteKind: 'each',
    },
    buyInCents: 1000,
    feeCents: 0,
    guaranteeCents: 0,
    prizes: { kind: 'share-paid', percent: 25 },
    lateRegistrationMs: 90_000,
    actionMs: 4000,
    timeBankMs: 0,
    disconnectMs: 0,
    hourlyBreakMinute: null,
    removeNoShows: false,
  },
};

/** Several, since one event may happen to skip what a forgery needs, such as the bubble. */
const TRACES = [1, 2, 3, 4, 5, 6].map((seed) =>
  JSON.stringify(playEvent(seed, { ...SCENARIO, shuffle: seed === 1 ? seedFor(seed) : null })),
);

/** Short events in which the players bargain. */
const DEAL_SCENARIO = {
  ...SCENARIO,
  starters: 4,
  lateEntries: 0,
  habits: ['steady'] as const,
  rules: { ...SCENARIO.rules, allowChops: true, lateRegistrationMs: 0 },
};
const DEAL_TRACES = [1, 2, 3, 4, 5, 6].map((seed) =>
  JSON.stringify(playEvent(seed, DEAL_SCENARIO)),
);

/** Short events with progressive bounties, rebuys and an add-on. */
const EXTRAS_SCENARIO = {
  ...SCENARIO,
  starters: 8,
  lateEntries: 0,
  habits: ['bot', 'wild'] as const,
  rules: {
    ...SCENARIO.rules,
    bounty: bountyOf(501, { progressiveBounty: true }),
    rebuys: {
      ...{ rebuySeconds: 90, maxRebuys: 2, rebuyCents: 700, rebuyChips: 900, rebuyThreshold: 500 },
      ...{ addOnCents: 300, addOnChips: 1500, addOnSeconds: 10 },
    },
  },
};
const EXTRAS_TRACES = [1, 2, 3].map((seed) => JSON.stringify(playEvent(seed, EXTRAS_SCENARIO)));

function tracesFor(checker: string): string[] {
  if (checker in FORMAT_TRACES) return FORMAT_TRACES[checker];
  if (/^(bounties|rebuy)/.test(checker)) return EXTRAS_TRACES;
  return checker.startsWith('deal') ? DEAL_TRACES : TRACES;
}

/** A copy of the trace, with ways to find its parts. */
function forgery(json = TRACES[0]) {
  const trace: Trace = JSON.parse(json);
  const { lines, rules } = trace;
  const all = (type: Parameters<typeof eventOf>[1]) => lines.filter((line) => eventOf(line, type));
  const event = (type: Parameters<typeof eventOf>[1]) => eventOf(all(type)[0], type);
  const first = (kind: Line['kind']) => lines.find((line) => line.kind === kind);
  const drop = (line: Line) => lines.splice(lines.indexOf(line), 1);
  const putAfter = (other: Line, line: Line) => lines.splice(lines.indexOf(other) + 1, 0, line);
  const hush = (line: Line) => Object.assign(line, { event: { type: 'resumed' } });
  const dealsAt = (table: number) => all('hand-started').filter((line) => line.table === table);
  const balancing = all('moved').findLast((line) => line.event.reason === 'balance');
  const positionsBeforeBalancing = (table: number) =>
    dealsAt(table).findLast((line) => lines.indexOf(line) < lines.indexOf(balancing)).event.setup
      .positions;
  const results = lines.at(-1).entries.sort((a, b) => a.place - b.place);
  return {
    trace,
    lines,
    rules,
    all,
    event,
    first,
    drop,
    putAfter,
    hush,
    dealsAt,
    balancing,
    positionsBeforeBalancing,
    results,
    debts: (kind: string) => lines.filter((line) => line.debt?.kind === kind),
    commands: (type: string) => lines.filter((line) => line.step?.command?.type === type),
  };
}

type Forge = (parts: ReturnType<typeof forgery>) => unknown;

const FORGERIES: [keyof typeof CHECKERS, string, Forge][] = [
  ['chips', 'a hand made or lost chips', (f) => f.event('awarded').awards[0].winners[0].chips++],
  ['chips', 'dealt in with other chips', (f) => f.event('hand-started').setup.players[0].stack++],
  ['chips', 'stored chips are not issued less removed', (f) => f.results[0].stack--],
  [
    'seats',
    'two players in one seat',
    (f) => f.putAfter(f.all('sat-down')[0], f.all('sat-down')[0]),
  ],
  ['seats', 'an entry was not seated', (f) => f.drop(f.all('sat-down')[0])],
  [
    'seats',
    'left in mid-hand',
    (f) =>
      f.putAfter(f.dealsAt(1)[0], {
        ...f.dealsAt(1)[0],
        event: { type: 'stood-up', seat: f.dealsAt(1)[0].event.setup.positions.bigBlind },
      }),
  ],
  [
    'blinds',
    'two big blinds running',
    (f) => (f.dealsAt(0)[1].event.setup.positions = f.dealsAt(0)[0].event.setup.positions),
  ],
  [
    'blinds',
    'a big blind was skipped',
    (f) => (f.dealsAt(0)[1].event.setup.positions = f.dealsAt(0)[2].event.setup.positions),
  ],
  ['tables', 'too many tables', (f) => (f.rules.seatsPerTable = 5)],
  [
    'moves',
    'a table broke too soon',
    (f) => f.putAfter(f.all('started')[0], f.all('table-broken')[0]),
  ],
  [
    'moves',
    'not the seat that posts soonest',
    (f) => {
      f.positionsBeforeBalancing(f.balancing.event.to).bigBlind = f.balancing.event.seat;
    },
  ],
  [
    'moves',
    'not the next big blind moved',
    (f) => {
      f.positionsBeforeBalancing(f.balancing.event.from).bigBlind =
        f.lines[f.lines.indexOf(f.balancing) - 2].event.seat;
    },
  ],
  [
    'handForHand',
    'in the middle of a round',
    (f) => (f.rules.prizes = { kind: 'share-paid', percent: 60 }),
  ],
  ['finalTable', 'the final table is early or late', (f) => (f.rules.seatsPerTable = 8)],
  ['finalTable', 'a seat was not redrawn', (f) => f.hush(f.all('moved').at(-1))],
  ['registration', 'registration closed too soon', (f) => (f.rules.lateRegistrationMs *= 2)],
  ['registration', 'registration is overdue', (f) => (f.rules.lateRegistrationMs /= 2)],
  ['registration', 'open into the money', (f) => (f.rules.prizes.percent = 100)],
  ['places', 'is placed 3, not 2', (f) => f.results[1].place++],
  ['prizes', 'a debt was recorded twice', (f) => f.putAfter(f.first('debt'), f.first('debt'))],
  ['prizes', 'is owed the wrong sum', (f) => f.drop(f.first('debt'))],
  ['prizes', 'prizes do not sum to the pool', (f) => f.rules.buyInCents++],
  ['prizes', 'the wrong prize', (f) => f.lines.at(-1).prizesCents.reverse()],
  ['bounties', 'the wrong bounties were paid', (f) => f.debts('bounty')[0].debt.cents++],
  ['bounties', 'the wrong bounties were paid', (f) => f.drop(f.debts('own-bounty')[0])],
  ['bounties', 'the wrong bounties were paid', (f) => (f.rules.bounty = bountyOf(501))],
  [
    'bounties',
    'shows the wrong bounty',
    (f) => f.first('view').snapshot.occupants[0].bountyCents++,
  ],
  ['rebuys', 'the wrong number of chips', (f) => f.event('chips-added').chips++],
  ['rebuys', 'against the terms', (f) => (f.rules.rebuys.maxRebuys = 0)],
  ['rebuys', 'refunded for no reason', (f) => (f.rules.rebuys.rebuyThreshold = 1e6)],
  ['rebuys', 'against the terms', (f) => f.debts('purchase-refund').forEach(f.drop)],
  ['rebuyWaits', 'one who may not rebuy', (f) => (f.rules.rebuys.maxRebuys = 0)],
  [
    'rebuyWaits',
    'not offered a rebuy',
    (f) => (f.rules.rebuys = { rebuySeconds: 1e6, maxRebuys: 9 }),
  ],
  ['rebuyPeriod', 'opened too soon', (f) => (f.rules.rebuys.rebuySeconds *= 2)],
  ['rebuyPeriod', 'the add-on is overdue', (f) => (f.rules.rebuys.rebuySeconds /= 2)],
  ['rebuyPeriod', 'did not get its break', (f) => f.rules.rebuys.addOnSeconds++],
  ['rebuyPeriod', 'rebuys are overdue', (f) => f.hush(f.all('rebuys-closed')[0])],
  ['dealTalks', 'where none is allowed', (f) => (f.rules.allowChops = false)],
  ['dealTalks', 'before everybody had asked', (f) => f.commands('chop-ask').forEach(f.drop)],
  ['dealTalks', 'lacks somebody’s consent', (f) => f.commands('chop-accept').forEach(f.drop)],
  [
    'dealTalks',
    'other terms were agreed',
    (f) => f.all('chop-agreed').forEach(({ event }) => event.playForCents++),
  ],
  [
    'dealTalks',
    'the feed says why',
    (f) => f.all('chop-failed').forEach(({ event }) => (event.by = 'player 1')),
  ],
  ['dealTalks', 'ended for no reason', (f) => f.commands('chop-refuse').forEach(f.drop)],
  ['dealTalks', 'dealt when talks were due', (f) => f.all('chop-failed').forEach(f.hush)],
  [
    'dealFigures',
    'made on other stacks',
    (f) => f.all('chop-agreed').forEach(({ event }) => event.shares[0].stack++),
  ],
  [
    'dealFigures',
    'not what the method gives',
    (f) =>
      f
        .all('chop-agreed')
        .forEach(({ event: { shares } }) => ((shares[0].cents += 3), (shares[1].cents -= 3))),
  ],
  ['dealFigures', 'a share was not paid', (f) => f.results[1].prizeCents--],
  ['feed', 'a move is not in the feed', (f) => f.hush(f.balancing)],
  ['feed', 'a bust-out is not in the feed', (f) => f.hush(f.all('bust-out')[0])],
  ['feed', 'a bust-out has the wrong place', (f) => f.event('bust-out').place++],
  ['feed', 'a level is not in the feed', (f) => f.hush(f.all('level')[1])],
  ['feed', 'the bubble is not in the feed', (f) => f.all('bubble').forEach(f.hush)],
  ['feed', 'the final table is not in the feed', (f) => f.hush(f.all('final-table')[0])],
  ['levels', 'a level ended early', (f) => (f.rules.structure.levels[0].duration = 2)],
  ['levels', 'a level ran over', (f) => (f.rules.structure.levels[0].duration = 0.5)],
  [
    'levels',
    'dealt in a pause or a break',
    (f) => f.rules.structure.levels.push({ break: true, duration: 1 }),
  ],
  ['turns', 'timed out before the action clock ended', (f) => (f.rules.actionMs *= 2)],
  [
    'following',
    'the events do not give the snapshot',
    (f) => f.first('view').followed.occupants.pop(),
  ],
  ['restoring', 'the event came back changed', (f) => f.first('restored').after.entries.pop()],
  [
    'shuffle',
    'does not follow from the secret',
    (f) => f.first('shuffle').seed.contributions.pop(),
  ],
  ['shuffle', 'not what the table saw', (f) => (f.first('recorded').hand.seats[0].dealt = '')],
  ['shuffle', 'a hand is not in the record', (f) => f.drop(f.first('recorded'))],
  ['shuffle', 'skipped or used again', (f) => f.event('hand-started').hand++],
  ['secrets', 'was leaked', (f) => (f.event('hand-started').deck = f.first('deck').deck)],
  ['secrets', 'was leaked', (f) => (f.lines.find((line) => line.snapshot?.own).viewer = null)],
  ...FORMAT_FORGERIES,
];

test('the true records pass', () => {
  for (const json of [
    ...TRACES,
    ...DEAL_TRACES,
    ...EXTRAS_TRACES,
    ...Object.values(FORMAT_TRACES).flat(),
  ])
    expect(firstFault(forgery(json).trace)).toBeNull();
});

test('an event that does not end is a fault', () => {
  const { trace, lines } = forgery();
  lines.length = 1000;
  expect(firstFault(trace)).toBe('the event did not end');
});

test.each(FORGERIES)('%s notices: %s', (checker, fault, forge) => {
  const noticed = tracesFor(checker).some((json) => {
    const parts = forgery(json);
    forge(parts);
    return firstFault(parts.trace, [CHECKERS[checker]])?.includes(fault);
  });
  expect(noticed).toBe(true);
});

test('no checker is left without a forgery', () => {
  const forged = [...FORGERIES, ...GAME_FORGERIES].map(([checker]) => checker);
  expect(new Set(forged)).toEqual(new Set(Object.keys(CHECKERS)));
});
