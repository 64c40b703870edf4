import { once } from 'node:events';
import { request } from 'node:http';
import express from 'express';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addressGroup } from '../../app/http/limits/address-group';
import { createAttempts, LIMITS } from '../../app/http/limits/attempts';
import { limitRequests } from '../../app/http/limits/request-limit';
import { addBots } from '../../club/entries/add-bots';
import { MAX_PAGE_SIZE } from '../../db/paging';
import { ok, servicesOn } from '../db/club';
import { checkOrCall, nextTurn } from '../play/player';
import { useServedRoom, type HeaderValues } from '../secrecy/served-room';
import { lacks } from '../support/programs';

const served = useServedRoom({ SHUFFLEUP_TRUSTED_PROXIES: 'loopback' });
const from = (address: string) => ({ 'X-Forwarded-For': address });

/** The status of a request that `fetch` would not send. Its body never follows. */
function statusOf(method: string, path: string, headers: HeaderValues = {}): Promise<number> {
  return new Promise((resolve, reject) => {
    const sent = request(served.room.url + path, { method, headers, agent: false }, (response) => {
      resolve(response.statusCode);
      sent.destroy();
    });
    sent.on('error', reject).flushHeaders();
  });
}

test('too large a request is refused before its body is read', async () => {
  const sized = (kilobytes: number) => ({ 'Content-Length': String(kilobytes * 1024 + 1) });
  expect([
    await statusOf('POST', '/sign-in', sized(64)),
    await statusOf('POST', '/admin/members/import', sized(4096)),
    await statusOf('POST', '/admin/members/import', sized(1024)),
    await statusOf('POST', '/sign-in', { 'Transfer-Encoding': 'chunked' }),
    await statusOf('GET', `/?q=${'x'.repeat(17_000)}`),
    await statusOf('TRACE', '/'),
    await statusOf('GET', '/', { Host: 'a b' }),
  ]).toEqual([413, 413, 302, 411, 431, 405, 400]);
});

test('a form of nothing but list fields is refused for their number', async () => {
  const { headers } = await served.person({ role: 'director' });
  const body = new URLSearchParams('a[]&'.repeat(200_000));
  const answer = await served.ask('/admin/structures.data', { method: 'POST', headers, body });
  expect(answer.status).toBe(413);
  expect(answer.text).toContain('20,000 fields');
});

describe('a request for a page’s data', () => {
  test.each(['/play.data', '/fresh/play'])(
    'at %s has its length, and is not zipped if short',
    async (path) => {
      const { headers } = await served.person();
      const answer = await served.get(path, { ...headers, 'Accept-Encoding': 'gzip' });
      expect(answer.text).toContain('balanceCents');
      expect(answer.headers.get('Content-Length')).toBe(String(Buffer.byteLength(answer.text)));
      expect(answer.headers.get('Content-Encoding')).toBeNull();
    },
  );

  test.skipIf(lacks('postgres', 'the tests of row locks'))(
    'may be abandoned, and no error is logged',
    async () => {
      const { headers } = await served.person();
      const errors = served.loggedErrors();
      await served.db.transaction(async (tx) => {
        await tx`lock wallets`;
        const sent = request(`${served.room.url}/wallet.data`, { headers, agent: false });
        sent.on('error', () => {}).end();
        await expect
          .poll(() => tx`select from pg_locks where relation = 'wallets'::regclass and not granted`)
          .not.toHaveLength(0);
        sent.destroy();
        expect((await served.get('/icons/icon.svg')).status).toBe(200);
      });
      expect((await served.get('/wallet.data', headers)).status).toBe(200);
      expect(served.loggedErrors()).toEqual(errors);
    },
  );
});

test('a member’s flood is refused, and their neighbours are not', async () => {
  const [flooder, neighbour] = [await served.person(), await served.person()];
  // A form from another site is the cheapest request that counts.
  const headers = { ...flooder.headers, Origin: 'null' };
  let answered = 0;
  const askers = Array.from({ length: 20 }, async () => {
    while ((await served.post('/', {}, headers)).status !== 429) answered++;
  });
  await Promise.all(askers);
  expect(answered).toBeGreaterThanOrEqual(LIMITS['request-by-member'].points);
  expect((await served.get('/', neighbour.headers)).status).toBe(200);
  expect((await served.get('/')).status).toBe(200);
});

test('the visitors at one address share a limit, and the API refuses in its own shape', async () => {
  const attempts = createAttempts();
  const context = (sent) => ({
    attempts,
    clientAddress: sent.query.from,
    viewer: async () => null,
  });
  const server = express().use(limitRequests(context)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const get = (path: string) => fetch(`http://127.0.0.1:${server.address().port}${path}`);

  for (let n = 1; n < LIMITS['request-from-address'].points; n++) {
    await attempts.allow('request-from-address', '192.0.2.1');
  }
  const statuses = [];
  for (const path of [
    '/?from=192.0.2.1',
    '/?from=192.0.2.1',
    '/?from=192.0.2.2',
    '/healthz?from=192.0.2.1',
  ]) {
    statuses.push((await get(path)).status);
  }
  expect(statuses).toEqual([404, 429, 404, 404]);
});

test('a forgiven attempt is given back, and no more than were made', async () => {
  const attempts = createAttempts();
  const { points } = LIMITS['event-password'];
  const allow = () => attempts.allow('event-password', 'ann');
  await allow();
  for (let n = 0; n < 3; n++) await attempts.forgive('event-password', 'ann');
  const allowed = await Promise.all(Array.from({ length: points + 1 }, allow));
  expect(allowed).toEqual([...Array(points).fill(true), false]);
  await attempts.forgive('event-password', 'ann');
  expect([await allow(), await allow()]).toEqual([true, false]);
});

test('guesses from all over one IPv6 network are counted together', async () => {
  const guess = async (address: string) => {
    const fields = { email: 'nobody@example.com', password: 'a guess' };
    return (await served.post('/sign-in.data', fields, from(address))).text;
  };
  for (let n = 0; n < LIMITS['password-for-account'].points; n++) await guess(`2001:db8::${n}`);
  expect(await guess('2001:db8::abcd:1')).toContain('Too many tries');
  expect(await guess('2001:db8:0:1::1')).toContain('do not match');
  expect(addressGroup('::ffff:192.0.2.1')).toBe('192.0.2.1');
});

test('no query makes a page longer', async () => {
  const id = await served.event();
  ok(await addBots(servicesOn(served.db), id, MAX_PAGE_SIZE + 1));
  const { text } = await served.get(`/tournaments/${id}?limit=1000&per_page=1000`);
  expect(text.match(/<tr[ >]/g).length).toSatisfy((rows) => rows > 10 && rows < MAX_PAGE_SIZE);

  for (let made = 0; made < MAX_PAGE_SIZE; made++) await served.event();
  const page = JSON.parse((await served.get('/api/v1/tournaments?limit=1000')).text);
  expect([page.tournaments.length, page.next_cursor]).toEqual([MAX_PAGE_SIZE, expect.any(String)]);
});

describe.skipIf(lacks('postgres', 'the test of a full pool'))(
  'with every page kept waiting',
  () => {
    test('a table plays on', async () => {
      const people = [await served.person(), await served.person()];
      const id = await served.start(people);
      const [player] = await nextTurn(people.map((person) => served.arrive(id, person)));

      let answered = 0;
      const { pages } = await served.db.transaction(async (tx) => {
        await tx`lock table private.sessions`;
        const asked = Array.from({ length: 50 }, () =>
          served.get('/api/none', people[0].headers).then(() => answered++),
        );
        const waiting = () => tx`
        select from pg_locks where relation = 'private.sessions'::regclass and not granted`;
        await expect.poll(waiting).toHaveLength(10);
        expect(
          await player.send(player.command(checkOrCall(player.table().turn.legal))),
        ).toBeNull();
        expect(answered).toBe(0);
        return { pages: Promise.all(asked) };
      });
      await pages;
      expect(served.loggedErrors()).toEqual([]);
    });
  },
);
