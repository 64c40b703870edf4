import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createStructure, seedStructures } from '../../club/structures/save';
import { createTournament } from '../../club/tournaments/save';
import { listStructures } from '../../db/structures/structures';
import { findTournament } from '../../db/tournaments/details';
import { DEFAULTS, type EventInput } from '../../engine/event/settings';
import { STANDARD_STRUCTURES } from '../../engine/structures/standard-structures';
import { inHours, ok, useClub } from './club';
import { dealer } from './dealer';

const club = useClub();
const details = (id: string) => findTournament(club.db.sql, id);
const create = (input: Partial<EventInput>) => createTournament(club, club.settings(input));
const edit = (id: string, input: Partial<EventInput>) =>
  club.edit(id, { ...DEFAULTS, ...club.settings(input) });
const problem = (field: string, words: string) => ({
  ok: false,
  refusal: 'invalid',
  problems: { [field]: expect.stringContaining(words) },
});

describe('structures', () => {
  const level = { level: 1, small: 25, big: 50, ante: 0, duration: 10 };

  test('the standard four are put in once, and one that is archived stays so', async () => {
    await club.db.sql`update blind_structures set archived = true where name = 'Hyper'`;
    await seedStructures(club.db);
    const structures = await listStructures(club.db.sql);
    expect(structures.map(({ name }) => name)).toEqual(['Standard', 'Turbo', 'Deep']);
    expect(structures[2]).toMatchObject(STANDARD_STRUCTURES.Deep);
  });

  test.each([
    [[], 'opens with a level'],
    [[{ break: true as const, duration: 5 }, level], 'opens with a level'],
    [[level, level], 'numbered from 1'],
    [[level, { ...level, level: 2, small: 60 }], 'Row 2: The small blind is above'],
    [[{ ...level, ante: -1 }], 'cannot be negative'],
    [[{ ...level, duration: 0 }], 'at least a second'],
  ])('%j is refused', async (levels, words) => {
    expect(await createStructure(club, club.adminId, { name: 'Odd', levels })).toEqual(
      problem('levels', words),
    );
  });

  test('an event keeps its levels when the structure changes', async () => {
    const { id: structureId } = ok(
      await createStructure(club, club.adminId, { name: 'One', levels: [level] }),
    );
    const id = await club.event({ structureId });
    await club.db.sql`update blind_structures set levels = '[]' where id = ${structureId}`;
    expect((await details(id))?.levels).toEqual([level]);
  });
});

test('a name, a start and a structure are enough', async () => {
  const input = { name: ' Friday ', startsAt: inHours(1), structureId: club.structureId };
  expect(await details(ok(await createTournament(club, input)).id)).toMatchObject({
    name: 'Friday',
    type: 'MTT',
    status: 'registering',
    startsAt: input.startsAt.getTime(),
    startingStack: 10_000,
    seatsPerTable: 9,
    minPlayers: 2,
    maxPlayers: null,
    actionSeconds: 20,
    plan: { kind: 'standard' },
    ...STANDARD_STRUCTURES.Standard,
  });
});

test('a sit-and-go is one full table unless it is given a size', async () => {
  const headsUp = await club.event({ type: 'SNG', seatsPerTable: 2 });
  expect(await details(headsUp)).toMatchObject({ minPlayers: 2, maxPlayers: 2, startsAt: null });
  const threeTables = await club.event({ type: 'SNG', maxPlayers: 27 });
  expect(await details(threeTables)).toMatchObject({ minPlayers: 27, maxPlayers: 27 });
});

test.each<[Partial<EventInput>, string, string]>([
  [{ name: '  ' }, 'name', 'Give the event a name'],
  [{ name: '\0\u202e\u3164' }, 'name', 'Give the event a name'],
  [{ structureId: randomUUID() }, 'structureId', 'no such'],
  [{ minPlayers: 10, maxPlayers: 9 }, 'minPlayers', 'above the maximum'],
  [{ prizes: { kind: 'percentages', basisPoints: [6000, 3000] } }, 'prizes', 'add up to 90%'],
  [{ prizes: { kind: 'share-paid', percent: 120 } }, 'prizes', 'at most 100%'],
  [{ startingStack: 1e12 }, 'startingStack', 'safe to count'],
  [{ startsAt: inHours(-1) }, 'startsAt', 'in the past'],
  [{ startsAt: new Date(NaN) }, 'startsAt', 'date and time'],
  [{ startsAt: new Date(8e15) }, 'startsAt', 'years'],
  [{ startsAt: null }, 'startsAt', 'date and time'],
  [{ type: 'SNG', startsAt: inHours(1) }, 'startsAt', 'when it is full'],
  [{ type: 'SNG', lateRegSeconds: 60 }, 'lateRegSeconds', 'no late registration'],
  [{ maxReEntries: 1 }, 'maxReEntries', 'late registration'],
  [{ removeNoShows: true }, 'removeNoShows', 'late registration'],
  [{ seatsPerTable: 11 }, 'seatsPerTable', 'from 2 to 10'],
  [{ buyInCents: -1 }, 'buyInCents', 'from 0'],
  [{ feeCents: 0.5 }, 'feeCents', 'amount'],
  [{ guaranteedSeats: 1 }, 'guaranteedSeats', 'Only a satellite'],
  [{ type: 'SATELLITE' }, 'targetId', 'Choose the event'],
  [{ type: 'SATELLITE', targetId: randomUUID() }, 'targetId', 'no such event'],
  [{ ticketsOnly: true, buyInCents: 0, feeCents: 0 }, 'ticketsOnly', 'needs a buy-in'],
])('%j is refused at %s', async (input, field, words) => {
  expect(await create(input)).toEqual(problem(field, words));
});

describe('a satellite', () => {
  const target = (input = {}) =>
    club.event({ buyInCents: 10_000, feeCents: 1000, startsAt: inHours(5), ...input });
  const feeding = (targetId: string, input = {}) =>
    create({ type: 'SATELLITE', targetId, ...input });

  test('guarantees its seats at what the target costs, and can feed a satellite', async () => {
    const targetId = await target();
    const { id } = ok(await feeding(targetId, { guaranteedSeats: 4, startsAt: inHours(2) }));
    const { id: step } = ok(await feeding(id));
    expect(await details(id)).toMatchObject({
      guaranteeCents: 44_000,
      poolCents: 44_000,
      plan: { kind: 'seats', seatCostCents: 11_000 },
      target: { id: targetId },
      satellites: [{ id: step }],
    });
  });

  test('needs a target that starts later, costs something and has not ended', async () => {
    expect(await feeding(await target(), { startsAt: inHours(6) })).toEqual(
      problem('targetId', 'start after'),
    );
    expect(await feeding(await target({ buyInCents: 0, feeCents: 0 }))).toEqual(
      problem('targetId', 'free'),
    );
    const cancelled = await target();
    await club.cancel(cancelled);
    expect(await feeding(cancelled)).toEqual(problem('targetId', 'ended'));
  });

  test('cannot be made to loop back to itself', async () => {
    const main = await target();
    const { id } = ok(await feeding(main));
    for (const targetId of [id, main]) {
      expect(await edit(main, { type: 'SATELLITE', targetId })).toEqual(
        problem('targetId', 'leads back'),
      );
    }
  });

  test("fixes its target's price, and keeps it from moving earlier", async () => {
    const main = await target();
    ok(await feeding(main, { startsAt: inHours(2) }));
    expect(await edit(main, { startsAt: inHours(5) })).toEqual(problem('buyInCents', 'fixed'));
    expect(await edit(main, { buyInCents: 10_900 })).toEqual(
      problem('startsAt', 'after its satellite'),
    );
  });
});

test('an event is edited until it starts, but not its price once somebody has paid it', async () => {
  const id = await club.event({ passwordHash: 'a hash' });
  ok(await edit(id, { buyInCents: 2000 }));
  await club.fill(id, 3);
  expect(await edit(id, { buyInCents: 500 })).toEqual(problem('buyInCents', 'fixed'));
  expect(await edit(id, { buyInCents: 2000, maxPlayers: 2 })).toEqual(
    problem('maxPlayers', '3 players'),
  );
  ok(await edit(id, { buyInCents: 2000, name: 'Saturday' }));
  expect(await details(id)).toMatchObject({
    name: 'Saturday',
    poolCents: 6000,
    hasPassword: false,
  });

  await dealer(club.db, id).seat();
  expect(await edit(id, { buyInCents: 2000 })).toMatchObject({ refusal: 'already-started' });
  await club.expectSound();
});
