import { expect, test } from 'vitest';
import { addressesOf } from '../../cli/server/address';
import { readSettings } from '../../runtime/settings';

const addresses = (host: string, env = {}) => addressesOf(readSettings({ host }, env), 8080);

test('the address that is printed is one that a browser can open', () => {
  expect(addresses('127.0.0.1')).toEqual(['http://127.0.0.1:8080']);
  expect(addresses('::1')).toEqual(['http://[::1]:8080']);
  expect(addresses('0.0.0.0')[0]).toBe('http://127.0.0.1:8080');
});

test('the public address comes first', () => {
  expect(addresses('127.0.0.1', { SHUFFLEUP_URL: 'https://poker.example.com' })).toEqual([
    'https://poker.example.com',
    'http://127.0.0.1:8080',
  ]);
});
