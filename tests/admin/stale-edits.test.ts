import { expect, test } from 'vitest';
import { revisionOf } from '../../club/revision';
import { createStructure, editStructure } from '../../club/structures/save';
import { editEvent } from '../../club/tournaments/save';
import { findStructure } from '../../db/structures/structures';
import { readTerms } from '../../db/tournaments/terms';
import { inHours, ok, useClub } from '../db/club';

const club = useClub();
const settingsOf = async (id: string) => (await readTerms(club.db.sql, id)).settings;

/** The Edit form, opened now. Saving it sends every field, as a browser does. */
async function openForm(id: string) {
  const shown = await settingsOf(id);
  return (typed: object, revision = revisionOf(shown)) =>
    editEvent(club, club.adminId, id, { ...shown, ...typed }, revision);
}

test('a form that stood open keeps a colleague’s delay and guarantee', async () => {
  const startsAt = inHours(1);
  const id = await club.event({ startsAt });
  const save = await openForm(id);
  ok(await club.act(id, { intent: 'delay', minutes: 30 }));
  ok(await club.act(id, { intent: 'raise-guarantee', guarantee: 9000 }));
  ok(await save({ name: 'Saturday' }));
  expect(await settingsOf(id)).toMatchObject({
    name: 'Saturday',
    guaranteeCents: 9000,
    startsAt: new Date(startsAt.getTime() + 30 * 60_000),
  });
});

test('a setting that both have changed is refused, and saved when it is sent again', async () => {
  const id = await club.event();
  const save = await openForm(id);
  ok(await club.edit(id, { startingStack: 3000 }));
  const refused = await save({ startingStack: 5000, name: 'Saturday' });
  expect(refused.problems).toEqual({ startingStack: expect.stringContaining('Somebody changed') });
  expect(await settingsOf(id)).toMatchObject({ startingStack: 3000, name: 'Friday' });
  ok(await save({ startingStack: 5000, name: 'Saturday' }, refused.revision));
  expect(await settingsOf(id)).toMatchObject({ startingStack: 5000, name: 'Saturday' });
});

test('changes to different parts of a structure, made at once, are all kept', async () => {
  const level = { level: 1, small: 1, big: 2, ante: 0, duration: 9 };
  for (let round = 0; round < 5; round++) {
    const { id } = ok(await createStructure(club, club.adminId, { name: 'Old', levels: [level] }));
    const changes = [{ name: 'New' }, { levels: [{ ...level, big: 3 }] }, { archived: true }];
    await Promise.all(changes.map((change) => editStructure(club, club.adminId, id, change)));
    expect(await findStructure(club.db.sql, id)).toMatchObject(Object.assign({}, ...changes));
  }
});

test('an event’s planned start outlasts a delay and Start now, and follows a move', async () => {
  const [startsAt, moved] = [inHours(1), inHours(3)];
  const id = await club.event({ startsAt });
  const planned = async () => (await readTerms(club.db.sql, id)).scheduledAt;
  await club.fill(id, 2);
  ok(await club.act(id, { intent: 'delay', minutes: 10 }));
  ok(await club.edit(id, { name: 'Saturday' }));
  expect(await planned()).toEqual(startsAt);
  ok(await club.act(id, { intent: 'move', startsAt: moved }));
  ok(await club.act(id, { intent: 'start-now' }));
  expect(await planned()).toEqual(moved);
});
