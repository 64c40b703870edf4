import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deleteAccount } from '../../app/auth/account.server';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { signOutEverywhere } from '../../club/auth/sessions';
import { register } from '../../club/entries/register';
import { openSession } from '../../db/members/sessions';
import { Access } from '../../live/gateway/access';
import { CLOSE_SIGNED_OUT } from '../../live/protocol';
import { packagePath } from '../../runtime/package-root';
import { ok } from '../db/club';
import { frameFaults } from '../play/frame-schema';
import { arrive, nextTurn } from '../play/player';
import { openSocket } from '../secrecy/raw-socket';
import { useApi } from './api-room';
import { BOT_PATH, runBot } from './bot';
import { playSession, sessionIn, withSession, type Line } from './sample-session';

const api = useApi();
const { club, outcome } = api;
const bearing = (token: string) => ({ Authorization: `Bearer ${token}` });
const start = (id: string) =>
  api.ok(`POST /tournaments/${id}/actions`, { body: { action: 'start_now' } });

test('a token enters only an event that allows it, and the rule cannot change under an entry', async () => {
  const { id, token } = await api.player();
  const event = `/tournaments/${await club.event()}`;
  const allow = (token_play: boolean) =>
    outcome(`PATCH ${event}`, { token: api.admin, body: { token_play } });
  expect(await outcome(`POST ${event}/registration`, { token })).toBe('409 no_token_play');
  expect(await club.balance(id)).toBe(100_000);
  await allow(true);
  await api.ok(`POST ${event}/registration`, { token });
  expect(await allow(false)).toBe('400 bad_request');
  await api.ok(`DELETE ${event}/registration`, { token });
  expect(await allow(false)).toBe('200');
});

test('a token neither sees nor plays a seat taken in person, and one that only reads plays none', async () => {
  const id = await club.event({ tokenPlay: true, actionSeconds: 600 });
  const [person, program] = [await api.player(), await api.player()];
  ok(await register(club, { tournamentId: id, userId: person.id }));
  await api.ok(`POST /tournaments/${id}/registration`, program);
  await start(id);
  const [cookie] = sessionCookie(await openSession(club.db.sql, person.id), false).split(';');
  const players = [
    arrive(api, id, person.id, { cookie }),
    arrive(api, id, program.id, bearing(program.token)),
  ];
  const [toAct] = await nextTurn(players);
  const marked = toAct.table().occupants.filter((occupant) => occupant.byToken);
  expect(marked.map(({ playerId }) => playerId)).toEqual([program.id]);

  const helpers = [person.token, await api.token(program.id, ['read'])].map((token) =>
    arrive(api, id, undefined, bearing(token)),
  );
  for (const helper of helpers) {
    helper.watchTable(toAct.table().number);
    await expect.poll(() => helper.table()?.hand?.number).toBe(1);
    const chat = { type: 'chat', table: 0, text: 'Hello' };
    for (const command of [toAct.command({ type: 'fold' }), { type: 'sit-out' }, chat]) {
      expect(await helper.send(command)).toBe('not-for-token');
    }
  }
  expect(await toAct.send(toAct.command({ type: 'fold' }))).toBeNull();
  for (const player of players) await expect.poll(() => player.table().own?.hand).toBe(2);
  for (const helper of helpers) {
    await expect.poll(() => helper.table().turn && helper.table().hand.number).toBe(2);
    expect(JSON.stringify(helper.received)).not.toMatch(/"[2-9TJQKA][shdc]"/);
  }
});

test.each<[string, (member: { id: string; token: string }) => Promise<unknown>]>([
  ['it is revoked', ({ token }) => api.ok('DELETE /me/token', { token })],
  [
    'its member is suspended',
    ({ id }) => api.ok(`POST /members/${id}/actions`, { body: { action: 'suspend' } }),
  ],
  [
    'its member signs out everywhere',
    ({ id }) => signOutEverywhere({ db: club.db, bus: api.bus }, id),
  ],
  [
    'its member leaves the club',
    ({ id }) => {
      const accounts = {
        signIn: async () => ({ ok: true, userId: id }),
        deleteAccount: async () => ({ ok: true }),
      };
      const context = { db: club.db, bus: api.bus, attempts: api.attempts, accounts };
      return deleteAccount(context, id, { email: 'ann@example.com', password: 'any' });
    },
  ],
])('a token’s socket closes when %s, without waiting for a routine check', async (_, end) => {
  const [member, bystander] = [await api.player(), await api.player()];
  const connect = ({ token }) => openSocket(api.socketUrl(), bearing(token));
  const routine = vi.spyOn(Access.prototype, 'checkRound').mockResolvedValue();
  onTestFinished(() => routine.mockRestore());
  const [open, another] = [await connect(member), await connect(bystander)];
  await end(member);
  expect(await open.closed).toBe(CLOSE_SIGNED_OUT);
  await expect(connect(member)).rejects.toThrow('401');
  expect(await another.command(member.id, { type: 'sit-in' })).toBe('unavailable');
});

test('three copies of the example bot play a tournament across two tables to its end', async () => {
  expect((await readFile(BOT_PATH, 'utf8')).split('\n').length).toBeLessThan(100);
  // No clock runs out, so the event ends only if the bots take every turn.
  const terms = { tokenPlay: true, actionSeconds: 600, disconnectSeconds: 600, startingStack: 150 };
  const id = await club.event({ ...terms, type: 'SNG', maxPlayers: 3, seatsPerTable: 2 });
  const people = [await api.player(), await api.player(), await api.player()];
  const ends = await Promise.all(people.map(({ token }) => runBot(api.url, id, token)));

  const { standings } = await api.ok(`GET /tournaments/${id}/standings`);
  const placeOf = (id: string) => standings.find((entry) => entry.player_id === id).place;
  expect(ends).toEqual(
    people.map(({ id }) => ({ status: 0, said: `Finished in place ${placeOf(id)}.` })),
  );
  await expect.poll(async () => (await api.ok(`GET /tournaments/${id}`)).status).toBe('completed');
});

test('the session in the manual is one that the room could play: "npm run protocol" records another', async () => {
  const faults = (lines: Line[]) =>
    lines.flatMap(({ sent, frame }) =>
      frameFaults(sent ? 'ClientMessage' : 'ServerMessage', [frame], { exact: true }),
    );
  const lacks = (lines: Line[]) =>
    [
      '"heartbeat"',
      '"snapshot"',
      '"summary"',
      '"setup"',
      '"act"',
      '"ack"',
      '"pots"',
      '"winners"',
    ].filter((word) => !JSON.stringify(lines).includes(word));
  const played = await playSession(api);
  expect([...faults(played), ...lacks(played)]).toEqual([]);

  const file = packagePath('docs/protocol.md');
  const manual = await readFile(file, 'utf8');
  const shown = sessionIn(manual);
  const isCurrent = faults(shown).length + lacks(shown).length === 0;
  await expect(isCurrent ? manual : withSession(manual, played)).toMatchFileSnapshot(file);
});
