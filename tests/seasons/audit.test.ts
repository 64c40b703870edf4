import { beforeAll, expect, test } from 'vitest';
import { unregister } from '../../club/entries/register';
import { closeSeason } from '../../club/seasons/close';
import { importResults } from '../../club/seasons/imports';
import { SEASON_CHECKS } from '../../db/audit/seasons';
import { ok } from '../db/club';
import { checksFailedAfter } from '../db/damage';
import { useLeague } from './league';

const { club, season } = useLeague();

beforeAll(async () => {
  const [ann, bob, cyd, dee] = await club.members(4);
  const finalId = await club.event({ name: 'final' });
  const closed = await season({ formula: 'square-root', bestOf: 1, ticketPlaces: 2, finalId });
  await closed.play([ann, [bob, cyd], dee], { name: 'archived' });
  await closed.play([dee, ann]);
  ok(await closed.adjust(bob, 125));
  ok(await closeSeason(club, closed.by));
  ok(await unregister(club, { tournamentId: finalId, userId: ann }));
  const open = await season();
  await open.play([ann, bob], { name: 'open' });
  const results = [{ name: 'Guest', place: 1, knockouts: 0, givenPoints: null }];
  ok(
    await importResults(club, open.by, [
      { name: 'Week 1', day: null, entries: 5, multiplier: 1, results },
    ]),
  );
});

const results = (set: string) => `update private.season_results set ${set}`;
const standings = (set: string) => `update private.season_standings set ${set}`;

const DAMAGE: [check: keyof typeof SEASON_CHECKS, what: string, sql: string][] = [
  [
    'season-scores-its-events',
    'an event missed',
    'delete from private.season_results where tournament_id = @open',
  ],
  ['season-scores-its-events', 'a wrong place', results('place = 1')],
  [
    'season-scores-its-events',
    'an event out of season',
    'update tournaments set starts_at = now() where id = @open',
  ],
  [
    'season-points-follow-formula',
    'a hundredth more',
    `${results('place_points = place_points + 1')} where tournament_id = @archived`,
  ],
  ['season-points-follow-formula', 'a knockout from nowhere', results('knockouts = 1')],
  [
    'season-uses-the-multiplier',
    'one that was not applied',
    'update tournaments set points_multiplier = 2 where id = @open',
  ],
  [
    'season-scores-its-imports',
    'a night missed',
    'delete from private.season_results where night_id is not null',
  ],
  ['season-scores-its-imports', 'another place', 'update private.imported_entries set place = 2'],
  ['season-totals-add-up', 'a raised total', standings('points = points + 1')],
  ['season-totals-add-up', 'a lost adjustment', 'delete from private.season_adjustments'],
  ['season-totals-add-up', 'a lost player', 'delete from private.season_standings where place = 4'],
  [
    'season-archive-is-in-order',
    'swapped places',
    `${standings('place = 3 - place')} where place < 3`,
  ],
  ['season-winner-has-one-ticket', 'a ticket for a loser', standings('qualified = false')],
  ['season-winner-has-one-ticket', 'a lost ticket', "delete from tickets where status = 'held'"],
  [
    'season-ticket-is-for-its-final',
    'spent elsewhere',
    "update ledger_transfers set tournament_id = @open where kind = 'entry'",
  ],
  [
    'season-ticket-is-for-its-final',
    'held for ever',
    'update tournaments set settled_at = now() where id = @final',
  ],
];

test.each(DAMAGE)('%s: %s', async (check, _, sql) => {
  expect(await checksFailedAfter(club.db, sql)).toContain(check);
});

test('every check of seasons has found some damage', () => {
  expect(new Set(DAMAGE.map(([check]) => check))).toEqual(new Set(Object.keys(SEASON_CHECKS)));
});
