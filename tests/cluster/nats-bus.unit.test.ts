import { describe, expect, test, vi } from 'vitest';
import { Wire } from '../../live/nats/wire';
import { lacks } from '../support/programs';
import { startNats } from './nats-server';

const never = () => new Promise<never>(() => {});

describe.skipIf(lacks('nats-server', 'the tests of the NATS bus'))('over NATS', () => {
  test('a request that is never answered runs out', async () => {
    const { bus } = await (await startNats()).join({ requestTimeoutMs: 4000 });
    const asked = vi.fn(never);
    bus.respond('frozen', asked);
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const answer = bus.request('frozen', null);
    vi.advanceTimersByTime(4000).useRealTimers();
    expect(await answer).toBeNull();
    await expect.poll(() => asked).toHaveBeenCalled();
  });

  test('or sooner, once another has taken the place of whoever was asked', async () => {
    const nats = await startNats();
    const [{ bus: web }, { bus: next }] = [
      await nats.join({ requestTimeoutMs: 1e9 }),
      await nats.join(),
    ];
    web.respond('host', never);
    const open = web.request('host', null);
    await web.request('nobody', null);
    next.respond('host', never);
    expect(await open).toBeNull();
  });

  test('rooms on one server do not hear each other', async () => {
    const nats = await startNats();
    const [{ bus: ours }, { bus: theirs }] = [await nats.join(), await nats.join({ room: 'b' })];
    ours.respond('host', async () => 'ours');
    expect(await ours.request('host', null)).toBe('ours');
    expect(await theirs.request('host', null)).toBeNull();
  });

  test('requests fail at once in an outage, and subscriptions outlast a restart', async () => {
    const nats = await startNats();
    const [{ bus: web }, { bus: worker }] = [await nats.join(), await nats.join()];
    web.respond('slow', never);
    const open = web.request('slow', null);
    await nats.kill();
    expect([await open, web.isConnected(), await web.request('slow', null)]).toEqual([
      null,
      false,
      null,
    ]);

    worker.respond('host', async () => 'here');
    await nats.start();
    await expect.poll(() => web.request('host', null)).toBe('here');
  });

  test('everybody hears of a loss when one process was cut off, and stops waiting for it', async () => {
    const nats = await startNats();
    const [web, worker] = [await nats.join({ requestTimeoutMs: 1e9 }), await nats.join()];
    const told = new Set();
    for (const end of [web, worker]) end.bus.onLoss(() => told.add(end));
    worker.bus.respond('host', async () => 'here');
    await expect.poll(() => web.bus.request('host', null)).toBe('here');

    worker.link.silence();
    const lost = web.bus.request('host', null);
    await web.bus.request('nobody', null);
    worker.link.mend();
    expect([await lost, told.size]).toEqual([null, 2]);
  });
});

test('a message that has lost a part is dropped, and the next one is whole', () => {
  const parts = [];
  const publish = (_subject, data, { headers }) => parts.push({ data, headers });
  const wire = new Wire({ info: { max_payload: 138 }, publish });
  for (const letter of 'ab') wire.send('play', letter.repeat(25));
  expect(parts).toHaveLength(6);
  const read = parts.toSpliced(1, 1).map((part) => wire.read(part));
  expect(read.filter(Boolean)).toEqual(['b'.repeat(25)]);
});
