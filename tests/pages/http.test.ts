import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { addBots } from '../../club/entries/add-bots';
import { createTournament } from '../../club/tournaments/save';
import { connect, type Database } from '../../db/pool';
import { updateClub } from '../../db/settings/club';
import { listStructures } from '../../db/structures/structures';
import { CLOSE_SIGNED_OUT, SOCKET_PATH } from '../../live/protocol';
import { packagePath } from '../../runtime/package-root';
import { inHours, ok, servicesOn } from '../db/club';
import { startRoom, type Room } from '../support/room';

const NAME = 'Friday; "late", <b>night</b>';
const STARTS_AT = inHours(24);
const ANN = { name: 'Ann', email: 'ann@example.com', password: 'pocket rockets' };

let room: Room;
let db: Database;
let id: string;
let cookie: string;

const get = (path: string, headers = {}) => fetch(room.url + path, { headers, redirect: 'manual' });
const post = (path: string, fields: Record<string, string>, headers = {}) =>
  fetch(room.url + path, {
    method: 'POST',
    body: new URLSearchParams(fields),
    headers,
    redirect: 'manual',
  });
const cookieOf = (response: Response) => response.headers.getSetCookie()[0].split(';')[0];

/** The socket once it is open, or the status that it was refused with. */
function openSocket(headers: Record<string, string>): Promise<WebSocket | number | undefined> {
  const socket = new WebSocket(room.url.replace('http', 'ws') + SOCKET_PATH, { headers });
  return new Promise((resolve, reject) => {
    socket.on('open', () => resolve(socket)).on('error', reject);
    socket.on('unexpected-response', (request, response) => {
      resolve(response.statusCode);
      request.destroy();
    });
  });
}

beforeAll(async () => {
  room = await startRoom({ env: { SHUFFLEUP_TRUSTED_PROXIES: 'loopback' } });
  db = connect(await room.databaseUrl(), { max: 1 });
  const structureId = (await listStructures(db.sql))[0].id;
  const price = { buyInCents: 1000, feeCents: 100, guaranteeCents: 10_000 };
  id = ok(
    await createTournament(servicesOn(db), {
      name: NAME,
      structureId,
      startsAt: STARTS_AT,
      ...price,
    }),
  ).id;
  ok(await addBots(servicesOn(db), id, 5));
  cookie = cookieOf(await post('/sign-up', ANN));
});
afterEach(() => updateClub(db.sql, { membersOnly: false, publicUrl: null }));
afterAll(async () => {
  await db?.close();
  await room?.stop();
});

describe('the API', () => {
  test('says that the room is healthy', async () => {
    expect(await (await get('/healthz')).json()).toMatchObject({ ok: true, problems: [] });
  });

  test('lists tournaments, and gives one with its details', async () => {
    const listing = {
      ...{ id, name: NAME, type: 'MTT', status: 'registering', hands_played: 0, players_left: 5 },
      ...{ entries: 5, buy_in_cents: 1000, entry_fee_cents: 100, guaranteed_cents: 10_000 },
      ...{ edition: null, featured: false, format: 'standard', recorded_only: false },
      ...{ prize_pool_cents: 10_000, registration_open: true, starts_at: STARTS_AT.toISOString() },
    };
    expect(await (await get('/api/v1/tournaments')).json()).toEqual({
      tournaments: [{ ...listing, game: 'holdem', token_play: false }],
      next_cursor: null,
    });
    expect((await (await get('/api/v1/tournaments?status=running')).json()).tournaments).toEqual(
      [],
    );

    const details = await (await get(`/api/v1/tournaments/${id}`)).json();
    expect(details).toMatchObject({ ...listing, starting_stack: 10_000, prizes_final: false });
    expect(details.levels[0]).toMatchObject({ level: 1, small: 25, big: 50, ante: 0 });
    expect(details.prizes).toEqual([
      { from_place: 1, to_place: 1, prize_cents: 6500, seat: false },
      { from_place: 2, to_place: 2, prize_cents: 3500, seat: false },
    ]);
  });

  test.each([
    ['GET', '/api/v1/tournaments/7', 404, 'not_found'],
    ['GET', '/api/v2/tournaments', 404, 'not_found'],
    ['GET', '/api/v1/tournaments?status=soon', 400, 'bad_request'],
    ['GET', '/api/v1/tournaments?cursor=-1', 400, 'bad_request'],
    ['DELETE', '/api/v1/tournaments', 405, 'method_not_allowed'],
  ])('%s %s fails in the one shape', async (method, path, status, code) => {
    const response = await fetch(room.url + path, { method });
    expect([response.status, await response.json()]).toEqual([
      status,
      { error: expect.objectContaining({ code, message: expect.any(String) }) },
    ]);
  });
});

describe('links', () => {
  test("an event's page carries its preview, under the club's public address", async () => {
    await updateClub(db.sql, { publicUrl: 'https://poker.example.com' });
    const html = await (await get(`/tournaments/${id}`)).text();
    expect(html).toContain(
      '"og:title" content="Friday; &quot;late&quot;, &lt;b&gt;night&lt;/b&gt;"',
    );
    expect(html).toContain('(UTC) · Buy-in 10 + 1 · 100 credits guaranteed · 5 entries');
    expect(html).toContain(
      `"og:image" content="https://poker.example.com/tournaments/${id}/picture.png?`,
    );
  });

  test('an event goes into a calendar', async () => {
    const lines = (await (await get(`/tournaments/${id}/calendar.ics`)).text()).split('\r\n');
    expect(lines).toContain(`DTSTART:${STARTS_AT.toISOString().replace(/[-:]|\.\d+/g, '')}`);
    expect(lines).toContain('SUMMARY:Friday\\; "late"\\, <b>night</b>');
  });

  test("the manifest's icons are served", async () => {
    const { icons } = await (await get('/manifest.webmanifest')).json();
    const types = icons.map(async ({ src }) => (await get(src)).headers.get('content-type'));
    expect(await Promise.all(types)).toEqual(['image/png', 'image/png']);
  });
});

describe('the guards', () => {
  test("every script on a page has that answer's own nonce", async () => {
    const [first, second] = [await get('/'), await get('/')];
    const policy = first.headers.get('content-security-policy') ?? '';
    const nonce = /script-src 'self' 'nonce-([^']+)';/.exec(policy)?.[1];
    const scripts = (await first.text()).match(/<script[^>]*>/g) ?? [];
    expect(scripts.length).toBeGreaterThan(0);
    expect(scripts.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
    expect(second.headers.get('content-security-policy')).not.toContain(nonce);
  });

  test('a worker has the policy of a page, and a script that a page loads goes without', async () => {
    const built = readdirSync(packagePath('build/web/client/assets'));
    async function headersOf(name: RegExp) {
      const { headers } = await get(`/assets/${built.find((file) => name.test(file))}`);
      return [headers.has('content-security-policy'), headers.get('x-content-type-options')];
    }
    expect(await headersOf(/^chances\.worker.*\.js$/)).toEqual([true, 'nosniff']);
    expect(await headersOf(/^shell.*\.js$/)).toEqual([false, 'nosniff']);
  });

  test('the cookie lasts 90 days, is hidden from scripts, and is secure behind TLS', async () => {
    const flags = async (headers = {}) =>
      (await post('/sign-in', ANN, headers)).headers.getSetCookie()[0].split('; ').slice(1);
    expect(await flags()).toEqual(['Max-Age=7776000', 'Path=/', 'HttpOnly', 'SameSite=Lax']);
    expect(await flags({ 'X-Forwarded-Proto': 'https' })).toContain('Secure');
  });

  test("a write or a socket from another site is refused, and the club's own address is not", async () => {
    const foreign = { cookie, origin: 'https://poker.example.com' };
    const enter = () => post(`/tournaments/${id}/entry`, { intent: 'unregister' }, foreign);
    expect((await enter()).status).toBe(403);
    expect(await openSocket(foreign)).toBe(403);

    await updateClub(db.sql, { publicUrl: foreign.origin });
    expect((await (await enter()).json()).message).toBe(
      'You are not registered for this tournament.',
    );
    expect((await post('/sign-in', ANN, foreign)).status).toBe(302);
    cookie = cookieOf(await post('/sign-in', ANN));
  });

  test('signing out ends the session and closes its socket', async () => {
    const own = cookieOf(await post('/sign-in', ANN));
    const closed = once((await openSocket({ cookie: own })) as WebSocket, 'close');
    await post('/sign-out', {}, { cookie: own });
    expect((await closed)[0]).toBe(CLOSE_SIGNED_OUT);
    expect((await get('/wallet', { cookie: own })).headers.get('location')).toBe(
      '/sign-in?next=%2Fwallet',
    );
    expect((await get('/wallet', { cookie })).status).toBe(200);
  });

  test('a members-only room shows a stranger nothing', async () => {
    await updateClub(db.sql, { membersOnly: true });
    const [{ id: playerId }] = await db.sql`select id from profiles limit 1`;
    const event = `/tournaments/${id}`;
    for (const path of [
      '/',
      event,
      `${event}/calendar.ics`,
      `${event}/clock`,
      `${event}/tables/1`,
      `/players/${playerId}`,
    ]) {
      expect((await get(path)).headers.get('location'), path).toMatch(/^\/sign-in/);
    }
    expect(await (await get(`${event}.data`)).text()).not.toContain('Friday');
    expect((await get('/api/v1/tournaments')).status).toBe(401);
    expect((await get(`/api/v1${event}`)).status).toBe(401);
    expect(await openSocket({})).toBe(403);
    expect((await get(`/api/v1${event}`, { cookie })).status).toBe(200);
    expect((await get('/healthz')).status).toBe(200);
  });

  test('guessing at a password is stopped, for that address alone', async () => {
    const guesser = { 'X-Forwarded-For': '192.0.2.7' };
    for (let n = 0; n < 10; n++)
      await post('/sign-in', { ...ANN, password: `guess ${n}` }, guesser);
    expect(await (await post('/sign-in', ANN, guesser)).text()).toContain('Too many tries');
    expect((await post('/sign-in', ANN)).status).toBe(302);
  });

  test('a refused form keeps what was typed even without scripts, but not the password', async () => {
    const response = await post('/sign-up', {
      name: 'Bob',
      email: 'bob@',
      password: 'my secret words',
    });
    const html = await response.text();
    expect(response.status).toBe(400);
    expect(html).toContain('value="bob@"');
    expect(html).not.toContain('my secret words');
  });

  test('bad requests are refused, and none is a fault', async () => {
    const json = { method: 'POST', body: '{}', headers: { 'Content-Type': 'application/json' } };
    const answers = [
      await post('/sign-in', { email: 'x'.repeat(70_000) }),
      await fetch(`${room.url}/sign-in`, json),
      await post('/sign-up', { ...ANN, name: 'A\0B' }),
      await post(`/tournaments/${id}/entry`, { intent: 'win' }, { cookie }),
      await post('/', {}),
      await get('/tournaments/%E0%A4%A'),
      await get(`/tournaments/${id}?tab=x&page=-1&q=%00&cursor=1e99`),
      await get('/join/%00'),
    ];
    expect(answers.map((answer) => answer.status)).toEqual([
      413, 400, 400, 400, 405, 404, 200, 410,
    ]);
    expect(room.process.output.stderr).not.toContain('"level":"error"');
  });
});
