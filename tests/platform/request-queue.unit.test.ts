import { expect, test, vi } from 'vitest';
import { createRequestQueue } from '../../supabase/local/request-queue';

const request = (name: string, signal?: AbortSignal) =>
  new Request(`http://auth.invalid/${name}`, { signal });

/** Its first request waits for `release`. */
function heldQueue(options: { turnMs?: number; maxWaiting?: number } = {}) {
  const taken: string[] = [];
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const abandon = vi.fn(() => taken.push('abandoned'));
  async function answer({ url }: Request) {
    if (taken.push(new URL(url).pathname) === 1) await held;
    if (url.endsWith('bug')) throw new Error('A bug');
    return new Response();
  }
  const enqueue = createRequestQueue({
    answer,
    abandon,
    turnMs: 600_000,
    maxWaiting: 9,
    ...options,
  });
  const ask = async (name: string, signal?: AbortSignal) =>
    (await enqueue(request(name, signal))).status;
  return { taken, release, ask };
}

test('a full queue turns requests away at once, and takes them again when it has room', async () => {
  const { taken, release, ask } = heldQueue({ maxWaiting: 2 });
  const first = ask('a');
  await expect.poll(() => taken).toEqual(['/a']);
  const waiting = [ask('b'), ask('c')];
  expect(await ask('d')).toBe(503);
  expect(taken).toEqual(['/a']);
  release();
  expect(await Promise.all([first, ...waiting])).toEqual([200, 200, 200]);
  expect(await ask('e')).toBe(200);
});

test('a request that hangs is abandoned before the next is taken', async () => {
  const { taken, ask } = heldQueue({ turnMs: 10 });
  expect(await Promise.all([ask('a'), ask('b')])).toEqual([503, 200]);
  expect(taken).toEqual(['/a', 'abandoned', '/b']);
});

test('neither a caller who has gone nor a request that throws holds up the next', async () => {
  const { taken, release, ask } = heldQueue();
  const caller = new AbortController();
  const asked = Promise.allSettled([ask('a'), ask('gone', caller.signal), ask('bug'), ask('b')]);
  caller.abort();
  release();
  await asked;
  expect(taken).toEqual(['/a', '/bug', '/b']);
});
