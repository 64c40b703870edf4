import { expect, test } from 'vitest';
import { Dice } from '../../bench/engine-policy';
import { ourTable, peerTable } from '../../bench/engine-tables';

test('in the benchmark both engines play the same hands, many of them to a showdown', () => {
  const [ours, peer] = [ourTable(), peerTable()].map((play) => {
    const tally = { hands: 0, decisions: 0, flops: 0, showdowns: 0 };
    const dice = new Dice(1);
    while (tally.hands < 1000) play(dice, tally);
    return tally;
  });
  expect(ours).toEqual(peer);
  expect(ours.flops).toBeGreaterThan(500);
  expect(ours.showdowns).toBeGreaterThan(200);
});
