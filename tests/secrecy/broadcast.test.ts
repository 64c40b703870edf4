import { rm } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { register } from '../../club/entries/register';
import { editEvent } from '../../club/tournaments/save';
import { listSharedTraces } from '../../db/integrity/traces';
import { connect } from '../../db/pool';
import { BROADCAST_DELAY_MS, type Airing } from '../../engine/broadcast/delay';
import { visibleCards } from '../../engine/hand/view';
import { ok, servicesOn } from '../db/club';
import { nextTurn } from '../play/player';
import { startRoom } from '../support/room';
import { useServedRoom, VISITOR } from './served-room';
import { inAnswer } from './sightings';
import { readTruth } from './truth';

const served = useServedRoom();

test('the one function gives the broadcast a card only from a streamable, finished and old hand', () => {
  const player = { seat: 1, cards: ['As', 'Kd'], shown: false } as const;
  const since = { wallMs: BROADCAST_DELAY_MS, playMs: BROADCAST_DELAY_MS };
  const sees = (airing: Partial<Airing>) =>
    visibleCards(player, { streamable: true, eventEnded: false, since, ...airing }) !== null;
  expect(BROADCAST_DELAY_MS).toBeGreaterThanOrEqual(300_000);
  expect([sees({}), sees({ eventEnded: true, since: { ...since, playMs: 0 } })]).toEqual([
    true,
    true,
  ]);
  expect([
    sees({ streamable: false }),
    sees({ since: null, eventEnded: true }),
    sees({ since: { ...since, playMs: since.playMs - 1 } }),
    sees({ since: { ...since, wallMs: since.wallMs - 1 }, eventEnded: true }),
  ]).toEqual([false, false, false, false]);
});

test('an event cannot become streamable once somebody has registered', async () => {
  const [admin, id] = [await served.person({ role: 'admin' }), await served.event()];
  const services = servicesOn(served.db);
  ok(await register(services, { tournamentId: id, userId: admin.id }));
  expect(await editEvent(services, admin.id, id, { streamable: true })).toMatchObject({
    problems: { streamable: expect.stringContaining('is fixed') },
  });
  expect((await served.get(`/tournaments/${id}/broadcast.json`)).status).toBe(404);
});

test('a browser that two members sign in from is noted, as hashes only', async () => {
  const signUp = async (name: string, cookie = '') => {
    const form = { name, email: `${name}@example.com`, password: 'pocket rockets' };
    const set = (await served.post('/sign-up', form, { cookie })).headers.getSetCookie();
    const [session, device] = set.map((each) => each.split(';')[0]);
    await served.get('/', { cookie: `${session}; ${device}` });
    return device;
  };
  const device = await signUp('Ann');
  expect(await signUp('Bob', device)).toBe(device);
  await expect
    .poll(async () => (await listSharedTraces(served.db.sql)).map(({ kind }) => kind))
    .toEqual(['device', 'address']);
  const stored = await served.db
    .sql`select encode(hash, 'escape') as hash, length(hash) from private.member_traces`;
  expect(
    stored.filter(({ hash, length }) => length !== 32 || hash.includes(device.split('=')[1])),
  ).toEqual([]);
});

test('no hand is broadcast before five minutes of play have passed, through a pause and a restart', async () => {
  const admin = await served.person({ role: 'admin' });
  const people = [await served.person(), await served.person()];
  const id = await served.start(people, { streamable: true, game: 'omaha' });
  const floor = (intent: string) =>
    served.post(`/admin/tournaments/${id}/act`, { intent }, admin.headers);
  const seats = people.map((person) => served.arrive(id, person));
  for (const next of [2, 3]) {
    const [toAct] = await nextTurn(seats);
    await toAct.send(toAct.command({ type: 'fold' }));
    await expect.poll(() => toAct.table().hand?.number).toBe(next);
  }

  /** The cards in every answer of the broadcast, to an admin, a player and a visitor. */
  async function cardsOnAir(): Promise<string[]> {
    const page = `/tournaments/${id}/broadcast`;
    const cards = [];
    for (const [index, query] of ['', '?after=0', '?after=1', '?after=2'].entries()) {
      const { headers } = [admin, people[0], VISITOR][index % 3];
      for (const path of [page, `${page}.data`, `${page}.json`, `/api/v1${page}`]) {
        const answer = await served.get(path + query, headers);
        expect(answer.status, path).toBe(200);
        cards.push(...(await inAnswer(path, answer, null, () => null)).map(({ card }) => card));
      }
    }
    return [...new Set(cards)].sort();
  }
  expect(await cardsOnAir()).toEqual([]);

  // An hour goes by in a pause, which began when the first hand had a second of its delay to run.
  await floor('pause');
  await expect.poll(() => seats[0].summary().pause).toBe('admin');
  await served.db.sql`update private.hands set ended_at = ended_at - interval '1 hour'`;
  await served.db.sql`
    update private.featured_hands f set play_ms = (g.state -> 'now')::numeric - ${BROADCAST_DELAY_MS - 1000}
    from tournament_progress g where g.tournament_id = f.tournament_id and f.number = 1`;
  const pausedAt = Date.now();
  expect(await cardsOnAir()).toEqual([]);

  const { room: first } = served;
  await served.db.close();
  first.process.child.kill('SIGTERM');
  await first.process.result;
  const port = Number(new URL(first.url).port);
  const again = await startRoom({ dataDir: first.dataDir, port, env: { SHUFFLEUP_PACE: '0' } });
  served.room = {
    ...again,
    stop: () => again.stop().finally(() => rm(first.dataDir, { recursive: true })),
  };
  served.db = connect(await again.databaseUrl(), { max: 2 });
  const storedAt = async () =>
    (await served.db.sql`select updated_at from tournament_progress`)[0].updatedAt.getTime();
  await expect.poll(storedAt).toBeGreaterThan(pausedAt + 1000);
  expect(await cardsOnAir()).toEqual([]);

  const watcher = served.arrive(id, people[0]);
  await expect.poll(() => watcher.summary()?.pause).toBe('admin');
  await floor('resume');
  const latest = async () =>
    JSON.parse((await served.get(`/tournaments/${id}/broadcast.json`)).text);
  await expect.poll(async () => (await latest()).aired?.hand.record.number).toBe(1);
  const dealt = (await readTruth(served))[0].players.flatMap(({ cards }) => cards);
  expect([dealt.length, await cardsOnAir()]).toEqual([8, dealt.sort()]);
  const replay = `/tournaments/${id}/hands/1`;
  expect(await inAnswer(replay, await served.get(replay), 1, () => null)).toEqual([]);

  // As when a slower table is featured next: its hand has the lower number, and ends later.
  await served.db.sql`
    update private.featured_hands f set play_ms = slow.play_ms - 1 from private.featured_hands slow
    where slow.tournament_id = f.tournament_id and slow.number = 1 and f.number = 2`;
  await expect
    .poll(async () => (await latest()).aired)
    .toMatchObject({ hand: { record: { number: 2 } }, leadersBefore: null });
  expect(served.loggedErrors()).toEqual([]);
});
