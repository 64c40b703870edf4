import fc from 'fast-check';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import WebSocket from 'ws';
import { TABS } from '../../app/tournaments/page/event-page';
import { audit } from '../../db/audit/audit';
import { issueLink } from '../../db/members/links';
import { tokenOf } from '../db/club';
import { dataPathOf, listRoutes, pathOf, type Route, type Things } from '../secrecy/routes';
import { useServedRoom, type HeaderValues } from '../secrecy/served-room';
import { badText, draw, garbled } from './bad-input';
import { FORMLESS, goodForms, QUERY_NAMES, type Fields } from './forms';

const served = useServedRoom({ SHUFFLEUP_TRUSTED_PROXIES: 'loopback' });
let routes: Route[];
let coming: Things;
let running: Things;
let inPerson: Things;
let faults: string[] = [];
let asked = 0;
let admin: HeaderValues;

/** As an admin, who gets furthest. Another takes over well before the limit on requests. */
async function ask(path: string, init: RequestInit = {}, note = ''): Promise<number> {
  if (asked++ % 500 === 0) admin = (await served.person({ role: 'admin' })).headers;
  const headers = { ...admin, 'X-Forwarded-For': `192.0.2.${asked % 250}`, ...init.headers };
  const { status } = await served.ask(path, { ...init, headers });
  if (status >= 500 || status === 429) faults.push(`${status} ${path.slice(0, 200)} ${note}`);
  return status;
}

const post = (path: string, fields: Fields, note = '') =>
  ask(path, { method: 'POST', body: new URLSearchParams(fields) }, note);

/** An event deals as soon as all of its players are there. */
function takeSeat(event: string, headers: HeaderValues): WebSocket {
  const socket = new WebSocket(served.socketUrl(), { headers });
  return socket.on('message', (data) => {
    const { type } = JSON.parse(String(data));
    if (type !== 'heartbeat' && type !== 'stale') return;
    socket.send(JSON.stringify({ type: 'watch', topic: `seat:${event}` }));
  });
}

beforeAll(async () => {
  routes = await listRoutes(served);
  const [member, ...players] = [
    await served.person(),
    await served.person(),
    await served.person(),
  ];
  const token = tokenOf(await issueLink(served.db.sql, { kind: 'reset', userId: member.id }));
  coming = { event: await served.event(), member: member.id, structure: served.structureId, token };
  await post('/admin/templates/new', goodForms(coming)['/admin/templates/new'][0]);
  [{ id: coming.template }] = await served.db.sql`select id from private.templates`;
  await post('/admin/seasons/new', goodForms(coming)['/admin/seasons/new'][0]);
  [{ id: coming.season }] = await served.db.sql`select id from private.seasons`;

  inPerson = { ...coming, event: await served.event({ format: 'in_person' }) };
  const door = '/admin/tournaments/:id/direct';
  await post(pathOf(door, inPerson), {
    key: 'first',
    seen: '0',
    act: '{"action":"enter_guest","name":"Dot"}',
  });
  [{ id: coming.guest }] = await served.db.sql`select id from profiles where status = 'guest'`;

  // Nobody acts, so the first hand ends on the clock.
  const quick = { actionSeconds: 1, timeBankSeconds: 0, disconnectSeconds: 0 };
  const event = await served.start(players, { ...quick, startingStack: 1e9, lateRegSeconds: 3600 });
  running = { ...coming, event };
  const sockets = players.map(({ headers }) => takeSeat(event, headers));
  const played = async () => (await served.db.sql`select from private.hands limit 1`).length;
  await vi.waitUntil(played, 60_000);
  for (const socket of sockets) socket.terminate();
  await post(`/admin/tournaments/${event}/act`, { intent: 'pause' });
});
afterEach(async () => {
  const found = faults;
  faults = [];
  expect(found).toEqual([]);
  expect(served.loggedErrors()).toEqual([]);
  expect(await audit(served.db)).toEqual([]);
});

test('every action has a form here', () => {
  const actions = routes.filter(({ hasAction }) => hasAction).map(({ pattern }) => pattern);
  expect([...Object.keys(goodForms(coming)), ...FORMLESS].sort()).toEqual(actions.sort());
});

test('no value in any field of any form is a fault', async () => {
  const accepted = new Set<string>();
  for (const [pattern, forms] of Object.entries(goodForms(coming))) {
    // Signing in or up ends the session that the browser had, so each address gets a fresh one.
    asked = 0;
    const other = /\/(act|entry)$/.test(pattern)
      ? running
      : pattern.endsWith('/direct') && inPerson;
    const both = other ? [coming, other] : [coming];
    for (const path of both.map((things) => dataPathOf(pathOf(pattern, things)))) {
      for (const form of forms) {
        if ((await post(path, form)) < 400) accepted.add(pattern);
        for (const [name, good] of Object.entries(form)) {
          const value = good ? fc.oneof(badText, badText, garbled(good)) : badText;
          for (const bad of draw(
            value,
            name === 'intent' ? 1 : 2,
            path.length + name + good.length,
          )) {
            await post(
              path,
              { ...form, [name]: bad },
              JSON.stringify({ [name]: bad.slice(0, 60) }),
            );
          }
        }
      }
    }
  }
  // Else the spoilt forms would be stopped at the door, and prove little.
  expect(
    Object.keys(goodForms(coming))
      .filter((pattern) => !accepted.has(pattern))
      .sort(),
  ).toEqual(
    [
      ...['/admin/hands/:id', '/admin/templates', '/join/:token', '/reset/:token', '/sign-in'],
      ...[
        '/forgot-password',
        '/new-password',
        '/tournaments/:id/chips',
        '/tournaments/:id/hands/:number',
      ],
      ...['/email-link', '/email-sign-in', '/welcome'],
      ...['/admin/cases/:number', '/admin/cases/pair'],
      ...['/admin/tournaments/:id/broadcast', '/admin/tournaments/:id/disqualify'],
    ].sort(),
  );
});

test('no body that is not the expected form is a fault', async () => {
  for (const [pattern, [form]] of Object.entries(goodForms(coming))) {
    const files = new FormData();
    for (const [name, text] of Object.entries(form)) {
      files.append(name, name === 'intent' ? text : new Blob([text]));
    }
    const cutShort = { 'Content-Type': 'multipart/form-data; boundary=x' };
    for (const init of [{}, { body: files }, { body: '--x\r\nContent-Dis', headers: cutShort }]) {
      await ask(pathOf(pattern, coming), { method: 'POST', ...init }, String(init.body));
    }
  }
});

test('no address or query is a fault, with all that the forms left behind', async () => {
  const value = fc.oneof(badText, badText, fc.constantFrom(...TABS, coming.event, coming.member));
  // Many names at once, as each page reads only a few of them.
  const query = fc
    .record(Object.fromEntries(QUERY_NAMES.map((name) => [name, value])), { requiredKeys: [] })
    .map((fields) => new URLSearchParams(fields).toString().slice(0, 8000));

  for (const { pattern } of routes.filter(({ hasLoader }) => hasLoader)) {
    for (const [index, text] of draw(query, 4, pattern).entries()) {
      const path = `${pathOf(pattern, index % 2 ? coming : running)}?${text}`;
      await ask(index % 4 < 2 ? path : dataPathOf(path));
    }
    for (const [parameter] of pattern.matchAll(/:\w+|\*/g)) {
      for (const bad of draw(badText, 3, pattern + parameter)) {
        const part = encodeURIComponent(bad.toWellFormed());
        await ask(pathOf(pattern.replace(parameter, part), running));
      }
    }
  }
  for (const bad of draw(badText, 10)) {
    await ask(`/__manifest?${new URLSearchParams({ p: bad, paths: bad, version: bad })}`);
    await ask(`/?${new URLSearchParams({ _data: bad })}`);
    await ask('/', {
      headers: { cookie: `shuffleup_session=${encodeURIComponent(bad.toWellFormed())}` },
    });
  }
});
