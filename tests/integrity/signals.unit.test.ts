import { describe, expect, test } from 'vitest';
import type { Tally } from '../../engine/integrity/tally';
import { measure } from '../../bench/integrity/integrity';
import type { FinishedHand } from '../../engine/history/record';
import { chipsPassed } from '../../engine/history/chips-passed';
import { observeHand } from '../../engine/integrity/observe';
import { signalsBetween } from '../../engine/integrity/signals';
import { Tallies } from '../../engine/integrity/tally';
import { BET_OUT, CHECKED_DOWN, DUMP, finished } from './hands';

function seen(hand: FinishedHand, playerId: string, otherId: string) {
  return observeHand(hand).find((each) => each.playerId === playerId && each.otherId === otherId);
}

describe('a hand', () => {
  test('calling off a deep stack with seven-deuce is a gift, and losing kings to aces is none', () => {
    expect(seen(finished(['a', 'b'], DUMP), 'b', 'a')).toMatchObject({
      tally: { 'gift-pre': 1 },
      telling: ['dumping'],
    });
    const cooler = finished(['a', 'b'], ['5000:AsAh 5000:KsKh', DUMP[1], DUMP[2]]);
    expect(seen(cooler, 'b', 'a').telling).toEqual([]);
  });

  test('a short stack may go all-in with anything', () => {
    const short = finished(['a', 'b'], ['5000:AsKs 900:7h2d', DUMP[1], DUMP[2]]);
    expect(seen(short, 'b', 'a').telling).toEqual([]);
  });

  test('folding with most of the stack in is a gift', () => {
    const hand = finished(['a', 'b'], ['5000:9s8s 5000:JhTd', 'raise300 raise4000 allin fold']);
    expect(seen(hand, 'b', 'a').tally['gift-fold']).toBe(1);
  });

  test('a full house that is checked down is a strong hand not bet', () => {
    expect(seen(finished(['a', 'b'], CHECKED_DOWN), 'a', 'b')).toMatchObject({
      tally: { 'pre-strong-alone-passed': 1, 'post-strong-alone-passed': 1 },
      telling: ['soft-play'],
    });
    expect(seen(finished(['a', 'b'], BET_OUT), 'a', 'b').telling).toEqual([]);
  });

  test('nobody can bet at a player who is all-in', () => {
    const hand = finished(['a', 'b'], ['2000:7h2d 5000:AsAh', 'allin call', DUMP[2]]);
    expect(seen(hand, 'b', 'a').tally).toEqual({ shared: 1 });
  });

  test('in Omaha one heart in the hand is no flush', () => {
    const omaha = (cards: string) =>
      finished(['a', 'b'], [`5000:${cards} 5000:9c8c4d3d`, CHECKED_DOWN[1], 'KhQh7h2h9s'], {
        game: 'omaha',
      });
    expect(seen(omaha('Ah5h6c4s'), 'a', 'b').tally['post-strong-alone']).toBe(1);
    expect(seen(omaha('Ah5d6c4s'), 'a', 'b').tally['post-strong-alone']).toBeUndefined();
  });

  test('house bots are in no pair', () => {
    expect(observeHand(finished(['a', 'bot'], DUMP))).toEqual([]);
  });

  test('a loss is divided among the winners by what each gained', () => {
    const nets = [-900, 600, 300, 0];
    expect([1, 2, 3].map((to) => chipsPassed(nets, 0, to))).toEqual([600, 300, 0]);
    expect([chipsPassed(nets, 1, 0), chipsPassed(nets, 1, 2)]).toEqual([-600, 0]);
  });
});

describe('a signal', () => {
  const IDS = [...'abcdefghij'];
  function kindsWhen(tallyOf: (playerId: string, otherId: string) => Tally) {
    const tallies = new Tallies();
    for (const playerId of IDS) {
      for (const otherId of IDS.filter((id) => id !== playerId)) {
        tallies.addWithTotals({ playerId, otherId, tally: tallyOf(playerId, otherId) });
      }
    }
    return signalsBetween(tallies, 'a', 'b').map(({ kind, playerId }) => `${kind} ${playerId}`);
  }
  const gifts = (count: number) => ({ shared: 300, 'gift-pre': count });
  const passed = (count: number) => ({ 'post-strong-alone': 8, 'post-strong-alone-passed': count });

  test('is raised by gifts to one player, and not by gifts to all or by a single one', () => {
    expect(kindsWhen((by, to) => gifts(by + to === 'ba' ? 4 : 0))).toEqual(['dumping b']);
    expect(kindsWhen((by) => gifts(by === 'b' ? 4 : 0))).toEqual([]);
    expect(kindsWhen((by, to) => gifts(by + to === 'ba' ? 1 : 0))).toEqual([]);
  });

  test('is raised by two who never bet at each other, and not by two who never bet', () => {
    expect(kindsWhen((by, at) => passed(['ab', 'ba'].includes(by + at) ? 8 : 2))).toEqual([
      'soft-play a',
    ]);
    expect(kindsWhen((by) => passed('ab'.includes(by) ? 8 : 2))).toEqual([]);
  });
});

test('the benchmark plays its events out, and says that its cheats are simulated', () => {
  const report = measure({ seasons: 1, events: 2, seed: 1 });
  expect(report.note).toContain('simulated');
  expect(report.hands).toBeGreaterThan(500);
  expect(report.honest_pairs).toBeGreaterThan(300);
  expect(report.honest_flagged_share).toBeLessThan(0.01);
});
