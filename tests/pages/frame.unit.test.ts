import type { IncomingMessage } from 'node:http';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { safeNext } from '../../app/http/access/next-page';
import { dropUntrustedForwarding, requestedHost } from '../../app/http/forwarded';
import { createSharedRead } from '../../app/http/shared-read';
import { reloadGapMs } from '../../app/shell/reload/reload-gap';
import { createThrottle } from '../../app/shell/reload/throttle';

test.each([
  ['/wallet?cursor=7', '/wallet?cursor=7'],
  ['https://other.example/wallet', '/'],
  ['//other.example', '/'],
  ['/\\other.example', '/'],
  ['/\t/other.example', '/'],
  ['/.//other.example', '/'],
  ['/a\r\nSet-Cookie: b', '/aSet-Cookie:%20b'],
  [null, '/'],
])('after signing in, %j leads to %j', (next, path) => {
  expect(safeNext(next)).toBe(path);
});

test.each([
  [[], '127.0.0.1', 'room.example'],
  [['loopback'], '192.0.2.1', 'room.example'],
  [['loopback'], '::ffff:127.0.0.1', 'proxy.example'],
])('trusting %j, a request from %s is for %s', (trusted, remoteAddress, host) => {
  const headers = { host: 'room.example', 'x-forwarded-host': 'proxy.example' };
  const request = { headers, socket: { remoteAddress } } as unknown as IncomingMessage;
  dropUntrustedForwarding(request, trusted);
  expect(requestedHost(request)).toBe(host);
});

test('a shared read is made once for a crowd, and a failed one is not kept', async () => {
  const shared = createSharedRead();
  await expect(shared('a', 60_000, () => Promise.reject(new Error('down')))).rejects.toThrow(
    'down',
  );
  let reads = 0;
  const read = async () => ++reads;
  expect(await Promise.all([shared('a', 60_000, read), shared('a', 60_000, read)])).toEqual([1, 1]);
  expect([await shared('b', 60_000, read), await shared('a', 0, read)]).toEqual([2, 3]);
});

describe('live reloads', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  test('1,000 people on a 10,000-entry event, with a bust-out each second, load under 25 pages a second', () => {
    const loads = new Map<number, number>();
    const run = () => {
      const second = Math.floor(performance.now() / 1000);
      loads.set(second, (loads.get(second) ?? 0) + 1);
    };
    const crowd = Array.from({ length: 1000 }, (_, n) =>
      createThrottle({
        gapMs: () => reloadGapMs(10_000),
        ready: () => true,
        run,
        random: () => n / 1000,
      }),
    );
    for (let second = 0; second < 150; second++) {
      for (const page of crowd) page.ask();
      vi.advanceTimersByTime(1000);
    }
    const total = [...loads.values()].reduce((sum, count) => sum + count);
    expect(total).toBeGreaterThan(2000);
    expect(total / 150).toBeLessThan(25);
    expect(Math.max(...loads.values())).toBeLessThan(50);
  });

  test('news that comes while the page is hidden is loaded once, when it is shown', () => {
    let visible = false;
    const run = vi.fn();
    const throttle = createThrottle({ gapMs: () => 1000, ready: () => visible, run });
    throttle.ask();
    throttle.ask();
    vi.advanceTimersByTime(60_000);
    expect(run).not.toHaveBeenCalled();
    visible = true;
    vi.advanceTimersByTime(60_000);
    expect(run).toHaveBeenCalledTimes(1);
  });
});
