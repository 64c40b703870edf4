import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { updateClub } from '../../db/settings/club';
import { CLOSE_SIGNED_OUT } from '../../live/protocol';
import { nextTurn } from '../play/player';
import { openSocket } from './raw-socket';
import { dataPathOf, listRoutes, pathOf, RIGHTS, type Right, type Route } from './routes';
import { useServedRoom, VISITOR, type Answer, type Person } from './served-room';

const OUTSIDERS = ['visitor', 'pending', 'suspended'] as const;
const ROLES = [...OUTSIDERS, 'member', 'director', 'admin'] as const;
type Role = (typeof ROLES)[number];

const served = useServedRoom();
let people: Record<Role, Person>;
let routes: Route[];
let event: string;

beforeAll(async () => {
  // The pending and the suspended are admins, so that their standing alone keeps them out.
  people = {
    visitor: VISITOR,
    pending: await served.person({ role: 'admin', status: 'pending' }),
    suspended: await served.person({ role: 'admin', status: 'suspended' }),
    member: await served.person(),
    director: await served.person({ role: 'director' }),
    admin: await served.person({ role: 'admin' }),
  };
  routes = await listRoutes(served);
  event = await served.event();
});
afterEach(async () => {
  await updateClub(served.db.sql, { membersOnly: false });
  expect(served.loggedErrors()).toEqual([]);
});

describe('routes', () => {
  function expected(right: Right | undefined, role: Role, membersOnly: boolean): string {
    if (!right) return 'no such method';
    if (right === 'anybody' || (right === 'viewer' && !membersOnly)) return 'let in';
    if (OUTSIDERS.includes(role)) return 'sent to sign in';
    const only = { staff: ['director', 'admin'], admin: ['admin'] }[right];
    return !only || only.includes(role) ? 'let in' : 'forbidden';
  }

  function outcome({ status, headers, text }: Answer): string {
    // A request for data gets its redirect in the body.
    const goesTo = status === 202 ? /"(\/[^"]*)"/.exec(text)?.[1] : headers.get('location');
    if (status === 401 || goesTo?.startsWith('/sign-in')) return 'sent to sign in';
    if (status === 405) return 'no such method';
    if (status === 403) return 'forbidden';
    if (status === 429) return 'rate-limited';
    return status < 500 ? 'let in' : `a fault (${status})`;
  }

  /** Lists every answer that differs from the table. */
  async function surprises(role: Role, membersOnly: boolean, writes: string[]) {
    const { id } = people[role];
    const things = { event, member: people.member.id, structure: served.structureId };
    const wrong = [];
    // One by one: behind a crowd of requests, /healthz would rightly report a slow database.
    for (const route of routes) {
      const path = pathOf(route.pattern, things);
      const { GET, POST } = RIGHTS[route.pattern];
      // A session of its own, as one of the routes ends it.
      const { headers } = id ? await served.device(id) : VISITOR;
      // `_routes` runs a loader without its parents', so none may lean on their guards.
      const reads = route.hasLoader ? [path, `${dataPathOf(path)}?_routes=${route.id}`] : [];
      const fresh = route.hasLoader && (await served.get(`/fresh${path}`, headers));
      // A page that is not live is left out of the answer.
      if (fresh && (fresh.status !== 200 || route.id in JSON.parse(fresh.text))) {
        reads.push(`/fresh${path}`);
      }
      const asks = [
        ...reads.map((url) => ['GET', url, GET]),
        ...writes.map((method) => [method, path, POST]),
      ];
      for (const [method, url, right] of asks) {
        const body = method === 'GET' ? null : new URLSearchParams({ intent: 'nothing' });
        const got = outcome(await served.ask(url, { method, headers, body }));
        const want = expected(right, role, membersOnly);
        if (got !== want) wrong.push(`${method} ${url}: ${got}, and not ${want}`);
      }
    }
    return wrong;
  }

  test('every loader and action has a row in the table, and every row a route', () => {
    const built = routes.flatMap(({ pattern, hasLoader, hasAction }) => [
      ...(hasLoader ? [`GET ${pattern}`] : []),
      ...(hasAction ? [`POST ${pattern}`] : []),
    ]);
    const listed = Object.entries(RIGHTS).flatMap(([pattern, methods]) =>
      Object.keys(methods).map((method) => `${method} ${pattern}`),
    );
    expect([...new Set(built)].sort()).toEqual(listed.sort());
  });

  test.each(ROLES)('in a public room, each answers the %s as the table says', async (role) => {
    const writes = role === 'member' ? ['POST', 'PUT', 'PATCH', 'DELETE'] : ['POST'];
    expect(await surprises(role, false, writes)).toEqual([]);
  });

  test.each([...OUTSIDERS, 'member'] as const)(
    'in a members-only room, each answers the %s as the table says',
    async (role) => {
      await updateClub(served.db.sql, { membersOnly: true });
      // Two passes over every route are more than one member may ask in a minute.
      if (role === 'member') people.member = await served.person();
      expect(await surprises(role, true, [])).toEqual([]);
    },
  );

  test('a refresh holds the live routes of its own page, and no others', async () => {
    const things = { event, member: people.member.id, structure: served.structureId };
    const live = [];
    for (const { pattern } of routes) {
      const path = `/fresh${pathOf(pattern, things)}`;
      const { status, text } = await served.get(path, people.admin.headers);
      if (pattern.endsWith('/new')) expect(status, path).toBe(200);
      if (status !== 200) continue;
      const own = routes.filter((route) => route.pattern === pattern).map(({ id }) => id);
      const ids = Object.keys(JSON.parse(text));
      expect(['root', 'routes/admin', ...own], path).toEqual(expect.arrayContaining(ids));
      live.push(...ids);
    }
    expect(live).toEqual(expect.arrayContaining(['routes/_index', 'routes/admin._index']));
  });

  test('a director who is made a member loses the floor at once', async () => {
    const { id, headers } = await served.person({ role: 'director' });
    expect((await served.get('/admin', headers)).status).toBe(200);
    const demotion = { intent: 'set-role', role: 'member' };
    await served.post(`/admin/members/${id}`, demotion, people.admin.headers);
    expect((await served.get('/admin', headers)).status).toBe(403);
  });
});

describe('sockets', () => {
  const connect = ({ headers }: Person) => openSocket(served.socketUrl(), headers);

  test('no role but the player’s own commands a seat, or sees it', async () => {
    const seated = [await served.person(), await served.person()];
    const id = await served.start(seated);
    const [toAct] = await nextTurn(seated.map((person) => served.arrive(id, person)));
    const before = toAct.table();
    const commands = [
      toAct.command({ type: 'call' }),
      { type: 'show', hand: before.hand.number },
      { type: 'sit-out' },
      { type: 'sit-in' },
      { type: 'chat', table: 0, text: 'Hello' },
    ];
    const unknown = Array(5).fill('not-signed-in');
    const onTheRail = [...Array(4).fill('not-seated'), 'ack'];

    for (const role of ROLES) {
      const { socket, command, next } = await connect(people[role]);
      const answers = [];
      // Claiming to be the player changes nothing.
      for (const each of commands) {
        answers.push(await command(id, { ...each, playerId: toAct.playerId }));
      }
      expect(answers, role).toEqual(OUTSIDERS.includes(role) ? unknown : onTheRail);

      const watch = (topic: string) => {
        socket.send(JSON.stringify({ type: 'watch', topic, playerId: toAct.playerId }));
        return next((message) => message.type === 'snapshot');
      };
      expect(await watch(`seat:${id}`), role).toMatchObject({ state: null });
      expect(await watch(`table:${id}:0`), role).toMatchObject({ state: { own: null } });
    }
    expect(toAct.table().turn).toEqual(before.turn);
    expect(await toAct.send(commands[0])).toBeNull();
  });

  test('a room that turns members-only closes the outsiders’ sockets, and opens no more', async () => {
    const open = await Promise.all(ROLES.map((role) => connect(people[role])));
    const door = { intent: 'access', signUp: 'open', membersOnly: 'on' };
    await served.post('/admin/club', door, people.admin.headers);
    for (const [index, role] of ROLES.entries()) {
      if (OUTSIDERS.includes(role)) {
        expect(await open[index].closed, role).toBe(CLOSE_SIGNED_OUT);
        await expect(connect(people[role]), role).rejects.toThrow('403');
      } else {
        expect(await open[index].command(event, { type: 'sit-in' }), role).toBe('unavailable');
      }
    }
  });

  test.each<[string, (person: Person) => Promise<unknown>]>([
    [
      'is suspended',
      ({ id }) => served.post(`/admin/members/${id}`, { intent: 'suspend' }, people.admin.headers),
    ],
    [
      'signs out everywhere from another device',
      async ({ id }) =>
        served.post('/account', { intent: 'devices' }, (await served.device(id)).headers),
    ],
    [
      'has a session that runs out',
      ({ id }) =>
        served.db.sql`update private.sessions set expires_at = now() where user_id = ${id}`,
    ],
  ])('a member who %s loses their open socket', async (_, end) => {
    const person = await served.person();
    const [open, another] = [await connect(person), await connect(people.member)];
    expect(await open.command(event, { type: 'sit-in' })).toBe('unavailable');
    await end(person);
    expect(await open.closed).toBe(CLOSE_SIGNED_OUT);
    expect(await (await connect(person)).command(event, { type: 'sit-in' })).toBe('not-signed-in');
    expect(await another.command(event, { type: 'sit-in' })).toBe('unavailable');
  });
});
