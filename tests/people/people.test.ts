/** Avatars, the logo, notes and chat, through the API and the socket. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { chatOperations } from '../../app/chat/api';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { noteOperations } from '../../app/notes/api';
import { pictureOperations } from '../../app/pictures/api';
import { loadEarlierHands } from '../../app/table/panel/load-earlier-hands.server';
import { backUp } from '../../cli/backup/back-up';
import { register } from '../../club/entries/register';
import { listAdminActs } from '../../club/log/read';
import { closeAccount } from '../../club/members/manage';
import { storeLines } from '../../db/chat/lines';
import { readOverview } from '../../db/members/overview';
import { openSession } from '../../db/members/sessions';
import { readAvatars } from '../../db/pictures/avatars';
import { updateClub } from '../../db/settings/club';
import { EVENT_CHAT_LIMIT } from '../../engine/chat/limits';
import { MAX_NOTES } from '../../engine/notes/note';
import { createLiveClient } from '../../live/client/client';
import { chatTopic } from '../../live/protocol';
import { useApi } from '../api/api-room';
import { pushedDatabase, restoreTo } from '../backup/databases';
import { ok } from '../db/club';
import { frameFaults } from '../play/frame-schema';
import { arrive, nextTurn, shove, type Player } from '../play/player';
import { tempFolder } from '../support/temp-folder';

const api = useApi();
const { club } = api;
const sql = () => club.db.sql;

const plain = (background: string, width = 300, height = 100) =>
  sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();
const image = (await plain('red')).toString('base64');

async function headersOf(playerId: string) {
  return { cookie: sessionCookie(await openSession(sql(), playerId), false).split(';')[0] };
}

/** Not `arrive`, whose player is a program from before the event's chat. */
async function connectAs(playerId?: string) {
  const headers = playerId ? await headersOf(playerId) : {};
  class SignedIn extends WebSocket {
    constructor(url: string) {
      super(url, { headers });
    }
  }
  const client = createLiveClient({ url: api.socketUrl(), WebSocket: SignedIn });
  onTestFinished(client.close);
  await expect.poll(client.status).toBe('open');
  return client;
}

test('an avatar is drawn, chosen or uploaded, and an admin can remove it', async () => {
  const [{ id, token }, other] = [await api.player(), await api.player()];
  const avatarOf = (whose: string) => api.ok(`GET /players/${whose}/avatar`, { token: undefined });
  const version = async () => (await readOverview(sql(), null)).avatarsVersion;
  const first = await avatarOf(id);
  expect(first).toMatchObject({ face: null, uploaded: false, media_type: 'image/svg+xml' });
  expect(await avatarOf(id)).toEqual(first);
  expect((await avatarOf(other.id)).image).not.toBe(first.image);

  const versions = new Set([await version()]);
  const chosen = await api.ok('PUT /me/avatar', { token, body: { face: 'peeps-3' } });
  expect(chosen).toEqual({
    ...first,
    face: 'peeps-3',
    image: expect.not.stringContaining(first.image),
  });
  versions.add(await version());
  await api.ok('PUT /me/avatar', { token, body: { image } });
  const uploaded = await avatarOf(id);
  expect(await sharp(Buffer.from(uploaded.image, 'base64')).metadata()).toMatchObject({
    format: 'webp',
    width: 192,
    height: 192,
  });
  versions.add(await version());

  const refused = [{ face: 'nobody-1' }, { face: 'peeps-3', image }, { image: btoa('<svg/>') }];
  const outcomes = refused.map((body) => api.outcome('PUT /me/avatar', { token, body }));
  expect((await Promise.all(outcomes)).map((each) => each.slice(0, 3))).toEqual([
    '400',
    '400',
    '409',
  ]);
  expect(await api.outcome(`DELETE /members/${id}/avatar`, { token: other.token })).toMatch(/^403/);
  expect(await avatarOf(id)).toEqual(uploaded);

  expect(await api.ok(`DELETE /members/${id}/avatar`)).toEqual(first);
  expect(versions.add(await version()).size).toBe(4);
  expect((await listAdminActs(sql(), { memberId: id })).rows[0].text).toMatch(
    /^removed the avatar of /,
  );
  expect(await api.outcome(`DELETE /members/${id}/avatar`, { token: api.admin })).toBe(
    '409 already_changed',
  );

  await updateClub(sql(), { membersOnly: true });
  onTestFinished(() => updateClub(sql(), { membersOnly: false }));
  expect(await api.outcome(`GET /players/${id}/avatar`)).toMatch(/^401/);
});

test('each logo has an address of its own', async () => {
  const first = await api.ok('PUT /club/logo', { body: { image } });
  expect(first.path).toMatch(/^\/logo\.webp\?v=\w+$/);
  expect(await api.ok('PUT /club/logo', { body: { image } })).not.toEqual(first);
  expect(await api.ok('PUT /club/logo', { body: { image: null } })).toEqual({ path: null });
  expect((await listAdminActs(sql(), {})).rows[0].text).toBe('removed the club’s logo');
});

test('a note is its author’s alone, and changes only in what is sent', async () => {
  const [author, subject] = [await api.player(), await api.player()];
  const write = (body: object, about = subject.id) =>
    api.ask(`PATCH /me/notes/${about}`, { token: author.token, body });
  const notesOf = async (token: string) => (await api.ok('GET /me/notes', { token })).notes;

  await write({ text: ' Calls too much\r\n<b>and</b> limps ' });
  const note = { player_id: subject.id, text: 'Calls too much\n<b>and</b> limps', label: 'red' };
  expect((await write({ label: 'red' })).json).toEqual(note);
  for (const bad of [{ text: 'x'.repeat(1001) }, { text: 'a\0' }, { label: 'pink' }])
    expect((await write(bad)).status).toBe(400);
  expect((await write({ text: 'Me' }, author.id)).json.error.code).toBe('own_note');
  expect((await write({ text: 'Who' }, crypto.randomUUID())).status).toBe(404);
  expect(await notesOf(author.token)).toMatchObject([note]);
  expect([await notesOf(subject.token), await notesOf(api.admin)]).toEqual([[], []]);

  await write({ text: '', label: null });
  expect(await notesOf(author.token)).toEqual([]);
});

test('at the limit of notes, one can be changed and none added', async () => {
  const [author, known, stranger] = [await api.player(), await club.member(), await club.member()];
  const write = (about: string) =>
    api.outcome(`PATCH /me/notes/${about}`, { token: author.token, body: { label: 'blue' } });
  await write(known);
  await sql()`
    with made as (
      insert into profiles (id, display_name, name_key, is_bot, status)
      select gen_random_uuid(), 'Bot ' || n, 'noted ' || n, true, 'active' from generate_series(2, ${MAX_NOTES}::integer) n returning id)
    insert into private.player_notes (author_id, player_id, text) select ${author.id}, id, 'A bot' from made`;
  expect([await write(known), await write(stranger)]).toEqual(['200', '409 too_many_notes']);
});

test('an admin’s copy has the pictures and no note, and closing an account erases both', async () => {
  const [leaver, other] = [await api.player(), await api.player()];
  await api.ok('PUT /me/avatar', { token: leaver.token, body: { image } });
  for (const [{ token }, { id }] of [
    [leaver, other],
    [other, leaver],
  ])
    await api.ok(`PATCH /me/notes/${id}`, { token, body: { text: 'Tilts easily' } });

  const file = join(await tempFolder(), 'copy.backup');
  await backUp(club.db, file, { sealingSecret: null });
  expect(gunzipSync(await readFile(file)).toString()).not.toContain('Tilts easily');
  const target = await pushedDatabase();
  await restoreTo(target, file, { voidHands: true });
  const [restored] = await readAvatars(target.db.sql, [leaver.id]);
  expect(restored.image?.toString('base64')).toBe(
    (await api.ok(`GET /players/${leaver.id}/avatar`)).image,
  );

  ok(await closeAccount(club, leaver.id));
  expect(await sql()`select from private.player_notes where text = 'Tilts easily'`).toHaveLength(0);
  expect(await sql()`select from private.avatars where user_id = ${leaver.id}`).toHaveLength(0);
});

test('an event’s chat is open before the start to its entrants and the staff, and anybody hears it', async () => {
  const [id, entrant, stranger] = [await club.event(), await club.member(), await club.member()];
  ok(await register(club, { tournamentId: id, userId: entrant }));
  const heard = [];
  const visitor = await connectAs();
  visitor.watch(chatTopic(id), (frame) => heard.push(frame));
  // Its answer shows that the gateway has read the watch.
  expect(await visitor.send(id, { type: 'sit-in' })).toBe('not-signed-in');

  async function say(playerId: string, text: string) {
    return (await connectAs(playerId)).send(id, { type: 'event-chat', text });
  }
  expect(await say(stranger, 'let me in')).toBe('not-entered');
  expect(await say(entrant, ' see you\nthere ')).toBeNull();
  expect(await say(club.adminId, 'welcome')).toBeNull();
  await expect.poll(() => heard.map(({ line }) => line.text)).toEqual(['see you there', 'welcome']);
  expect(frameFaults('ServerMessage', heard, { exact: true })).toEqual([]);
  expect((await api.ok(`GET /tournaments/${id}/chat`)).lines).toMatchObject([
    { text: 'welcome' },
    { text: 'see you there', player_id: entrant, at: new Date(heard[0].line.at).toISOString() },
  ]);

  // Dated ahead, so that a slow machine still finds them recent.
  const line = {
    table: null,
    hand: null,
    playerId: entrant,
    text: 'hi',
    fromRail: false,
    unheardBy: [],
  };
  await storeLines(
    sql(),
    id,
    Array(EVENT_CHAT_LIMIT.lines).fill({ ...line, at: Date.now() + 15_000 }),
  );
  expect(await say(club.adminId, 'quiet, please')).toBe('too-fast');
  await sql()`update private.chat_lines set said_at = now() - interval '1 minute'`;
  expect(await say(club.adminId, 'thank you')).toBeNull();
});

test.for([false, true])(
  'with talkWhenOut %s, nobody reads back more of a table than they heard',
  async (talkWhenOut) => {
    const id = await club.event({ talkWhenOut, actionSeconds: 600 });
    const players: Player[] = [];
    while (players.length < 3) {
      const userId = await club.member();
      ok(await register(club, { tournamentId: id, userId }));
      players.push(arrive(api, id, userId, await headersOf(userId)));
    }
    const rail = arrive(api, id, undefined, await headersOf(await club.member()));
    ok(await club.act(id, { intent: 'start-now' }));
    const [first, , third] = await nextTurn(players);
    rail.watchTable(0);
    await expect.poll(rail.table).not.toBeNull();
    const say = (speaker: Player, text: string) => speaker.send({ type: 'chat', table: 0, text });
    expect(await say(rail, 'he has it')).toBeNull();
    expect(await first.send({ type: 'react', table: 0, reaction: 'good_luck' })).toBeNull();

    await first.send(first.command({ type: 'call' }));
    const [open] = await loadEarlierHands(club, id, 0, null);
    expect(open.remarks.map(({ text }) => text.replace(/^.* (?=posts|calls)/, ''))).toEqual([
      'Hand 1',
      'posts the small blind, 25',
      'posts the big blind, 50',
      'calls 50',
    ]);
    expect(open.upTo).toBe(first.received.findLast(({ type }) => type === 'table').seq);

    // Two go all-in until one of them is out.
    const isOut = (player: Player) => player.seat().status === 'out';
    await expect
      .poll(
        () => {
          const toAct = players.find((player) => player.isToAct());
          if (!toAct || players.some(isOut)) return players.some(isOut);
          const { legal } = toAct.table().turn;
          void toAct.send(toAct.command(toAct === third ? { type: 'fold' } : shove(legal)));
          return false;
        },
        { interval: 10 },
      )
      .toBe(true);
    const out = players.find(isOut);
    expect(await say(out, 'so unlucky')).toBeNull();
    expect(await say(third, 'bye')).toBeNull();

    const heard = (player: Player) => player.received.flatMap(({ line }) => line?.text ?? []);
    const stored = async (token?: string) =>
      (await api.ok(`GET /tournaments/${id}/chat?table=0`, { token })).lines.toReversed();
    const readBack = async ({ playerId }: Player) =>
      (await stored(playerId && (await api.token(playerId)))).map(({ text }) => text);
    const expected = new Map([
      [rail, ['he has it', 'Good luck', 'so unlucky', 'bye']],
      [out, ['Good luck', 'so unlucky', 'bye']],
      [third, talkWhenOut ? ['Good luck', 'so unlucky', 'bye'] : ['Good luck', 'bye']],
    ]);
    for (const [player, lines] of expected) {
      await expect.poll(() => heard(player)).toEqual(lines);
      await expect.poll(() => readBack(player)).toEqual(lines);
    }
    expect((await stored()).slice(1, 3)).toMatchObject([
      { reaction: 'good_luck', out: false },
      { reaction: null, out: talkWhenOut, from_rail: !talkWhenOut },
    ]);
    for (const reader of [null, third.playerId])
      expect((await loadEarlierHands(club, id, 0, reader)).at(-1).remarks).toEqual(
        expect.arrayContaining(open.remarks),
      );
    await club.cancel(id);
  },
);

test('every operation has answered', () => {
  api.expectAnswered([...chatOperations, ...noteOperations, ...pictureOperations]);
});
