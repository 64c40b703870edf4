import { describe, expect, test } from 'vitest';
import { previewCancel } from '../../club/floor/preview-cancel';
import { changeClub } from '../../club/settings/change';
import { saveTemplate } from '../../club/templates/save';
import { cancelIfShort } from '../../club/tournaments/cancel';
import { readClub } from '../../db/settings/club';
import { findTemplate } from '../../db/templates/template';
import { markCancelled } from '../../db/tournaments/changes';
import { findTournament } from '../../db/tournaments/details';
import { readFeed } from '../../db/tournaments/feed';
import { readTerms } from '../../db/tournaments/terms';
import { inHours, ok, useClub } from '../db/club';
import { settleAll } from '../db/dealer';
import { FRIDAY, input, SUNDAY, THURSDAY, useTemplates } from './template-rig';

const club = useClub();
const { template, tick, eventsOf, startsOf } = useTemplates(club);
const details = (id: string) => findTournament(club.db.sql, id);
const targetOf = async (id: string) => (await readTerms(club.db.sql, id)).settings.targetId;
const preview = async (id: string) => previewCancel(club, await details(id));

describe('cancelling a target', () => {
  const feeding = (targetId: string, more = {}) =>
    club.event({ name: 'Feeder', type: 'SATELLITE', targetId, ...more });
  const cancel = (id: string, satellites?: string) =>
    club.act(id, { intent: 'cancel', how: 'refund', satellites });

  test('names its satellites, and with nowhere to send them refunds them, and theirs', async () => {
    const main = await club.event({ name: 'Main', buyInCents: 7700, startsAt: inHours(5) });
    const feeder = await feeding(main, { startsAt: inHours(3) });
    const step = await feeding(feeder);
    const [player] = await club.fill(feeder, 1);
    expect((await preview(main)).satellites).toMatchObject({
      events: [{ id: feeder }],
      further: [{ id: step }],
      targets: [],
    });

    ok(await cancel(main));
    await settleAll(club);
    for (const id of [feeder, step]) expect((await details(id)).status).toBe('cancelled');
    expect(await club.balance(player)).toBe(100_000);
    expect((await readFeed(club.db.sql, feeder)).rows.at(-1).event).toMatchObject({
      by: 'Owner',
      text: 'cancelled this satellite’s target, Main',
    });
    await club.expectSound();
  });

  test('is refused if a satellite has been added since the confirmation was shown', async () => {
    const main = await club.event({ startsAt: inHours(5) });
    const shownSatellites = (await preview(main)).satellites.shown;
    await feeding(main);
    const act = { intent: 'cancel', how: 'refund', shownSatellites } as const;
    expect((await club.act(main, act)).refusal).toBe('figures-changed');
  });

  test('sends them to a later event of the same price, and to no other', async () => {
    const priced = (buyInCents: number, hours: number) =>
      club.event({ buyInCents, startsAt: inHours(hours) });
    const [main, later] = [await priced(8800, 5), await priced(8800, 9)];
    const unfit = [await priced(8900, 9), await priced(8800, 0.5)];
    const feeder = await feeding(main);
    expect((await preview(main)).satellites.targets).toMatchObject([{ choice: later }]);
    for (const id of unfit) expect((await cancel(main, id)).refusal).toBe('no-such-target');
    expect((await details(main)).status).toBe('registering');

    ok(await cancel(main, later));
    expect([await targetOf(feeder), (await details(feeder)).status]).toEqual([
      later,
      'registering',
    ]);
  });

  test.for([
    ['the floor', (id: string) => cancel(id)],
    ['too few entries', (id: string) => cancelIfShort(club, id)],
  ] as const)('by %s sends them to the template’s next event, made early', async ([, callOff]) => {
    const weekly = await template({ buyInCents: 9900 }, [FRIDAY]);
    await tick();
    const [main] = await eventsOf(weekly);
    const feeder = await feeding(main.id);
    expect((await preview(main.id)).satellites.targets[0]).toMatchObject({ choice: 'next' });
    ok(await callOff(main.id));
    const [, next] = await eventsOf(weekly);
    expect([next.at, next.id]).toEqual(['04-03T20:00', await targetOf(feeder)]);
  });

  test('a satellite that 0.1.0 left with a cancelled target can still be renamed', async () => {
    const main = await club.event({ startsAt: inHours(5) });
    const feeder = await feeding(main);
    await markCancelled(club.db.sql, main);
    ok(await club.edit(feeder, { name: 'Renamed' }));
  });
});

describe('a template’s new weekday', () => {
  /** This Friday's event is made, and the template then moves to Thursdays. */
  async function moveToThursday(choice: string, meanwhile = async (_id: string) => {}) {
    const id = await template({}, [FRIDAY]);
    await tick();
    await meanwhile((await eventsOf(id))[0].id);
    const save = (answer?) =>
      saveTemplate(club, club.adminId, id, input(club, {}, [THURSDAY]), { answer });
    const asked = await save();
    expect(asked).toMatchObject({
      refusal: 'clash',
      clashes: [{ to: Date.parse('2026-03-26T20:00Z') }],
    });
    expect((await findTemplate(club.db.sql, id)).recurrence.weekdays).toEqual([FRIDAY]);
    ok(await save({ choice, shown: asked.shown }));
    await tick();
    await tick('2026-03-26T12:00Z');
    await tick('2026-03-27T12:00Z');
    return startsOf(id);
  }

  test.for([
    ['move', ['03-26T20:00', '04-02T20:00']],
    ['keep', ['03-27T20:00', '04-02T20:00']],
    ['both', ['03-26T20:00', '03-27T20:00', '04-02T20:00']],
  ] as const)('asks about this week’s event, and can %s', async ([choice, starts]) => {
    expect(await moveToThursday(choice)).toEqual(starts);
  });

  test.for([
    [SUNDAY, 1, '2026-03-30T20:00Z'],
    [FRIDAY, 1, '2026-03-30T20:00Z'],
    [1, SUNDAY, '2026-03-29T20:00Z'],
  ] as const)(
    'from day %i to day %i pairs the nearest games, across a weekend',
    async ([from, to, at]) => {
      const id = await template({}, [from]);
      await tick('2026-03-24T12:00Z');
      const { clashes } = await saveTemplate(club, club.adminId, id, input(club, {}, [to]));
      expect(clashes).toMatchObject([{ to: Date.parse(at) }]);
    },
  );

  test('does not bring back a week that was skipped', async () => {
    expect(await moveToThursday('move', club.cancel)).toEqual(['03-27T20:00', '04-02T20:00']);
  });
});

describe('the club’s new time zone', () => {
  const club = useClub();
  const { template, tick, startsOf } = useTemplates(club);

  test.for([
    ['move', '03-27T19:00'],
    ['keep', '03-27T20:00'],
  ])('asks about the scheduled events, and can %s them', async ([choice, start]) => {
    const id = await template({}, [FRIDAY]);
    // Ahead of the database's clock too, by which an event is still to come.
    const monday = '2099-03-23T12:00Z';
    await tick(monday);
    const change = { type: 'identity', name: 'Club', timeZone: 'Europe/Berlin' } as const;
    const asked = await changeClub(club, club.adminId, change);
    expect([asked.refusal, (await readClub(club.db.sql)).timeZone]).toEqual(['clash', 'UTC']);
    ok(await changeClub(club, club.adminId, change, { answer: { choice, shown: asked.shown } }));
    await tick(monday);
    expect(await startsOf(id)).toEqual([start]);
  });

  test('names an event that is too near to keep its time of day', async () => {
    const id = await club.event({ startsAt: inHours(1) });
    const change = { type: 'identity', name: 'Club', timeZone: 'Asia/Kolkata' } as const;
    const { clashes } = await changeClub(club, club.adminId, change);
    expect(clashes).toContainEqual(expect.objectContaining({ id, state: 'too-near' }));
  });
});

test('a template goes on after one of its events is made a sit-and-go', async () => {
  const id = await template({}, [FRIDAY]);
  await tick();
  ok(await club.edit((await eventsOf(id))[0].id, { type: 'SNG', startsAt: null }));
  await tick('2026-03-30T12:00Z');
  expect(await startsOf(id)).toEqual(['04-03T20:00', undefined]);
});
