import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { addBots } from '../../club/entries/add-bots';
import { createTournament } from '../../club/tournaments/save';
import { findListing } from '../../db/tournaments/listing';
import { dayStarts } from '../../engine/event/day-starts';
import { HOUR_MS } from '../../engine/units';
import { ok, useClub } from './club';

const club = useClub();

const laterStarts = [1, 2].map((day) => ({ day, time: '20:00' }));
const FLIGHTS = { format: 'flights', flightLevels: 6, laterStarts };
const SHOOTOUT = { format: 'shootout' };
const REBUYS = { rebuySeconds: 600, maxRebuys: 1, rebuyChips: 1000 };
const LATE = { lateRegSeconds: 600 };
const MYSTERY = { mysteryBounty: true, bountyCents: 500 };

test.each([
  [{ ...SHOOTOUT, ...REBUYS }, 'rebuySeconds', 'A shootout has no rebuys'],
  [{ ...SHOOTOUT, type: 'SATELLITE' }, 'format', 'A satellite cannot be a shootout'],
  [{ ...SHOOTOUT, ...LATE, removeNoShows: true }, 'removeNoShows', 'A shootout moves nobody'],
  [
    { ...SHOOTOUT, ...LATE, seatsPerTable: 2, maxReEntries: 1 },
    'maxReEntries',
    'A bracket has no re-entry',
  ],
  [{ ...SHOOTOUT, seedSeasonId: randomUUID() }, 'seedSeasonId', 'Only a bracket is seeded'],
  [{ ...SHOOTOUT, seatsPerTable: 2, seedSeasonId: randomUUID() }, 'seedSeasonId', 'no such season'],
  [{ ...FLIGHTS, ...REBUYS }, 'rebuySeconds', 'Flights have no rebuys'],
  [{ ...FLIGHTS, type: 'SNG' }, 'format', 'it has no flights'],
  [{ ...FLIGHTS, laterStarts: laterStarts.slice(1) }, 'laterStarts', 'at least one more flight'],
  [{ ...FLIGHTS, flightLevels: 0 }, 'flightLevels', 'after which level'],
  [
    { ...FLIGHTS, laterStarts: [laterStarts[1], { day: 2, time: '20:10' }] },
    'laterStarts',
    'The final day would start before flight 2 has ended',
  ],
  [{ ...FLIGHTS, lateRegSeconds: 86_400 }, 'lateRegSeconds', 'must close before it stops'],
  [{ ...MYSTERY, progressiveBounty: true }, 'mysteryBounty', 'either progressive or a mystery'],
  [{ ...MYSTERY, type: 'SATELLITE' }, 'mysteryBounty', 'would leave the envelopes unopened'],
  [{ ...MYSTERY, bountyCents: 5 }, 'bountyCents', 'at least 0.10'],
])('%j is refused with its reason', async (settings, field, reason) => {
  const made = await createTournament(club, club.settings(settings));
  expect(made.problems[field]).toContain(reason);
});

test('later starts keep their time of day across a change of the clocks', () => {
  const starts = dayStarts(Date.parse('2027-03-27T20:00Z'), laterStarts, 'Europe/London');
  expect(starts.map((at) => new Date(at).toISOString().slice(0, 16))).toEqual([
    '2027-03-27T20:00',
    '2027-03-28T19:00',
    '2027-03-29T19:00',
  ]);
});

test('moving the start takes the later days along, a delay does not, and an entered flight stays', async () => {
  const three = [...laterStarts, { day: 3, time: '20:00' }];
  const id = await club.event({ ...FLIGHTS, laterStarts: three });
  const starts = async () =>
    (await findListing(club.db.sql, id)).days.map(({ startsAt }) => startsAt);
  const [first, ...later] = await starts();
  ok(await club.act(id, { intent: 'delay', minutes: 10 }));
  expect(await starts()).toEqual([first + 600_000, ...later]);
  expect(await club.act(id, { intent: 'delay', minutes: 48 * 60 })).toMatchObject({
    refusal: 'after-next-flight',
  });
  ok(await club.act(id, { intent: 'move', startsAt: new Date(first + 24 * HOUR_MS) }));
  expect(await starts()).toEqual([first, ...later].map((at) => at + 24 * HOUR_MS));

  ok(await addBots(club, id, 2, 3));
  expect(await club.edit(id, { laterStarts })).toMatchObject({
    problems: { laterStarts: 'Players have registered for flight 3.' },
  });
  expect(await club.act(id, { intent: 'start-now' })).toMatchObject({ refusal: 'too-few-players' });
});
