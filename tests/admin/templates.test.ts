import { expect, test } from 'vitest';
import { changeTemplate, saveTemplate } from '../../club/templates/save';
import { updateClub } from '../../db/settings/club';
import { listTemplates } from '../../db/templates/template';
import { findTournament } from '../../db/tournaments/details';
import { scheduleRecurring } from '../../jobs/schedule-recurring';
import { ok, useClub } from '../db/club';
import { roomTest } from '../play/card-room';
import { FRIDAY, input, SUNDAY, useTemplates, WEDNESDAY } from './template-rig';

const club = useClub();

const { template, tick, eventsOf, startsOf, problemOf } = useTemplates(club);
const change = (id: string, how) => changeTemplate(club, club.adminId, id, how);

test('several machines at once create each event once, at the club’s hour', async () => {
  await updateClub(club.db.sql, { timeZone: 'Europe/Berlin' });
  const id = await template({ guaranteeCents: 5000, passwordHash: 'a hash' }, [FRIDAY, SUNDAY]);
  await Promise.all([tick(), tick(), tick()]);
  expect(await startsOf(id)).toEqual(['03-27T19:00', '03-29T18:00']);
  expect(await findTournament(club.db.sql, (await eventsOf(id))[0].id)).toMatchObject({
    name: 'Friday',
    guaranteeCents: 5000,
    hasPassword: true,
  });
});

test('weeks of downtime are not made up for, and a paused template creates nothing', async () => {
  const id = await template({}, [FRIDAY]);
  await tick();
  await tick('2026-04-20T12:00Z');
  ok(await change(id, 'pause'));
  await tick('2026-04-27T12:00Z');
  expect(await startsOf(id)).toEqual(['03-27T20:00', '04-24T20:00']);
});

test('neither cancelling an event nor changing the time zone brings a second one that day', async () => {
  const id = await template({}, [FRIDAY]);
  await tick();
  await club.cancel((await eventsOf(id))[0].id);
  await updateClub(club.db.sql, { timeZone: 'Asia/Tokyo' });
  await tick();
  expect(await eventsOf(id)).toHaveLength(1);
});

test('a satellite feeds its target’s next event, even one that is not in the lobby yet', async () => {
  const main = await template({ buyInCents: 10_000 }, [FRIDAY], { leadDays: 1 });
  const feeder = await template({ type: 'SATELLITE', guaranteedSeats: 2 }, [WEDNESDAY, FRIDAY], {
    targetTemplateId: main,
  });
  await tick();
  const [targets, satellites] = [await eventsOf(main), await eventsOf(feeder)];
  // Friday's satellite starts with Friday's target, so it feeds the one after.
  expect(targets.map(({ at }) => at)).toEqual(['03-27T20:00', '04-03T20:00']);
  expect(satellites.map(({ targetId }) => targetId)).toEqual(targets.map(({ id }) => id));
  expect((await findTournament(club.db.sql, satellites[0].id)).guaranteeCents).toBe(20_200);
  expect(await change(main, 'delete')).toMatchObject({ refusal: 'has-satellite' });
});

test('a satellite passes over a cancelled target, and says when it has none', async () => {
  const main = await template({ name: 'Main' }, [FRIDAY]);
  await tick();
  await club.cancel((await eventsOf(main))[0].id);
  ok(await change(main, 'pause'));
  const feeder = await template({ type: 'SATELLITE' }, [WEDNESDAY], { targetTemplateId: main });
  await tick();
  expect(await problemOf(feeder)).toMatch(/Main, has no later event/);

  ok(await change(main, 'resume'));
  await tick();
  expect((await eventsOf(feeder))[0].targetId).toBe((await eventsOf(main))[1].id);
  expect(await problemOf(feeder)).toBeNull();
});

test('settings that make no sense are refused when the template is saved', async () => {
  const problems = async (id: string | null, ...rest) =>
    (await saveTemplate(club, club.adminId, id, input(club, ...rest))).problems;
  const main = await template({}, [FRIDAY]);
  const feeder = await template({ type: 'SATELLITE' }, [WEDNESDAY], { targetTemplateId: main });

  expect(await problems(null, { minPlayers: 9, maxPlayers: 4 }, [FRIDAY])).toHaveProperty(
    'minPlayers',
  );
  expect(await problems(null, { type: 'SATELLITE' }, [FRIDAY])).toHaveProperty('targetId');
  expect(await problems(main, { buyInCents: 0, feeCents: 0 }, [FRIDAY])).toHaveProperty(
    'buyInCents',
  );
  expect(
    await problems(main, { type: 'SATELLITE' }, [FRIDAY], { targetTemplateId: feeder }),
  ).toEqual({ targetId: 'That target leads back to this satellite.' });
});

roomTest('the workers open the next sit-and-go when one fills', async (room) => {
  const settings = input(room, { type: 'SNG', seatsPerTable: 2 }, null);
  ok(await saveTemplate(room, room.adminId, null, settings));
  const [{ id }] = await listTemplates(room.db.sql);
  const events = () => eventsOf(id, room.db.sql);
  room.startWorkers();
  await expect.poll(events).toHaveLength(1);

  await room.fill((await events())[0].id, 2);
  await expect.poll(events).toHaveLength(2);
  await scheduleRecurring(room);
  expect(await events()).toHaveLength(2);
});
