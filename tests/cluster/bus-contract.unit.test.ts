import { describe, expect, test, vi } from 'vitest';
import { createLocalBus, type Bus } from '../../live/bus';
import { createLogger } from '../../runtime/log';
import { lacks } from '../support/programs';
import { startNats } from './nats-server';

interface Ends {
  web: Bus;
  worker: Bus;
  errors: unknown[];
}

async function inOneProcess(): Promise<Ends> {
  const errors = [];
  const bus = createLocalBus((error) => errors.push(error));
  return { web: bus, worker: bus, errors };
}

async function overNats(): Promise<Ends> {
  const errors = [];
  const log = createLogger('error', { write: (line) => errors.push(line) });
  const nats = await startNats();
  return { web: (await nats.join({ log })).bus, worker: (await nats.join({ log })).bus, errors };
}

/** Once this resolves, whatever either end did before has reached the other. */
async function settle({ web, worker }: Ends): Promise<void> {
  const stop = worker.respond('settle', async () => true);
  await expect.poll(() => web.request('settle', null), { interval: 2 }).toBe(true);
  stop();
}

describe.for([
  { name: 'in one process', open: inOneProcess, skip: false },
  { name: 'over NATS', open: overNats, skip: lacks('nats-server', 'the tests of the NATS bus') },
])('the bus $name', ({ open, skip }) => {
  const rule = (name: string, body: (ends: Ends) => Promise<void>) =>
    test(name, { skip }, async () => body(await open()));

  rule(
    'gives a message to every listener of its subject, in order, until they leave',
    async (ends) => {
      const { web, worker } = ends;
      const heard = { first: [], second: [], own: [], other: [] };
      const leave = web.subscribe('play', (n) => heard.first.push(n));
      web.subscribe('play', (n) => heard.second.push(n));
      worker.subscribe('play', (n) => heard.own.push(n));
      web.subscribe('play.other', (n) => heard.other.push(n));
      await settle(ends);
      const sent = [0, null, '', false, { name: 'Zoë ♠\r\n' }];
      for (const message of sent) worker.publish('play', message);
      await settle(ends);
      leave();
      leave();
      worker.publish('play', 'last');
      const all = [...sent, 'last'];
      await expect.poll(() => heard).toEqual({ first: sent, second: all, own: all, other: [] });
    },
  );

  rule('gives each request its own answer, and null when nobody answers', async (ends) => {
    const { web, worker } = ends;
    expect(await web.request('double', 1)).toBeNull();
    const stop = worker.respond('double', async (n: number) => {
      for (let turn = n; turn < 3; turn++) await new Promise(setImmediate);
      return n === 0 ? null : 2 * n;
    });
    await settle(ends);
    expect(await Promise.all([0, 1, 2, 3].map((n) => web.request('double', n)))).toEqual([
      null,
      2,
      4,
      6,
    ]);
    stop();
    await settle(ends);
    expect(await web.request('double', 1)).toBeNull();
  });

  rule('lets a later responder replace an earlier one', async (ends) => {
    const stopFirst = ends.worker.respond('who', async () => 'first');
    ends.worker.respond('who', async () => 'second');
    stopFirst();
    await settle(ends);
    expect(await ends.web.request('who', null)).toBe('second');
  });

  rule('reports a fault in a listener or responder, and goes on', async (ends) => {
    const { web, worker, errors } = ends;
    const listener = vi.fn();
    worker.subscribe('wake', () => expect.unreachable());
    worker.subscribe('wake', listener);
    worker.respond('ask', () => expect.unreachable());
    await settle(ends);
    web.publish('wake', 1);
    expect(await web.request('ask', 1)).toBeNull();
    expect([listener.mock.calls, errors.length]).toEqual([[[1]], 2]);
  });

  rule('keeps a snapshot between the batches that it was made between', async (ends) => {
    const { web, worker } = ends;
    const seen: string[] = [];
    const due: (() => void)[] = [];
    web.subscribe('batches', (batch: string) => seen.push(batch));
    worker.respond(
      'watch',
      (n: number) => new Promise((answer) => due.push(() => answer(`snapshot ${n}`))),
    );
    await settle(ends);
    const watch = async (n: number) => web.request('watch', n);
    for (const n of [0, 1, 2]) void watch(n).then((snapshot) => seen.push(snapshot));
    await expect.poll(() => due).toHaveLength(3);

    // All in one turn of the event loop, so that they arrive together.
    for (const [n, release] of due.entries()) {
      worker.publish('batches', `batch ${n}`);
      release();
      await new Promise(process.nextTick);
    }
    await expect.poll(() => seen).toHaveLength(6);
    expect(seen).toEqual([0, 1, 2].flatMap((n) => [`batch ${n}`, `snapshot ${n}`]));
  });

  rule('carries messages, requests and answers of several megabytes', async (ends) => {
    const { web, worker, errors } = ends;
    const floor = Array.from({ length: 30_000 }, (_, n) => `${'♠'.repeat(30)} ${n}`).join();
    const heard = [];
    web.subscribe('notice', (text) => heard.push(text === floor || text));
    worker.respond('echo', async (text) => text);
    await settle(ends);
    for (const text of ['before', floor, 'after']) worker.publish('notice', text);
    expect((await web.request('echo', floor)) === floor).toBe(true);
    expect([heard, errors]).toEqual([['before', true, 'after'], []]);
  });
});
