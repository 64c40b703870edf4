// Lite signs with a shared secret, so a project's asymmetric keys need a stand-in.
import { generateKeyPairSync, randomUUID, sign, type KeyObject } from 'node:crypto';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../runtime/listen';
import { createAccounts } from '../../supabase/auth-accounts';

const userId = randomUUID();
const password = 'big slick suited';
const expired = { ok: false, refusal: 'link-expired' };
const newKeys = () => generateKeyPairSync('ec', { namedCurve: 'P-256' });

async function project(answers: Record<string, [status: number, body: object]> = {}) {
  const { publicKey, privateKey } = newKeys();
  const kid = randomUUID();
  const key = { ...publicKey.export({ format: 'jwk' }), kid, alg: 'ES256', key_ops: ['verify'] };
  const calls: string[] = [];
  const server = createServer(({ method, url }, response) => {
    const call = `${method} ${url.replace('/auth/v1', '').replace(/\?redirect_to.*/, '')}`;
    calls.push(call);
    const [status, body] = answers[call] ?? [
      200,
      url.includes('jwks') ? { keys: [key] } : { id: userId },
    ];
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const supabaseUrl = `http://127.0.0.1:${await listen(server, 0)}`;
  onTestFinished(() => void server.close());

  function token(method: string, signer: KeyObject = privateKey): string {
    const claims = { sub: userId, exp: Math.floor(Date.now() / 1000) + 3600, amr: [{ method }] };
    const text = [{ alg: 'ES256', kid }, claims]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    const signature = sign('sha256', Buffer.from(text), { key: signer, dsaEncoding: 'ieee-p1363' });
    return `${text}.${signature.toString('base64url')}`;
  }
  const onFault = vi.fn();
  const settings = { supabaseUrl, publishableKey: 'sb_publishable_a', secretKey: 'sb_secret_b' };
  const accounts = createAccounts(settings, onFault);
  const reset = (accessToken: string) => accounts.resetPassword({ accessToken, password });
  return { accounts, calls, onFault, token, reset };
}

test("an emailed link's token sets a password, and is then signed out", async () => {
  const { reset, token, calls } = await project();
  expect(await reset(token('otp'))).toEqual({ ok: true, userId });
  expect(calls).toEqual([
    'GET /user',
    'GET /.well-known/jwks.json',
    'PUT /user',
    'POST /logout?scope=global',
  ]);
});

test('no other token does', async () => {
  const { reset, token, calls } = await project();
  for (const wrong of [
    token('password'),
    token('oauth'),
    token('otp', newKeys().privateKey),
    'a.b.c',
    'abcd.abcd.abcd',
  ]) {
    expect(await reset(wrong)).toEqual(expired);
  }
  expect(calls).not.toContain('PUT /user');
});

test("nor does a banned user's, however well it is signed", async () => {
  const { reset, token } = await project({ 'GET /user': [403, { error_code: 'user_banned' }] });
  expect(await reset(token('otp'))).toEqual(expired);
});

test('a password that Auth refuses leaves the link good', async () => {
  const { reset, token, calls } = await project({
    'PUT /user': [422, { error_code: 'weak_password' }],
  });
  expect(await reset(token('otp'))).toEqual({ ok: false, refusal: 'weak-password' });
  expect(calls.at(-1)).toBe('PUT /user');
});

test('the owner hears of an email that Auth would not send, without its address', async () => {
  const email = 'ann@example.com';
  const body = { error_code: 'email_address_not_authorized', msg: `"${email}" is not authorized` };
  const { accounts, onFault } = await project({ 'POST /signup': [400, body] });
  expect(await accounts.signUp({ email, password })).toEqual({
    ok: false,
    refusal: 'email-not-sent',
  });
  const [{ message, stack }] = onFault.mock.lastCall;
  expect([message, stack]).toEqual(['(an address) is not authorized', undefined]);
});
