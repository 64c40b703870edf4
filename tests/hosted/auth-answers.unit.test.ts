// The answers here have the statuses, codes and sentences of Supabase Auth's own source.
import { randomUUID } from 'node:crypto';
import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { accountProblem } from '../../app/auth/credentials.server';
import { tryCode } from '../../app/auth/email/email-sign-in.server';
import { askForResetLink } from '../../app/auth/email/email.server';
import { pageForEmailedLink } from '../../app/auth/email/emailed-link';
import { providerName } from '../../app/auth/providers/provider-names';
import { sealedCookie } from '../../app/auth/sealed-cookie.server';
import { checkPassword, signIn } from '../../app/auth/sign-in.server';
import { createAttempts, LIMITS } from '../../app/http/limits/attempts';
import { listen, reservePort } from '../../runtime/listen';
import { createLogger } from '../../runtime/log';
import { createSealer } from '../../runtime/sealing';
import { createAccounts } from '../../supabase/auth-accounts';

type Reply = (response: ServerResponse, request: { url: string; body: object }) => void;

const keys = { publishableKey: 'sb_publishable_test', secretKey: 'sb_secret_test' };
const ANN = { email: 'ann@example.com', password: 'pocket rockets' };
const user = { id: randomUUID() };
const session = { access_token: 'a.b.c', refresh_token: 'r', expires_in: 3600, user };
const refused = (refusal: string) => ({ ok: false, refusal });

const json =
  (status: number, body: object): Reply =>
  (response) =>
    response
      .writeHead(status, { 'x-supabase-api-version': '2024-01-01' })
      .end(JSON.stringify(body));
const error = (status: number, code: string, message: string, more = {}) =>
  json(status, { code, message, ...more });
const silent: Reply = () => undefined;

const BUSY = error(429, 'over_request_rate_limit', 'Request rate limit reached');
const WRONG = error(400, 'invalid_credentials', 'Invalid login credentials');
const JUST_SENT = error(
  429,
  'over_email_send_rate_limit',
  'For security purposes, you can only request this after 42 seconds.',
);

async function authThat(reply: Reply | null, deadlineMs?: number) {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    auth.reply(response, { url: request.url, body: JSON.parse((await text(request)) || '{}') });
  });
  onTestFinished(() => void server.close().closeAllConnections());
  const supabaseUrl = `http://127.0.0.1:${await (reply ? listen(server, 0) : reservePort())}`;
  const logged: string[] = [];
  const log = createLogger('error', { write: (line) => logged.push(line) });
  const accounts = createAccounts({ ...keys, supabaseUrl, deadlineMs }, (err) =>
    log.error({ err }),
  );
  const context = {
    accounts,
    // A role that may not read Auth's users.
    db: { sql: async () => [] },
    attempts: createAttempts(),
    clientAddress: '192.0.2.7',
    settings: { backend: { kind: 'supabase' } },
    origin: async () => 'https://room.example.com',
  };
  const post = (path: string) => ({
    context,
    request: new Request(`https://room.example.com${path}`, {
      method: 'POST',
      body: new URLSearchParams(ANN),
    }),
  });
  const auth = { reply, requests, logged, accounts, context, post };
  return auth;
}

test.each<[string, Reply]>([
  [
    'answered 500: Database error querying schema',
    error(500, 'unexpected_failure', 'Database error querying schema'),
  ],
  ['answered 502: <h1>Bad gateway', (response) => response.writeHead(502).end('<h1>Bad gateway')],
  [
    'answered 500: No row for (an address)',
    error(500, 'unexpected_failure', `No row for ${ANN.email}`),
  ],
  ['failed: other side closed', (response) => response.socket.end()],
])('the log says that Auth %s', async (words, reply) => {
  const { accounts, logged } = await authThat(reply);
  expect(await accounts.signIn(ANN)).toEqual(refused('auth-unreachable'));
  expect(logged).toEqual([expect.stringContaining(`/auth/v1/token ${words}`)]);
  expect(logged[0]).not.toContain(ANN.email);
});

describe('the deadline', () => {
  const expired = ['{}', '{"exp":1}', 'x'].map((part) => Buffer.from(part).toString('base64url'));
  const reset = { accessToken: expired.join('.'), password: ANN.password };

  test.each<[string, Reply]>([
    ['never answers', silent],
    ['stops in the middle of a body', (response) => response.writeHead(200).write('{')],
  ])('ends every call to an Auth that %s', async (_, reply) => {
    const { accounts, logged } = await authThat(reply, 100);
    const email = { email: ANN.email, returnTo: 'https://room.example.com' };
    const results = await Promise.all([
      accounts.signUp(ANN),
      accounts.signIn(ANN),
      accounts.changePassword(ANN, 'big slick suited'),
      accounts.emailConfirmation(email),
      accounts.resetPassword(reset),
      accounts.setPassword(user.id, ANN.password),
      accounts.deleteAccount(user.id),
    ]);
    expect(results).toEqual(Array(7).fill(refused('auth-unreachable')));
    expect(await accounts.emailResetLink(email)).toEqual(refused('email-not-sent'));
    expect(logged).toEqual(Array(8).fill(expect.stringContaining('no answer within 0.1 s')));
  });

  test('is for the whole call: once it has passed, nothing more is sent', async () => {
    const { accounts, requests } = await authThat(
      (response, { url }) => url.includes('/token') && json(200, session)(response),
      1000,
    );
    expect(await accounts.changePassword(ANN, 'big slick suited')).toEqual(
      refused('auth-unreachable'),
    );
    expect(requests.filter((url) => url.includes('/logout'))).toEqual([]);
  });

  test('cannot be lost within a compressed answer, since none is asked for', async () => {
    const heard = [];
    const { accounts } = await authThat((response) => {
      heard.push(response.req.headers);
      response.writeHead(503).end();
    });
    await accounts.signIn(ANN);
    expect(heard).toMatchObject([{ 'accept-encoding': 'identity', apikey: keys.publishableKey }]);
  });

  test('is not stretched by supabase-js trying again', async () => {
    const { accounts, requests } = await authThat(json(503, {}));
    expect(await accounts.resetPassword(reset)).toEqual(refused('auth-unreachable'));
    expect(requests).toHaveLength(1);
  });
});

describe('asking for a reset link', () => {
  test('has the answer for a stranger, whatever becomes of a member’s email', async () => {
    const replies = [
      json(200, {}),
      error(500, 'unexpected_failure', 'Error sending recovery email'),
      error(504, 'request_timeout', 'Processing this request timed out'),
      error(429, 'over_email_send_rate_limit', 'email rate limit exceeded'),
      error(400, 'email_address_invalid', 'Email address "ann@example.com" is invalid'),
      error(400, 'email_address_not_authorized', 'Email address cannot be used'),
      JUST_SENT,
      // A mail server that hangs: the page does not wait for the deadline.
      silent,
    ];
    const auths = await Promise.all(replies.map((reply) => authThat(reply, 3_600_000)));
    const answers = await Promise.all(auths.map(({ post }) => askForResetLink(post('/'))));
    expect(answers).toEqual(replies.map(() => null));
    await expect.poll(() => auths[1].logged.join()).toContain('Error sending recovery email');
  });

  test('is refused only for what would stop any address', async () => {
    const request = { email: ANN.email, returnTo: 'https://room.example.com' };
    const [busy, down] = [await authThat(BUSY), await authThat(null)];
    expect(await busy.accounts.emailResetLink(request)).toEqual(refused('rate-limited'));
    expect(await down.accounts.emailResetLink(request)).toEqual(refused('auth-unreachable'));
  });
});

test.each<[string, Reply]>([
  ['Auth', BUSY],
  ['its gateway', (response) => response.writeHead(429).end('Too Many Requests')],
])('a 429 from %s is not counted as a guess, and a wrong password is', async (_, reply) => {
  const auth = await authThat(reply);
  const attempt = () => checkPassword(auth.context, ANN.email, ANN.password);
  const { points } = LIMITS['password-for-account'];
  for (let n = 0; n <= points; n++) expect(await attempt()).toEqual(refused('rate-limited'));
  auth.reply = WRONG;
  for (let n = 0; n < points; n++) expect(await attempt()).toEqual(refused('wrong-password'));
  expect(await attempt()).toEqual(refused('too-many-tries'));
});

test('a password is changed on a project that requires the current one', async () => {
  const { accounts } = await authThat((response, { url, body }) => {
    const lacking = url.endsWith('/user') && body.current_password !== ANN.password;
    (lacking ? error(400, 'current_password_required', 'Required') : json(200, session))(response);
  });
  expect(await accounts.changePassword(ANN, 'big slick')).toEqual({ ok: true, userId: user.id });
});

const [SMALL, CAPITAL] = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const SYMBOLS = '!@#$%^&*()_+-=[]{};\'\\:"|<>?,./`~';
const each = (...sets: string[]) =>
  `Password should contain at least one character of each: ${sets.join(', ')}.`;
const LEAKED = 'Password is known to be weak and easy to guess, please choose a different one.';

test.each([
  [['length'], 'Password should be at least 20 characters.', 'Use at least 20 characters.'],
  [['characters'], each(SMALL + CAPITAL, '0123456789'), 'Include a letter and a digit.'],
  [
    ['characters', 'pwned'],
    `${each(SMALL, CAPITAL, SYMBOLS)} ${LEAKED}`,
    `That password has been in a data leak. Choose another. Include a lower-case letter, a capital letter and one of ${SYMBOLS}.`,
  ],
  [['novel'], 'No.', 'That password is too easy to guess. Choose another.'],
])('a password that is refused for %s is told what it lacks', async (reasons, message, told) => {
  const { accounts } = await authThat(
    error(422, 'weak_password', message, { weak_password: { reasons } }),
  );
  expect(accountProblem(await accounts.signUp(ANN))).toEqual({ password: told });
  expect(accountProblem(await accounts.setPassword(user.id, ANN.password))).toEqual({
    password: told,
  });
});

test('a sign-up tells an email that failed from one that was sent a moment ago', async () => {
  const auth = await authThat(JUST_SENT);
  expect(await auth.accounts.signUp(ANN)).toEqual(refused('confirmation-needed'));
  expect(auth.logged).toEqual([]);
  auth.reply = error(500, 'unexpected_failure', 'Error sending confirmation email');
  expect(await auth.accounts.signUp(ANN)).toEqual(refused('email-not-sent'));
  expect(auth.logged).toHaveLength(1);
});

test('only a wrong password that follows a sign-up is told about the first one', async () => {
  const { post } = await authThat(WRONG);
  const told = async (occasion?: string) =>
    (await signIn(post('/sign-in'), { next: '/', occasion })).data.message;
  expect(await told('sent')).toContain('first password');
  expect(await told('confirmed')).toContain('first password');
  expect(await told()).not.toContain('first password');
});

describe('with no password', () => {
  const EXPIRED = error(403, 'otp_expired', 'Token has expired or is invalid');
  const attempt = { email: ANN.email, code: '123456' };

  test('the providers are those that Auth has switched on, and none while it is silent', async () => {
    const external = {
      email: true,
      phone: true,
      anonymous_users: true,
      google: true,
      apple: false,
    };
    const auth = await authThat(json(200, { external: { ...external, slack_oidc: true } }), 500);
    const methods = await auth.accounts.signInMethods();
    expect(methods).toEqual({ email: true, providers: ['google', 'slack_oidc'] });
    expect(methods.providers.map(providerName)).toEqual(['Google', 'Slack']);
    auth.reply = silent;
    expect(await auth.accounts.signInMethods()).toBeNull();
    expect(auth.logged).toEqual([expect.stringContaining('no answer within 0.5 s')]);
  });

  test('Microsoft is asked for the address, which Auth would not do by itself', async () => {
    const { accounts } = await authThat(null);
    const { url } = await accounts.startProviderSignIn('azure', 'https://room.example.com/back');
    expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
      scopes: 'email',
      redirect_to: 'https://room.example.com/back',
      code_challenge_method: 's256',
    });
  });

  test('a code is sent as Auth’s `email` type, and only Auth’s own record invites', async () => {
    let known: object = { ...user, user_metadata: { invited_at: '2027-01-01' } };
    const { accounts, requests } = await authThat((response, { body }) =>
      (body.type === 'email' ? json(200, { ...session, user: known }) : EXPIRED)(response),
    );
    expect(await accounts.signInByCode(attempt)).toEqual({ ok: true, userId: user.id });
    expect(requests).toEqual(['/auth/v1/verify', '/auth/v1/logout?scope=local']);
    known = { ...user, invited_at: '2027-01-01T00:00:00Z' };
    expect(await accounts.signInByCode(attempt)).toMatchObject({ invited: true });
  });

  test('wrong codes are counted for the account, from wherever they come, and a 429 is not', async () => {
    const auth = await authThat(BUSY);
    const guess = (n: number) =>
      tryCode({ ...auth.context, clientAddress: `192.0.2.${n}` }, attempt);
    expect(await guess(0)).toEqual(refused('rate-limited'));
    auth.reply = EXPIRED;
    const { points } = LIMITS['code-for-account'];
    for (let n = 0; n < points; n++) expect(await guess(n)).toEqual(refused('wrong-code'));
    expect(await guess(points)).toEqual(refused('too-many-tries'));
    expect(auth.requests).toHaveLength(points + 1);
  });

  test('an address with no account is answered as a failed email is, and is no fault', async () => {
    const auth = await authThat(error(422, 'otp_disabled', 'Signups not allowed for otp'));
    const request = { ...attempt, returnTo: 'https://room.example.com', createAccount: false };
    expect(await auth.accounts.emailSignInLink(request)).toEqual(refused('email-not-sent'));
    expect(auth.logged).toEqual([]);
  });

  test('a step’s cookie is good only as it was written, under its own name and in time', () => {
    const context = { sealer: createSealer('a secret for tests'), secure: true };
    const read = (name: string, Cookie: string) =>
      sealedCookie(name, 1000).read({ context, request: { headers: new Headers({ Cookie }) } });
    const [cookie] = sealedCookie('one', 60_000).write(context, user).split(';');
    expect(read('one', cookie)).toEqual(user);
    expect(read('two', cookie.replace('one', 'two'))).toBeNull();
    expect(read('one', cookie.slice(0, -4))).toBeNull();
    expect(read('one', sealedCookie('one', 0).write(context, user).split(';')[0])).toBeNull();
  });

  test.each([
    ['/#access_token=a&type=recovery', '/new-password#access_token=a&type=recovery'],
    ['/sign-in#access_token=a&type=magiclink', '/email-link#access_token=a&type=magiclink'],
    ['/#error=access_denied&error_code=otp_expired', '/email-link'],
    ['/sign-in?after=confirmed#access_token=a&type=signup', null],
    ['/email-link#access_token=a&type=invite', null],
    ['/#main', null],
  ])('a browser that lands on %s goes to %s', (path, page) => {
    expect(pageForEmailedLink(new URL(path, 'https://room.example.com'))).toBe(page);
  });
});
