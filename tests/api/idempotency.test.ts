import { expect, test } from 'vitest';
import { closeAccount } from '../../club/members/manage';
import { claimKey, deleteExpiredKeys, KEPT_DAYS } from '../../db/idempotency';
import { ok } from '../db/club';
import { lacks } from '../support/programs';
import { useApi } from './api-room';

const api = useApi();
const { club } = api;
const START = 100_000;

async function entrant() {
  const event = await club.event({ tokenPlay: true });
  return { ...(await api.player()), event, door: `/tournaments/${event}/registration` };
}

test('a repeat gets the first answer and moves nothing, even after the entry is withdrawn', async () => {
  const { id, token, door } = await entrant();
  const first = await api.ask(`POST ${door}`, { token, key: 'k' });
  expect(first.json).toMatchObject({ paid_with: 'credits', balance_cents: START - 1100 });
  expect(first.headers.has('Idempotent-Replayed')).toBe(false);
  await api.ok(`DELETE ${door}`, { token });

  // The key is the member's, so a retry is safe with a token that has replaced the first.
  const again = await api.ask(`POST ${door}`, { token: await api.token(id), key: 'k' });
  expect([again.status, again.json]).toEqual([201, first.json]);
  expect(again.headers.get('Idempotent-Replayed')).toBe('true');
  expect(await club.balance(id)).toBe(START);
});

test('the same key with another body, address or operation is refused', async () => {
  const { id, token, door } = await entrant();
  const other = await entrant();
  await api.ok(`POST ${door}`, { token, key: 'k', raw: '{"pay_with":"credits","password":"a"}' });
  const reordered = { token, key: 'k', raw: '{ "password": "a", "pay_with": "credits" }' };
  expect(await api.outcome(`POST ${door}`, reordered)).toBe('201');

  const reused = '422 idempotency_key_reused';
  expect(await api.outcome(`POST ${door}`, { token, key: 'k' })).toBe(reused);
  expect(await api.outcome(`POST ${other.door}`, reordered)).toBe(reused);
  expect(await api.outcome(`DELETE ${door}`, { token, key: 'k' })).toBe(reused);
  expect(await club.balance(id)).toBe(START - 1100);
  expect(await api.outcome(`POST ${door}`, { token: other.token, key: 'k' })).toBe('201');
});

test.each([null, '', 'two words', 'k'.repeat(256)])('the key %j moves nothing', async (key) => {
  const { id, token, door } = await entrant();
  expect(await api.outcome(`POST ${door}`, { token, key })).toBe('400 idempotency_key_required');
  expect(await club.balance(id)).toBe(START);
});

test('a refusal does not use up its key', async () => {
  const { id, token, door } = await entrant();
  await club.adjust(id, 'removal', START);
  expect(await api.outcome(`POST ${door}`, { token, key: 'k' })).toBe('409 too_few_credits');
  await club.adjust(id, 'grant', 1100);
  expect(await api.outcome(`POST ${door}`, { token, key: 'k' })).toBe('201');
});

test('of more repeats at once than the pool has connections, one runs and all get its answer', async () => {
  const { id, token, door } = await entrant();
  const answers = await Promise.all(
    Array.from({ length: 30 }, () => api.ask(`POST ${door}`, { token, key: 'k' })),
  );
  expect(new Set(answers.map(({ json }) => JSON.stringify(json))).size).toBe(1);
  expect(answers.filter(({ headers }) => !headers.has('Idempotent-Replayed'))).toHaveLength(1);
  expect(await club.balance(id)).toBe(START - 1100);
});

async function sweepAfter(days: number): Promise<void> {
  await club.db.sql`
    update private.idempotency_keys set created_at = created_at - passed,
      key_expires_at = key_expires_at - passed, answer_expires_at = answer_expires_at - passed
    from make_interval(days => ${days}) as passed`;
  await deleteExpiredKeys(club.db.sql);
}

const giveTo = (...ids: string[]) => ({
  token: api.admin,
  key: `give-${ids[0]}`,
  body: { mode: 'give', amount_cents: 500, reason: 'Welcome', member_ids: ids },
});

test('a repeat gets the first answer ten years later', async () => {
  const { id, token, door } = await entrant();
  const first = await api.ok(`POST ${door}`, { token, key: 'k' });
  await sweepAfter(3650);
  expect(await api.ok(`POST ${door}`, { token, key: 'k' })).toEqual(first);
  expect(await club.balance(id)).toBe(START - 1100);
});

test('an answer that lists members is dropped in time, and its key still moves nothing', async () => {
  const id = await club.member();
  const first = await api.ok('POST /bulk-transfers', giveTo(id));
  await sweepAfter(KEPT_DAYS - 1);
  expect(await api.ok('POST /bulk-transfers', giveTo(id))).toEqual(first);
  await sweepAfter(2);
  expect(await api.outcome('POST /bulk-transfers', giveTo(id))).toBe('409 already_done');
  const other = giveTo(id, club.adminId);
  expect(await api.outcome('POST /bulk-transfers', other)).toBe('422 idempotency_key_reused');
  expect(await club.balance(id)).toBe(START + 500);
});

test('until then, it loses the name of a member who closes their account', async () => {
  const ids = [await club.member('Zed (Jr)'), await club.member('Zed (Sr)')];
  await api.ok('POST /bulk-transfers', giveTo(...ids));
  ok(await closeAccount(club, ids[0]));
  const { changes } = await api.ok('POST /bulk-transfers', giveTo(...ids));
  expect(changes.map(({ name }) => name).sort()).toEqual(['Former member', 'Zed (Sr)']);
});

test('a key that expires, as a form’s does, is deleted in time', async () => {
  const key = { memberId: club.adminId, keyHash: Buffer.from('a'), requestHash: Buffer.from('b') };
  const claim = () => claimKey(club.db.sql, key, { expires: true });
  await claim();
  await sweepAfter(KEPT_DAYS - 1);
  expect(await claim()).toEqual({ same: true, answer: null });
  await sweepAfter(2);
  expect(await claim()).toBeNull();
});

test.skipIf(lacks('postgres', 'the test of a keyed request that is cut off'))(
  'a request that dies after moving the credits leaves neither them nor its key',
  async () => {
    const { id, token, door } = await entrant();
    await club.db.sql.unsafe(`
      create function private.die() returns trigger language plpgsql as $$
      begin perform pg_terminate_backend(pg_backend_pid()); return new; end $$;
      create trigger die after update on private.idempotency_keys execute function private.die()`);
    const heard = [];
    const stop = api.bus.subscribe('notice.personal', (notice) => heard.push(notice));
    expect(await api.outcome(`POST ${door}`, { token, key: 'k' })).toBe('500 server_error');
    expect(api.logged.splice(0)).toMatchObject([{ msg: 'An API request failed' }]);
    expect([await club.balance(id), heard]).toEqual([START, []]);

    await club.db.sql`drop function private.die cascade`;
    const retry = await api.ask(`POST ${door}`, { token, key: 'k' });
    stop();
    expect([retry.status, retry.headers.has('Idempotent-Replayed')]).toEqual([201, false]);
    expect([await club.balance(id), heard.length]).toEqual([START - 1100, 1]);
  },
);
