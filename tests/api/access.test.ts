import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { OPERATIONS } from '../../app/api';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { MAX_BODY_KB } from '../../app/http/api/input';
import { LIMITS } from '../../app/http/limits/attempts';
import { issueToken, MAX_TOKENS, revokeToken } from '../../club/tokens/tokens';
import { openSession } from '../../db/members/sessions';
import { updateClub } from '../../db/settings/club';
import { listTokens } from '../../db/tokens/tokens';
import { SCOPES } from '../../engine/members/roles';
import { useApi, type Ask } from './api-room';

const api = useApi();
const { club, outcome } = api;
const setRole = (id: string, role: string) =>
  api.ok(`POST /members/${id}/actions`, { body: { action: 'set_role', role } });

/** The kinds of access whose operations let this caller in. A kind that is split shows as such. */
async function letIn(ask: Ask) {
  const verdicts = new Map<string, Set<boolean>>();
  for (const { method, path, access } of OPERATIONS) {
    // The unknown parameter stops whatever is let in, before it can change anything.
    const address = path.replace('{number}', '1').replace(/\{\w+\}/g, randomUUID());
    const { status } = await api.ask(`${method} ${address}?stop`, ask);
    expect([400, 401, 403]).toContain(status);
    verdicts.set(access, (verdicts.get(access) ?? new Set<boolean>()).add(status === 400));
  }
  const open = [...verdicts].filter(([, seen]) => seen.has(true));
  return open
    .map(([access, seen]) => (seen.size > 1 ? `some-${access}` : access))
    .sort()
    .join(' ');
}

test('every operation needs its scope, and a token has no more rights than its member has now', async () => {
  const id = await club.member();
  await setRole(id, 'admin');
  const token = await api.token(id, SCOPES);
  expect(await letIn({ token })).toBe('anybody club events play read room');
  expect(await letIn({ token: await api.token(id, []) })).toBe('anybody read room');
  await setRole(id, 'director');
  expect(await letIn({ token })).toBe('anybody events play read room');
  await setRole(id, 'member');
  expect(await letIn({ token })).toBe('anybody play read room');
  expect((await api.ok('GET /me', { token })).scopes).toEqual(['read', 'play']);
  const beyond = await issueToken(club, { memberId: id, name: 'More', scopes: ['events'] });
  expect(beyond).toMatchObject({ refusal: 'beyond-role' });
});

test('a members-only room is closed to visitors, and even an admin’s cookie only reads', async () => {
  expect(await letIn({})).toBe('anybody room');
  await updateClub(club.db.sql, { membersOnly: true });
  onTestFinished(() => updateClub(club.db.sql, { membersOnly: false }));
  expect(await letIn({})).toBe('anybody');
  expect(await outcome('GET /tournaments')).toBe('401 members_only');

  const [cookie] = sessionCookie(await openSession(club.db.sql, club.adminId), false).split(';');
  const headers = { cookie, Authorization: 'Basic cHJveHk=' };
  expect(await letIn({ headers })).toBe('anybody room some-read');
  expect(await outcome('DELETE /me/token', { headers })).toBe('401 token_required');
});

test('a token is stored as a hash, notes its use, and is revoked only by its member or an admin', async () => {
  const [{ id, token }, other] = [await api.player(), await club.member()];
  const listed = async () => (await listTokens(club.db.sql, { memberId: id })).rows[0];
  expect((await listed()).lastUsedAt).toBeNull();
  await api.ok('GET /me', { token });
  const { id: tokenId, lastUsedAt, createdAt } = await listed();
  expect(lastUsedAt).toBeGreaterThanOrEqual(createdAt);
  const [{ row }] = await club.db
    .sql`select k::text as row from private.api_tokens k where id = ${tokenId}`;
  const tail = token.slice(-16);
  expect([tail, Buffer.from(tail).toString('hex')].filter((form) => row.includes(form))).toEqual(
    [],
  );

  expect((await revokeToken(club, tokenId, { memberId: other })).ok).toBe(false);
  expect(await outcome('GET /me', { token })).toBe('200');
  await revokeToken(club, tokenId, { adminId: club.adminId });
  expect(await outcome('GET /tournaments', { token })).toBe('401 bad_token');

  for (let made = 0; made < MAX_TOKENS; made++) await api.token(other);
  const extra = await issueToken(club, { memberId: other, name: 'Extra', scopes: [] });
  expect(extra).toMatchObject({ refusal: 'too-many-tokens' });
});

test.each<[string, Ask, string]>([
  ['GET /nowhere', {}, '404 not_found'],
  ['GET /tournaments/%E0%A4%A', {}, '404 not_found'],
  ['GET /tournaments/{id}', {}, '404 not_found'],
  ['GET /Tournaments', {}, '404 not_found'],
  ['GET /tournaments//', {}, '404 not_found'],
  ['GET /openapi-json', {}, '404 not_found'],
  ['PUT /tournaments/7', {}, '404 not_found'],
  ['PUT /tournaments/{id}/hands/1234567890', {}, '404 not_found'],
  ['PUT /tournaments/{id}/hands/1', {}, '405 method_not_allowed'],
  ['PUT /tournaments/', {}, '405 method_not_allowed'],
  ['PUT /tournaments', {}, '405 method_not_allowed'],
  ['OPTIONS /me', {}, '405 method_not_allowed'],
  ['POST /tournaments', { raw: '{"name":' }, '400 bad_json'],
  ['POST /tournaments', { raw: new Uint8Array([0x22, 0xff, 0x22]) }, '400 bad_json'],
  ['POST /tournaments', { raw: '{}', headers: { 'Content-Encoding': 'gzip' } }, '400 bad_request'],
  ['POST /tournaments', { raw: '['.repeat(50_000) + ']'.repeat(50_000) }, '400 bad_request'],
  ['POST /tournaments', { raw: ' '.repeat(MAX_BODY_KB * 1024 + 1) }, '413 too_large'],
  ['POST /tournaments', { raw: 'null' }, '400 bad_request'],
  ['GET /tournaments?cursor=MTIz', {}, '400 bad_request'],
  ['GET /tournaments?limit=0', {}, '400 bad_request'],
  ['GET /tournaments?type=MTT&type=SNG', {}, '400 bad_request'],
  ['GET /members?search=%00', {}, '400 bad_request'],
])('%s fails in the one shape (%#)', async (line, ask, expected) => {
  expect(await outcome(line.replace('{id}', randomUUID()), { token: api.admin, ...ask })).toBe(
    expected,
  );
});

test('a refusal says which method to use, and which keys are wrong', async () => {
  expect((await api.ask('PUT /tournaments')).headers.get('Allow')).toBe('GET, HEAD, POST');
  const body = { name: '\0', buyin: 5, buy_in_cents: 2.5 };
  const { json } = await api.ask('POST /tournaments', { token: api.admin, body });
  expect(Object.keys(json.error.fields).sort()).toEqual([
    'buy_in_cents',
    'buyin',
    'name',
    'structure_id',
  ]);
});

test('HEAD is answered as GET is, and an id may be in capitals', async () => {
  const url = `${api.url}/api/v1/players/${api.club.adminId.toUpperCase()}`;
  expect((await fetch(url, { method: 'HEAD' })).status).toBe(200);
  expect(await (await fetch(url)).text()).toContain(api.club.adminId);
});

test('guessing an event’s password is cut short, as on its page', async () => {
  const { id, token } = await api.player();
  const event = await club.event({ tokenPlay: true });
  await api.ok(`PATCH /tournaments/${event}`, { body: { password: 'right' } });
  const enter = (password: string) =>
    outcome(`POST /tournaments/${event}/registration`, { token, body: { password } });
  for (let n = 1; n < LIMITS['event-password'].points; n++)
    await api.attempts.allow('event-password', id);
  expect([await enter('wrong'), await enter('right')]).toEqual([
    '409 wrong_password',
    '429 too_many_requests',
  ]);
});

test('a member’s tokens share one allowance, and bad tokens use up their address’s', async () => {
  const { id, token } = await api.player();
  const spend = async (kind: keyof typeof LIMITS, key: string) => {
    for (let n = 0; n < LIMITS[kind].points; n++) await api.attempts.allow(kind, key);
  };
  await spend('request-by-member', id);
  const { status, headers } = await api.ask('GET /me', { token });
  expect([status, headers.get('Retry-After')]).toEqual([429, '60']);
  expect(await outcome('GET /me', { token: await api.token(id) })).toBe('429 too_many_requests');

  expect(await outcome('GET /me', { token: 'a guess' })).toBe('401 bad_token');
  await spend('request-from-address', '127.0.0.1');
  expect(await outcome('GET /me', { token: 'a guess' })).toBe('429 too_many_requests');
  expect(await outcome('GET /me', { token: api.admin })).toBe('200');
});
