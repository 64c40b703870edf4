import { describe, expect, test } from 'vitest';
import { openSocket } from './raw-socket';
import { listRoutes, pathOf } from './routes';
import { useServedRoom } from './served-room';

const ANN = { name: 'Ann', email: 'ann@example.com', password: 'pocket rockets' };
const FORGED = {
  'X-Forwarded-Host': 'elsewhere.example',
  'X-Forwarded-Proto': 'https',
  Forwarded: 'host=elsewhere.example;proto=https',
};

// Its proxy is somewhere else, so what these tests send comes from no proxy.
const served = useServedRoom({ SHUFFLEUP_TRUSTED_PROXIES: '192.0.2.1' });

async function everyPath(wanted: 'hasLoader' | 'hasAction', member: string) {
  const things = { event: await served.event(), member, structure: served.structureId };
  const routes = (await listRoutes(served)).filter((route) => route[wanted]);
  return routes.map(({ pattern }) => pathOf(pattern, things));
}

describe('forwarded headers from anybody but the configured proxy', () => {
  test('change no link, cookie or origin', async () => {
    const page = await served.get(`/tournaments/${await served.event()}`, FORGED);
    expect(page.text).toContain(`"og:image" content="${served.room.url}/tournaments/`);
    expect(JSON.stringify([page.text, ...page.headers])).not.toContain('elsewhere');
    expect(page.headers.has('strict-transport-security')).toBe(false);

    const signedUp = await served.post('/sign-up', ANN, FORGED);
    expect(signedUp.headers.getSetCookie()).toEqual(
      Array(2).fill(expect.not.stringContaining('Secure')),
    );

    const foreign = { ...FORGED, Origin: 'https://elsewhere.example' };
    expect((await served.post('/sign-out', {}, foreign)).status).toBe(403);
    await expect(openSocket(served.socketUrl(), foreign)).rejects.toThrow('403');
  });

  test('give a guesser no fresh tries', async () => {
    const answers = [];
    for (let n = 0; n <= 10; n++) {
      const guess = { email: 'nobody@example.com', password: `guess ${n}` };
      const { text } = await served.post('/sign-in.data', guess, {
        'X-Forwarded-For': `198.51.100.${n}`,
      });
      answers.push(text.includes('Too many tries'));
    }
    expect(answers).toEqual([...Array(10).fill(false), true]);
  });
});

test('every action refuses another site, even with an admin’s cookie', async () => {
  const { id, headers } = await served.person({ role: 'admin' });
  const { host, hostname } = new URL(served.room.url);
  const senders = [
    { Origin: 'null' },
    { Origin: `http://${hostname}:1` },
    { Origin: `http://${host}@elsewhere.example` },
    { 'Sec-Fetch-Site': 'cross-site' },
  ];
  for (const sender of senders) {
    const sent = { ...headers, ...sender };
    for (const path of await everyPath('hasAction', id)) {
      expect((await served.post(path, {}, sent)).text, path).toContain('sent from another site');
    }
    await expect(openSocket(served.socketUrl(), sent)).rejects.toThrow('403');
  }
  await openSocket(served.socketUrl(), { ...headers, Origin: served.room.url });
});

test('no redirect leaves the room', async () => {
  const { headers } = await served.person();
  const lures = [
    ...['https://elsewhere.example', '//elsewhere.example', '/\\elsewhere.example'],
    ...['/\t/elsewhere.example', '/.//elsewhere.example', '/%2e//elsewhere.example'],
    ...['/x/..//elsewhere.example', 'javascript:alert(1)', '/\r\nSet-Cookie: a=b'],
  ];
  const paths = ['/sign-in', '/sign-up', '/waiting', '/goodbye', '/join/old'].flatMap((door) =>
    lures.map((next) => `${door}?${new URLSearchParams({ next })}`),
  );
  for (const path of paths) {
    const answer = await served.get(path, headers);
    const target = new URL(answer.headers.get('location') ?? path, served.room.url);
    expect([target.origin, answer.headers.getSetCookie()], path).toEqual([served.room.url, []]);
  }
  // The file server redirects to a folder's own address.
  for (const path of ['//icons', '//elsewhere.example/%2e%2e%2ficons']) {
    const location = (await served.get(path)).headers.get('location') ?? '/';
    expect(new URL(location, served.room.url).origin, path).toBe(served.room.url);
  }
});

test('every answer has a strict policy, is no shared cache’s to keep, and sets no cookie', async () => {
  const { id, headers } = await served.person({ role: 'admin' });
  for (const path of await everyPath('hasLoader', id)) {
    const answer = await served.get(path, headers);
    const policy = (answer.headers.get('content-security-policy') ?? '').split(';');
    expect(policy, path).toEqual(
      expect.arrayContaining([
        ...["default-src 'none'", "base-uri 'none'", "form-action 'self'", "style-src 'self'"],
        "frame-ancestors 'self'",
        expect.stringMatching(/^script-src 'self' 'nonce-[^']+'$/),
      ]),
    );
    expect(answer.headers.get('x-content-type-options'), path).toBe('nosniff');
    expect(answer.headers.get('referrer-policy'), path).toBe('same-origin');
    expect(answer.headers.get('cache-control'), path).toMatch(/private|no-store/);
    expect(answer.headers.getSetCookie(), path).toEqual([]);
  }
});

test('a name that looks like another’s is refused at every door', async () => {
  const [admin, member] = [await served.person({ role: 'admin' }), await served.person()];
  const rename = (name: string, { headers } = member) =>
    served.post('/account.data', { intent: 'name', name }, headers);
  await rename('Big Al', admin);

  const name = 'BIG\u200b_AI';
  const answers = [
    await served.post('/sign-up.data', { ...ANN, email: 'al@example.com', name }),
    await rename(name),
    await served.post(
      `/admin/members/${member.id}.data`,
      { intent: 'rename', name },
      admin.headers,
    ),
    await served.post(
      '/admin/members/import.data',
      { intent: 'preview', text: `Name,Balance\n${name},5` },
      admin.headers,
    ),
  ];
  for (const { text } of answers) expect(text).toMatch(/looks like it/);
});
