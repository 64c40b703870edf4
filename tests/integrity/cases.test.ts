/** Reports, pairs, signals and chat, and the API's side of disqualifying and of the broadcast. */

import { expect, test } from 'vitest';
import { broadcastOperations } from '../../app/broadcast/api';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { integrityOperations } from '../../app/integrity/api/operations';
import { transact } from '../../club/command';
import { register } from '../../club/entries/register';
import { openEvidence } from '../../club/integrity/signals';
import { tallyNextHands } from '../../club/integrity/tally-hands';
import { listAdminActs } from '../../club/log/read';
import { closeAccount } from '../../club/members/manage';
import { readChat, readChatOf, storeLines } from '../../db/chat/lines';
import { readTallies } from '../../db/integrity/tallies';
import { noteTrace } from '../../db/integrity/traces';
import { readOverview } from '../../db/members/overview';
import { openSession } from '../../db/members/sessions';
import { listLastDeliveries } from '../../db/messages/history';
import { noteOf } from '../../jobs/messages/wording';
import { FINISHED_HANDS } from '../../db/play/write-hands';
import { readFeed } from '../../db/tournaments/feed';
import { findListing } from '../../db/tournaments/listing';
import { CHAT_KEPT_LINES } from '../../engine/chat/limits';
import type { FinishedHand } from '../../engine/history/record';
import { CROWDED_ADDRESS, MAX_OPEN_REPORTS } from '../../engine/integrity/terms';
import { SCOPES } from '../../engine/members/roles';
import { forgetExpired } from '../../jobs/forget-expired';
import { useApi } from '../api/api-room';
import { dealer, settleAll } from '../db/dealer';
import { ok } from '../db/club';
import { arrive, nextTurn } from '../play/player';
import { DUMP, finished, WALK } from './hands';

const api = useApi();
const { club } = api;
const sql = () => club.db.sql;

const report = (token: string, body: object) =>
  api.ask('POST /me/reports', {
    token,
    body: { reason: 'collusion', text: 'They never bet', ...body },
  });

async function newAdmin() {
  const id = await club.member();
  await sql()`update profiles set role = 'admin' where id = ${id}`;
  return { id, token: await api.token(id, SCOPES) };
}

/** An event in play, in whose record these hands are. */
async function eventWith(ids: string[], hands: FinishedHand[]) {
  const tournamentId = await club.event();
  for (const userId of ids) ok(await register(club, { tournamentId, userId }));
  const played = hands.map((hand, index) => ({
    ...hand,
    record: { ...hand.record, number: index + 1 },
    durationMs: 0,
  }));
  const rows = FINISHED_HANDS.rowsOf({
    tournamentId,
    sealer: club.sealer,
    journal: { hands: played },
  });
  await FINISHED_HANDS.store(sql(), JSON.stringify(rows));
  return tournamentId;
}

/** In one transaction, so that no worker adopts an event that has no host's state. */
async function finish(tournamentId: string, ids: string[]) {
  await transact(club, async ({ db }) => {
    await dealer(db, tournamentId).seat();
    await dealer(db, tournamentId).finish(...ids.map((id) => [id]).reverse());
  });
  await settleAll(club);
  await expect.poll(async () => (await findListing(sql(), tournamentId)).status).toBe('completed');
}

async function tallyAll() {
  while (await tallyNextHands(club, expect.fail));
}

test('a case is noted and closed by anybody but its subject, and its reporter is told', async () => {
  const [ann, suspect] = [await api.player(), await newAdmin()];
  const { number } = (await report(ann.token, { member_ids: [suspect.id] })).json;

  const asSuspect = { token: suspect.token };
  expect((await api.ok('GET /cases', asSuspect)).cases).toEqual([]);
  expect([
    await api.outcome(`GET /cases/${number}`, asSuspect),
    await api.outcome(`POST /cases/${number}/notes`, { ...asSuspect, body: { text: 'Not me' } }),
    await api.outcome(`POST /cases/${number}/outcome`, {
      ...asSuspect,
      body: { outcome: 'no_breach' },
    }),
  ]).toEqual(Array(3).fill('404 not_found'));

  expect((await api.ok('GET /cases')).cases).toMatchObject([{ number, reporter: { id: ann.id } }]);
  await api.ok(`POST /cases/${number}/notes`, { body: { text: 'For our eyes' } });
  const verdict = { token: api.admin, body: { outcome: 'not_proven', reply: 'We will watch' } };
  await api.ok(`POST /cases/${number}/outcome`, verdict);
  expect(await api.outcome(`POST /cases/${number}/outcome`, verdict)).toBe('409 already_closed');
  expect((await api.ok(`GET /cases/${number}`)).notes).toMatchObject([
    { by: 'Owner', text: 'For our eyes' },
  ]);

  const own = await api.ok('GET /me/reports', { token: await api.token(ann.id, ['read']) });
  expect(own.reports).toMatchObject([verdict.body]);
  expect(JSON.stringify(own)).not.toContain('For our eyes');
  expect((await readOverview(sql(), ann.id)).unheardReport).toEqual({
    number,
    outcome: 'not-proven',
  });
  expect(
    await sql()`select user_ids from private.messages where kind = 'report-answered'`,
  ).toMatchObject([{ userIds: [ann.id] }]);
  expect((await listAdminActs(sql())).rows[0].text).toBe(`closed case ${number}`);

  // The suspect is an admin, and so can read the list of deliveries.
  await sql()`
    insert into private.deliveries (message_id, channel, lane, target_id, user_id, status)
    select id, 'email', 'email', ${ann.id}, ${ann.id}, 'dropped' from private.messages
    where kind = 'report-answered'`;
  expect(await listLastDeliveries(sql(), 'email')).toMatchObject([{ memberName: null }]);
  const message = noteOf({ kind: 'report-answered' }, 'The club');
  expect(message.link.path).toBe('/reports');
});

test('a report that names nobody is about all who were in the hand, and a bad one says why', async () => {
  const [ann, bob, stranger] = [await api.player(), await newAdmin(), await club.member()];
  const id = await eventWith([ann.id, bob.id], [finished([ann.id, bob.id], DUMP)]);
  const hand = { tournament_id: id, number: 1 };
  const { number } = (await report(ann.token, { hand })).json;
  expect(await api.outcome(`GET /cases/${number}`, { token: bob.token })).toBe('404 not_found');

  const codeOf = async (body: object) => (await report(ann.token, body)).json.error?.code;
  expect([
    await codeOf({ hand }),
    await codeOf({}),
    await codeOf({ member_ids: [ann.id] }),
    await codeOf({ hand, member_ids: [stranger] }),
    await codeOf({ hand: { ...hand, number: 2 } }),
  ]).toEqual([
    'already_reported',
    'nothing_reported',
    'about_yourself',
    'not_in_hand',
    'no_such_hand',
  ]);
  const codes = [];
  for (const other of await club.members(MAX_OPEN_REPORTS))
    codes.push(await codeOf({ member_ids: [other] }));
  expect(codes).toEqual([...Array(MAX_OPEN_REPORTS - 1), 'too_many_reports']);
});

test('dumping is signalled only once its event has ended, and each look at it is logged', async () => {
  const [taker, giver] = [await club.member('Taker'), await newAdmin()];
  const [pair, others] = [[taker, giver.id], await club.members(2)];
  const hands = [
    ...Array(4).fill(finished(pair, DUMP)),
    ...Array(6).fill(finished(pair, WALK)),
    ...Array(1000).fill(finished(others, WALK)),
  ];
  const id = await eventWith([...pair, ...others], hands);
  const signal = { kind: 'dumping', playerId: giver.id, otherId: taker } as const;
  await tallyAll();
  const path = `GET /members/${giver.id}/pairs/${taker}`;
  expect(await api.ok(path)).toMatchObject({
    shared_hands: 10,
    lost_to_other: { hands: 4, chips: 20_000, big_blinds: 200 },
    won_from_other: { hands: 6, chips: 300, big_blinds: 3 },
    signals: { play: [] },
  });
  expect(await openEvidence(club, club.adminId, signal)).toMatchObject({
    refusal: 'no-such-signal',
  });

  await finish(id, [...pair, ...others]);
  await Promise.all([tallyAll(), tallyAll()]);
  expect((await api.ok('GET /signals')).play).toMatchObject([
    { kind: 'dumping', member_id: giver.id, other_id: taker, chances: 10, seen: 4 },
  ]);
  expect((await readTallies(sql(), [others])).of(...others).shared).toBe(1000);
  expect((await api.ok('GET /signals', { token: giver.token })).play).toEqual([]);
  expect(await api.outcome(path, { token: giver.token })).toBe('409 about_yourself');
  expect(await openEvidence(club, giver.id, signal)).toMatchObject({ refusal: 'no-such-signal' });

  const opened = ok(await openEvidence(club, club.adminId, signal));
  expect(opened.hands.map(({ cards }) => cards.flat().join(''))).toEqual(Array(4).fill('7h2dAsKs'));
  const looks = [4, 3, 2, 1].map((number) => `looked at the folded cards of hand ${number}`);
  expect((await listAdminActs(sql(), { limit: 4 })).rows.map(({ text }) => text)).toEqual(looks);
  expect((await readFeed(sql(), id)).rows.map(({ event }) => event.text)).toEqual(looks);

  const disqualification = `/tournaments/${id}/disqualifications/${taker}`;
  const preview = await api.ok(`GET ${disqualification}`);
  const confirm = { key: 'once', body: { reason: 'Took chips', digest: preview.digest } };
  expect(await api.ok(`POST ${disqualification}`, confirm)).toEqual(preview);
  expect(await api.ok(`POST ${disqualification}`, confirm)).toEqual(preview);

  ok(await closeAccount(club, taker));
  expect((await api.ok('GET /signals')).play).toEqual([]);
  expect(
    await sql()`select from private.pair_tallies where ${taker} in (player_id, other_id)`,
  ).toHaveLength(0);
});

test('a shared browser or address is signalled until it is too old, unless a crowd shares it', async () => {
  const ids = (await club.members(CROWDED_ADDRESS + 1)).sort();
  const [a, b] = ids;
  for (const id of ids) await noteTrace(sql(), id, 'address', club.sealer.hash('the club house'));
  for (const id of [a, b]) await noteTrace(sql(), id, 'device', club.sealer.hash('a laptop'));
  expect((await api.ok('GET /signals')).shared).toMatchObject([
    { kind: 'device', member_id: a, other_id: b },
  ]);
  expect((await api.ok(`GET /members/${a}/pairs/${b}`)).signals.shared).toMatchObject([
    { kind: 'device', members: 2 },
    { kind: 'address', members: 5 },
  ]);

  await sql()`update private.member_traces set last_seen_at = now() - interval '90 days' where user_id = ${a}`;
  ok(await closeAccount(club, b));
  await forgetExpired(club);
  expect(await sql()`select from private.member_traces where user_id in (${a}, ${b})`).toHaveLength(
    0,
  );
});

test('chat is kept by table and event, and the broadcast follows the featured table', async () => {
  const id = await club.event({
    streamable: true,
    tokenPlay: true,
    seatsPerTable: 2,
    actionSeconds: 600,
  });
  const members = [];
  while (members.length < 5) members.push(await api.player());
  for (const { token } of members.slice(0, 4))
    await api.ok(`POST /tournaments/${id}/registration`, { token });
  const sockets = members.map(({ id: playerId, token }) =>
    arrive(api, id, playerId, { authorization: `Bearer ${token}` }),
  );
  const players = sockets.slice(0, 4);
  ok(await club.act(id, { intent: 'start-now' }));
  await expect.poll(() => players.filter((player) => player.isToAct())).toHaveLength(2);
  const at = (table: number) => players.filter((player) => player.seat().table === table);

  const [cookie] = sessionCookie(await openSession(sql(), members[4].id), false).split(';');
  const rail = arrive(api, id, undefined, { cookie });
  await at(1)[0].send({ type: 'chat', table: 1, text: 'good luck <b>' });
  await at(2)[0].send({ type: 'chat', table: 2, text: 'and you' });
  await expect.poll(() => rail.summary()).toBeDefined();
  await rail.send({ type: 'chat', table: 1, text: 'he has it' });
  const said = async (query: object) =>
    (await readChat(sql(), { tournamentId: id, readerId: null, ...query })).rows.map(
      ({ text }) => text,
    );
  await expect.poll(() => said({ table: 1 })).toEqual(['he has it', 'good luck <b>']);
  expect(await said({ table: 2 })).toEqual(['and you']);
  expect(await said({ table: 1, readerId: at(1)[0].playerId })).toEqual(['good luck <b>']);
  expect((await readChatOf(sql(), [members[4].id])).rows).toEqual([]);
  const [first, second] = at(1).map(({ playerId }) => playerId);
  expect((await api.ok(`GET /members/${first}/pairs/${second}`)).chat).toMatchObject([
    { table: 1, text: 'good luck <b>' },
  ]);

  async function foldAt(table: number) {
    const [toAct] = await nextTurn(at(table));
    const { number } = toAct.table().hand;
    await toAct.send(toAct.command({ type: 'fold' }));
    await expect.poll(() => toAct.table().hand?.number).toBeGreaterThan(number);
    return number;
  }
  const featured = [await foldAt(1)];
  await foldAt(2);
  const choose = (table: number) =>
    api.outcome(`PUT /tournaments/${id}/broadcast`, { token: api.admin, body: { table } });
  expect([await choose(7), await choose(2)]).toEqual(['409 no_such_table', '200']);
  await foldAt(1);
  featured.push(await foldAt(2));
  expect(await api.ok(`GET /tournaments/${id}/broadcast`)).toEqual({
    state: 'on_air',
    more: false,
    aired: null,
  });

  await club.cancel(id);
  await sql()`update private.hands set ended_at = ended_at - interval '5 minutes' where tournament_id = ${id}`;
  const opening = await api.ok(`GET /tournaments/${id}/broadcast?after=0`);
  const closing = await api.ok(`GET /tournaments/${id}/broadcast?after=${featured[0]}`);
  expect([opening, closing]).toMatchObject([
    { state: 'on_air', more: true, aired: { hand: { number: featured[0] } } },
    { state: 'over', more: false, aired: { hand: { number: featured[1] } } },
  ]);
  expect(opening.aired.leaders.map(({ stack }) => stack)).toEqual([10_025, 10_000, 10_000, 9975]);
});

test('chat is bounded, runs out, and is erased with the account, as is what was reported', async () => {
  const [id, talker, quiet] = [await club.event(), await api.player(), await api.player()];
  const line = (playerId: string, text: string) => ({
    table: 1,
    hand: null,
    playerId,
    text,
    fromRail: false,
    at: Date.now(),
    unheardBy: [],
  });
  const flood = Array.from({ length: CHAT_KEPT_LINES + 5 }, (_, nth) =>
    line(talker.id, String(nth)),
  );
  await storeLines(sql(), id, [line(quiet.id, 'old'), line(quiet.id, 'new'), ...flood]);
  const kept = async (userId: string) =>
    (await sql()`select text from private.chat_lines where user_id = ${userId} order by id`).map(
      ({ text }) => text,
    );
  expect(await kept(talker.id)).toEqual(flood.slice(5).map(({ text }) => text));

  await sql()`update private.chat_lines set said_at = now() - interval '30 days' where text = 'old'`;
  await forgetExpired(club);
  expect(await kept(quiet.id)).toEqual(['new']);

  const by = (await report(talker.token, { member_ids: [quiet.id] })).json.number;
  const about = (await report(quiet.token, { member_ids: [talker.id] })).json.number;
  await api.ok(`POST /cases/${about}/notes`, { body: { text: 'Talks a lot' } });
  ok(await closeAccount(club, talker.id));
  await storeLines(sql(), id, [line(talker.id, 'still on its way')]);
  expect(await kept(talker.id)).toEqual([]);
  for (const number of [by, about])
    expect(await api.ok(`GET /cases/${number}`)).toMatchObject({ text: '', notes: [] });
});

test('every operation has answered', () => {
  api.expectAnswered([...integrityOperations, ...broadcastOperations]);
});
