import { describe, expect, test } from 'vitest';
import { houseMoneyLeft } from '../../club/credits/director-cap';
import { register } from '../../club/entries/register';
import { listAdminActs } from '../../club/log/read';
import { changeMember } from '../../club/members/manage';
import { changeClub } from '../../club/settings/change';
import { createEvent, editEvent } from '../../club/tournaments/save';
import { countActsInOwnEvents } from '../../db/log/acts';
import { findTournament } from '../../db/tournaments/details';
import { inHours, ok, useClub } from '../db/club';
import { FRIDAY, SUNDAY, useTemplates } from './template-rig';

const club = useClub();
const { template, tick, eventsOf, problemOf } = useTemplates(club);

async function director(name?: string) {
  const id = await club.member(name);
  const act = { adminId: club.adminId, memberId: id };
  ok(await changeMember(club, act, { type: 'set-role', role: 'director' }));
  return {
    id,
    create: (input = {}) => createEvent(club, id, club.settings(input)),
    left: () => houseMoneyLeft(club.db.sql, { id, role: 'director' }),
  };
}

describe('the cap on house money', () => {
  test('a new club has one, which stops a guarantee of 25,000 by every road', async () => {
    const dee = await director();
    const guaranteeCents = 2_500_000;
    const problems = { guaranteeCents: expect.stringContaining('may commit 1,000 more') };
    expect((await dee.create({ guaranteeCents })).problems).toEqual(problems);
    const { id } = ok(await dee.create());
    expect((await editEvent(club, dee.id, id, { guaranteeCents })).problems).toEqual(problems);
    for (const act of [
      { intent: 'raise-guarantee', guarantee: guaranteeCents },
      { intent: 'add-bots', count: 101 },
    ] as const) {
      expect((await club.act(id, act, dee.id)).refusal).toBe('over-cap');
    }
    const feeder = await dee.create({
      type: 'SATELLITE',
      targetId: id,
      guaranteedSeats: 100,
      startsAt: new Date(),
    });
    expect(feeder.problems).toHaveProperty('guaranteedSeats');
    expect(await findTournament(club.db.sql, id)).toMatchObject({ poolCents: 0, entries: 0 });
    ok(await club.act(id, { intent: 'raise-guarantee', guarantee: guaranteeCents }));
    expect(await dee.left()).toBe(100_000);
  });

  test('nor can a director steer an admin’s guarantee of 25,000 to themselves', async () => {
    const dee = await director();
    const id = await club.event({ guaranteeCents: 2_500_000, startsAt: inHours(99) });
    const [memberId] = await club.fill(id, 1);
    ok(await register(club, { tournamentId: id, userId: dee.id }));
    for (const act of [
      { intent: 'start-now' },
      { intent: 'move', startsAt: inHours(1) },
      { intent: 'unregister', memberId },
      { intent: 'disqualify', memberId },
      { intent: 'cancel', how: 'pay-out' },
    ] as const) {
      expect((await club.act(id, act, dee.id)).refusal, act.intent).toBe('overlay-over-cap');
    }
    for (const change of [{ startsAt: inHours(1) }, { guestIds: [dee.id] }, { maxPlayers: 2 }]) {
      const { problems } = await editEvent(club, dee.id, id, change);
      expect(Object.keys(problems)).toEqual(Object.keys(change));
    }
    ok(await editEvent(club, dee.id, id, { name: 'Renamed', startsAt: inHours(100) }));
    expect(await dee.left()).toBe(100_000);
  });

  test('a guarantee counts once, and as it was corrected', async () => {
    const dee = await director();
    const { id } = ok(await dee.create({ guaranteeCents: 70_000 }));
    ok(await editEvent(club, dee.id, id, { guaranteeCents: 7000 }));
    await club.fill(id, 2);
    ok(await club.act(id, { intent: 'start-now' }, dee.id));
    expect(await dee.left()).toBe(93_000);
  });

  test('a lowered guarantee frees whoever put up the part that has gone', async () => {
    const [dee, eve] = [await director(), await director()];
    const { id } = ok(await dee.create({ guaranteeCents: 50_000 }));
    const leftAfter = async (staffId: string, guaranteeCents: number) => {
      ok(await editEvent(club, staffId, id, { guaranteeCents }));
      return [await dee.left(), await eve.left()];
    };
    ok(await club.act(id, { intent: 'raise-guarantee', guarantee: 80_000 }, eve.id));
    expect(await leftAfter(club.adminId, 90_000)).toEqual([50_000, 70_000]);
    expect(await leftAfter(dee.id, 80_000)).toEqual([50_000, 70_000]);
    expect(await leftAfter(dee.id, 60_000)).toEqual([50_000, 90_000]);
    expect(await leftAfter(club.adminId, 20_000)).toEqual([80_000, 100_000]);
    expect(await leftAfter(eve.id, 0)).toEqual([100_000, 100_000]);
  });

  test('what is left of it keeps its date, and an overlay that was taken on shrinks too', async () => {
    const [dee, eve] = [await director(), await director()];
    const { id } = ok(await dee.create({ guaranteeCents: 50_000 }));
    await club.db.sql`
      update private.house_commitments set created_at = now() - interval '8 days'
      where tournament_id = ${id}`;
    ok(await editEvent(club, eve.id, id, { guaranteeCents: 60_000, maxPlayers: 20 }));
    expect(await eve.left()).toBe(40_000);
    ok(await editEvent(club, dee.id, id, { guaranteeCents: 55_000 }));
    expect([await dee.left(), await eve.left()]).toEqual([100_000, 45_000]);
    ok(await editEvent(club, dee.id, id, { guaranteeCents: 30_000 }));
    expect([await dee.left(), await eve.left()]).toEqual([100_000, 70_000]);
  });

  test('commitments add up, also at once, and one that was never at stake is freed', async () => {
    const dee = await director();
    const made = await Promise.all([1, 2, 3].map(() => dee.create({ guaranteeCents: 40_000 })));
    const accepted = made.filter((each) => each.ok);
    expect([accepted.length, await dee.left()]).toEqual([2, 20_000]);
    await club.cancel(accepted[0].id);
    expect(await dee.left()).toBe(60_000);
  });

  test('a director’s template stops at their cap, and says so', async () => {
    const dee = await director();
    const id = await template({ guaranteeCents: 60_000 }, [FRIDAY, SUNDAY], {}, dee.id);
    await tick();
    expect(await eventsOf(id)).toHaveLength(1);
    expect(await problemOf(id)).toContain('may commit 400 more');
  });

  test('an admin lifts it, and a director cannot', async () => {
    const dee = await director();
    const lift = { type: 'director-cap', directorCapCents: null } as const;
    await expect(changeClub(club, dee.id, lift)).rejects.toThrow('only the role admin');
    ok(await changeClub(club, club.adminId, lift));
    ok(await dee.create({ guaranteeCents: 2_500_000 }));
  });
});

test('admins are shown what staff did to an event in which they play, even beforehand', async () => {
  const dee = await director('Dee');
  const [own, other] = [await club.event(), await club.event()];
  for (const id of [own, other]) ok(await club.act(id, { intent: 'add-bots', count: 1 }, dee.id));
  ok(await register(club, { tournamentId: own, userId: dee.id }));
  const { rows } = await listAdminActs(club.db.sql, { inOwnEvent: true });
  expect(rows.filter(({ by }) => by === 'Dee')).toMatchObject([
    { by: 'Dee', tournamentId: own, text: 'added 1 house bot' },
  ]);
  expect(await countActsInOwnEvents(club.db.sql, club.adminId)).toBe(rows.length);
});
