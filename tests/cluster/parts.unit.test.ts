import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { shortfallOf } from '../../jobs/fair-share';
import { createLocalBus } from '../../live/bus';
import { Audience } from '../../live/gateway/audience';
import { BusLink } from '../../live/gateway/bus-link';
import { HOST_SILENCE_MS } from '../../live/host-pulse';
import { tableTopic } from '../../live/protocol';
import { batches, snapshots, stoppages } from '../../live/subjects';

afterEach(() => vi.useRealTimers());

test('the workers’ shares add up, differ by one at most, and then stay as they are', () => {
  const counts = fc.array(fc.nat(9), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(counts, fc.nat(9), (hosted, orphans) => {
      const inPlay = hosted.reduce((sum, count) => sum + count, orphans);
      const settle = (before: number[]) => {
        const workers = before.map((tournaments, at) => ({ holder: `worker ${at}`, tournaments }));
        return workers.map((one) => one.tournaments + shortfallOf(one.holder, workers, inPlay));
      };
      const shares = settle(hosted);
      expect(shares.reduce((sum, count) => sum + count)).toBe(inPlay);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
      expect(settle(shares)).toEqual(shares);
    }),
  );
});

test('a gateway sends its players away once it is cut off, and checks everybody when it is back', () => {
  vi.useFakeTimers();
  const local = createLocalBus(expect.unreachable);
  let up = true;
  let reportLoss;
  const bus = {
    ...local,
    publish: (subject, message) => up && local.publish(subject, message),
    onLoss: (listener) => ((reportLoss = listener), () => {}),
  };
  const [close, checkEverybody] = [vi.fn(), vi.fn()];
  const link = new BusLink(bus, 'web', {
    peers: () => [{ socket: { close }, topics: [] }],
    checkEverybody,
  });
  vi.advanceTimersByTime(60_000);
  up = false;
  vi.advanceTimersByTime(6000);
  expect([link.isCutOff, close.mock.calls]).toEqual([false, []]);
  vi.advanceTimersByTime(1500);
  expect([link.isCutOff, close.mock.calls[0][0]]).toEqual([true, 1013]);

  up = true;
  for (let processes = 0; processes < 3; processes++) reportLoss();
  vi.advanceTimersByTime(2000);
  expect([link.isCutOff, checkEverybody.mock.calls.length]).toEqual([false, 1]);
});

test('a watcher whose snapshot never came is told to ask again when the host is next heard', async () => {
  const bus = createLocalBus(expect.unreachable);
  const audience = new Audience('event', bus, 'web');
  const hear = (number: number) => bus.publish(batches('event'), { number, deliveries: [] });
  async function watch(table: number) {
    const sent: string[] = [];
    const send = (message) => sent.push(message.type);
    await audience.watch(
      { playerId: null, send, sendFrame: (frame) => sent.push(/"type":"(\w+)/.exec(frame)[1]) },
      tableTopic('event', table),
    );
    return sent;
  }
  hear(1);
  const unanswered = await watch(1);
  bus.respond(snapshots('event'), async ({ topic }) => ({ type: 'snapshot', topic }));
  const answered = await watch(2);
  hear(2);
  hear(3);
  expect([unanswered, answered]).toEqual([['snapshot', 'stale'], ['snapshot']]);

  bus.respond(snapshots('event'), async () => (hear(4), null));
  expect(await watch(3)).toEqual(['stale']);
});

test('a replaced host’s stop is not passed on, and its successor’s silence is, once', async () => {
  const bus = createLocalBus(expect.unreachable);
  const audience = new Audience('event', bus, 'web');
  const peer = { playerId: null, send: vi.fn(), sendFrame: vi.fn() };
  bus.publish(batches('event'), { number: 2001, deliveries: [] });
  await audience.watch(peer, tableTopic('event', 1));

  bus.publish(stoppages('event'), { lastBatch: 1050 });
  audience.countSilence(HOST_SILENCE_MS - 1);
  expect(peer.sendFrame).not.toHaveBeenCalled();
  audience.countSilence(1);
  audience.countSilence(HOST_SILENCE_MS);
  expect(peer.sendFrame).toHaveBeenCalledOnce();
});
