/** The rule on private addresses is judged on addresses alone. Nothing here connects to anything. */

import { describe, expect, test } from 'vitest';
import { readTarget, urlProblem } from '../../club/messages/targets';
import { backOffMs, retryAfterMs } from '../../jobs/messages/result';
import { createAddressRule, judgeUrl } from '../../runtime/messages/address-rule';
import { guardedLookup } from '../../runtime/messages/caller';
import { readSettings } from '../../runtime/settings';

const rule = createAddressRule([]);
const NONE = { privateDestinations: [] };

describe('the rule on addresses', () => {
  test.each([
    ...['127.0.0.1', '127.8.9.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '172.31.255.255'],
    ...['192.168.0.1', '169.254.1.1', '100.64.0.1', '198.18.0.1', '192.0.0.1', '224.0.0.1'],
    ...['240.0.0.1', '255.255.255.255', '::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1'],
    ...['::ffff:127.0.0.1', '::ffff:a00:1', '::7f00:1', '64:ff9b::10.0.0.1', '64:ff9b:1::1'],
    ...['2002:7f00:1::', '2001::1', '2001:db8::1', 'not an address'],
  ])('%s is private', (address) => {
    expect(rule(address, 'https:')).toBe('private-address');
  });

  test.each(['1.2.3.4', '172.32.0.1', '2606:4700::1', '::ffff:1.2.3.4', '64:ff9b::102:304'])(
    '%s is public, and takes only https',
    (address) => {
      expect([rule(address, 'https:'), rule(address, 'http:')]).toEqual([null, 'not-https']);
    },
  );

  test('the operator’s ranges are allowed, and no others', () => {
    const allowing = createAddressRule(['loopback', '10.1.0.0/16']);
    const judged = ['127.0.0.1', '::1', '10.1.2.3', '::ffff:10.1.2.3', '10.2.0.1', '192.168.0.1'];
    expect(judged.filter((address) => allowing(address, 'http:'))).toEqual(judged.slice(4));
  });

  test.each([
    ...['https://2130706433/', 'https://0x7f.1/', 'https://017700000001/', 'https://127.1/'],
    ...[
      'https://[::1]/',
      'https://[::ffff:7f00:1]/',
      'https://LOCALHOST./',
      'https://a.localhost/',
    ],
    ...['https://example.com@10.0.0.1/', 'https://①⓪.0.0.1/'],
  ])('%s is seen through', (url) => {
    expect(judgeUrl(rule, new URL(url))).toBe('private-address');
    expect(urlProblem(url, NONE)).toContain('SHUFFLEUP_PRIVATE_DESTINATIONS');
  });

  test.each<[string[], string, string | undefined]>([
    [['1.2.3.4'], 'https:', undefined],
    [['1.2.3.4'], 'http:', 'not-https'],
    [['10.0.0.1'], 'https:', 'private-address'],
    [['1.2.3.4', '127.0.0.1'], 'https:', 'private-address'],
  ])('a name that resolves to %j, by %s: %s', async (addresses, protocol, refusal) => {
    const found = addresses.map((address) => ({ address, family: 4 }));
    const lookup = guardedLookup(rule, protocol, async () => found);
    const answer = await new Promise((resolve) => {
      lookup('hooks.example', { all: true }, (error, given) => resolve([error?.code, given]));
    });
    expect(answer).toEqual([refusal, refusal ? [] : found]);
  });
});

describe('what an admin pastes', () => {
  test.each([
    ['discord', 'https://discord.com/channels/1/2', 'A Discord webhook looks like'],
    ['slack', 'hooks.slack.com/services/T/B/c', 'A Slack webhook looks like'],
    ['telegram', '@my_bot', 'BotFather'],
    ['webhook', 'ftp://example.com/', 'not a web address'],
    ['webhook', 'http://example.com/', 'must begin with https://'],
    ['webhook', `https://example.com/${'a'.repeat(2000)}`, 'at most 2000'],
  ] as const)('is refused with the reason, for %s (%#)', (service, address, reason) => {
    expect(readTarget({ service, address, chatId: '-1' }, NONE)).toMatchObject({
      problems: { address: expect.stringContaining(reason) },
    });
  });

  test('a Telegram token stands for the Bot API, and needs a chat', () => {
    const typed = { service: 'telegram', address: ' 12:A-b ' } as const;
    expect(readTarget({ ...typed, chatId: '@my_club' }, NONE)).toEqual({
      ok: true,
      target: { url: 'https://api.telegram.org/bot12:A-b', chatId: '@my_club' },
    });
    expect(readTarget(typed, NONE)).toMatchObject({ problems: { chatId: expect.any(String) } });
  });
});

describe('the mail setting', () => {
  const SHUFFLEUP_URL = 'https://poker.example.com';
  const mailOf = (env: Record<string, string>) => readSettings({}, env).mail;

  test('one URL gives the server, the login and the sender', () => {
    const SHUFFLEUP_SMTP_URL = 'smtps://ann%40example.org:p%2Fw@smtp.example.org';
    expect(mailOf({ SHUFFLEUP_URL, SHUFFLEUP_SMTP_URL })).toEqual({
      ...{ host: 'smtp.example.org', port: 465, secure: true, origin: SHUFFLEUP_URL },
      ...{ auth: { user: 'ann@example.org', pass: 'p/w' }, from: 'ann@example.org' },
    });
    expect(mailOf({ SHUFFLEUP_URL, SHUFFLEUP_SMTP_URL: 'smtp://relay' })).toMatchObject({
      port: 587,
      from: 'shuffleup@poker.example.com',
    });
  });

  test.each([
    [{ SHUFFLEUP_SMTP_URL: 'smtp://relay' }, 'needs SHUFFLEUP_URL'],
    [{ SHUFFLEUP_URL, SHUFFLEUP_SMTP_URL: 'smtp://a:1/hunter2@relay' }, 'percent-encoded'],
    [{ SHUFFLEUP_MAIL_FROM: 'a@example.com' }, 'SHUFFLEUP_SMTP_URL is missing'],
    [{ SHUFFLEUP_PRIVATE_DESTINATIONS: 'all' }, 'must list addresses or ranges'],
  ])('%j is refused, without being repeated', (env, reason) => {
    expect(() => mailOf(env)).toThrow(reason);
    expect(() => mailOf(env)).not.toThrow('hunter2');
  });
});

test('Retry-After is seconds or a date, and never more than a day', () => {
  const now = Date.parse('2030-01-01T00:00:00Z');
  const values = ['120', 0.25, 'Tue, 01 Jan 2030 00:01:00 GMT', '999999999', 'soon', '-5', null];
  expect(values.map((value) => retryAfterMs(value, now))).toEqual([
    ...[120_000, 250, 60_000, 86_400_000],
    ...[undefined, undefined, undefined],
  ]);
});

test.each([
  [1, 5],
  [2, 15],
  [3, 45],
  [30, 6 * 3600],
])('after attempt %i the wait is %i seconds, and up to a fifth more', (attempts, seconds) => {
  expect(backOffMs(attempts)).toBeGreaterThanOrEqual(seconds * 1000);
  expect(backOffMs(attempts)).toBeLessThanOrEqual(seconds * 1200);
});
