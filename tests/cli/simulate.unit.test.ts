import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { ProgressBar } from '../../cli/simulate/progress-bar';
import { sumOf } from '../../engine/prizes/apportion';
import { runCli } from '../support/cli';
import { tempFolder } from '../support/temp-folder';

const simulate = (flags: string, ...more: string[]) =>
  runCli(['simulate', ...flags.split(' '), ...more]);

async function resultOf(flags: string, ...more: string[]) {
  const { status, stdout, stderr } = await simulate(`--json ${flags}`, ...more);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('the same seed plays the same event, and another seed another', async () => {
  const [first, again, other] = await Promise.all(
    [7, 7, 2 ** 32 + 7].map((seed) => resultOf(`--players 20 --seed ${seed}`)),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(first).toMatchObject({ entries: 20, prize_pool_cents: 20_000 });
  expect(first.standings).toHaveLength(20);
  expect(first.standings[0]).toMatchObject({ place: 1, prize_cents: 8000, seat_won: false });
});

test('a satellite counts a seat at its cost', async () => {
  const { standings } = await resultOf('--players 47 --seed 1 --type satellite --target-cost 110');
  expect(standings.slice(0, 6).map((row) => [row.prize_cents, row.seat_won])).toEqual([
    ...new Array(4).fill([11_000, true]),
    [3000, false],
    [0, false],
  ]);
});

test('late entries and re-entries join when asked', async () => {
  const flags = '--players 30 --seed 1 --late-entries 10 --re-entries 1 --late-registration 80';
  const { entries, standings, prize_pool_cents: pool } = await resultOf(flags);
  expect(new Set(standings.map((row) => row.player)).size).toBe(40);
  expect(entries).toBeGreaterThan(40);
  expect([standings.length, pool]).toEqual([entries, entries * 1000]);
});

test('bounties sum to their pool, and rebuys and add-ons grow the other', async () => {
  const flags = '--players 20 --seed 1 --bounty 3.33 --progressive --rebuys 2 --add-on 15000';
  const { standings, rebuys, add_ons: addOns, ...pools } = await resultOf(flags);
  const total = (field: string) => standings.reduce((sum, row) => sum + row[field], 0);
  expect(Math.min(rebuys, addOns)).toBeGreaterThan(0);
  expect([pools.bounty_pool_cents, total('bounties_cents')]).toEqual([6660, 6660]);
  const poolCents = (20 + total('rebuys') + total('add_ons')) * 667;
  expect([pools.prize_pool_cents, total('prize_cents')]).toEqual([poolCents, poolCents]);
});

test('--phh writes every hand in the order they ended, and they replay', async () => {
  const file = join(await tempFolder(), 'event.phhs');
  const { hands, standings } = await resultOf('--players 40 --seed 3 --seats 6 --phh', file);
  const text = await readFile(file, 'utf8');
  // Parsed one by one, since an object would put the hands' numbers in rising order.
  const played = text
    .split(/^\[\d+\]$/m)
    .slice(1)
    .map((hand) => parse(hand));
  expect(played).toHaveLength(hands);

  const stacks = new Map<string, number>();
  for (const { players, starting_stacks, finishing_stacks, seat_count } of played) {
    expect(seat_count).toBe(6);
    expect(starting_stacks).toEqual(players.map((name) => stacks.get(name) ?? 10_000));
    players.forEach((name, index) => stacks.set(name, finishing_stacks[index]));
  }
  expect(stacks.get(standings[0].player)).toBe(400_000);
  expect((await runCli(['replay', '--check', file])).status).toBe(0);
});

async function playedWith(flags: string) {
  const file = join(await tempFolder(), 'event.phhs');
  const result = await resultOf(`--seed 1 ${flags} --phh`, file);
  const hands = Object.values(parse(await readFile(file, 'utf8')));
  return { ...result, hands };
}

test('a bracket of 32 pays four, and each hand names its round', async () => {
  const { standings, hands } = await playedWith('--players 32 --seats 2 --shootout');
  expect(standings.slice(0, 5).map((row) => [row.place, row.prize_cents])).toEqual([
    [1, 14_222],
    [2, 8889],
    [3, 4445],
    [3, 4444],
    [5, 0],
  ]);
  expect([...new Set(hands.map((hand) => hand._round))]).toEqual([1, 2, 3, 4, 5]);
});

test('flights feed a final day at the next level, whose envelopes hold every bounty', async () => {
  const flags = '--players 30 --flights 3 --flight-levels 4 --bounty 4 --mystery';
  const { standings, hands, envelopes_cents: envelopes } = await playedWith(flags);
  expect([...new Set(hands.map((hand) => hand._flight))]).toEqual([1, 2, 3, 0]);
  expect(hands.every((hand) => hand.level > 4 === (hand._flight === 0))).toBe(true);
  expect(envelopes).toEqual(envelopes.toSorted((a, b) => b - a));
  const won = standings.map((row) => row.bounties_cents);
  expect([sumOf(envelopes), sumOf(won)]).toEqual([12_000, 12_000]);
});

test.each([
  ['omaha-hi-lo', ['PO/8']],
  ['omaha,holdem', ['PO', 'NT']],
])('--game %s writes %j, which replays', async (game, variants) => {
  const file = join(await tempFolder(), 'event.phhs');
  await resultOf(`--players 10 --seats 10 --seed 3 --game ${game} --phh`, file);
  const written = (await readFile(file, 'utf8')).match(/(?<=^variant = ").*(?=")/gm);
  expect([...new Set(written)]).toEqual(variants);
  expect((await runCli(['replay', '--check', file])).status).toBe(0);
});

test('without --json it prints the top of the standings', async () => {
  const { stdout } = await simulate('--players 6 --seed 1 --type sng --buy-in 2.50');
  expect(stdout).toContain('6 entries, prize pool 15, 2 places paid');
  expect(stdout).toMatch(/^ +1 +Bot \d +9\.75$/m);
});

test.each([
  ['--players 1 --seed 1', 1, '--players must be a whole number from 2 to 300,000'],
  ['--players 9 --seed 1 --game stud', 1, '--game must be one of holdem, omaha, omaha-hi-lo'],
  ['--players 9 --seed x', 1, '--seed must be a whole number'],
  ['--players 9 --seed 1 --seats 11', 1, '--seats must be a whole number from 2 to 10'],
  ['--players 9 --seed 1 --type satellite --target-cost 0', 1, 'must be above zero'],
  ['--players 9000 --seed 1 --re-entries 50', 1, 'the field could reach 459000'],
  ['--players 9 --seed 1 --phh package.json/hands.phhs', 1, 'Cannot write the hands to'],
  ['--players 9 --seed 1 --type satellite', 2, 'a satellite needs --target-cost'],
  ['--players 9 --seed 1 --target-cost 5', 2, '--target-cost goes with --type satellite'],
  ['--players 9 --seed 1 --type sng --re-entries 1', 2, 'no late registration'],
  ['--players 9 --seed 1 --flights 2', 2, '--flights and --flight-levels go together'],
  ['--players 5 --seed 1 --flights 3 --flight-levels 2', 1, '3 flights need 6'],
  ['--players 9 --seed 1 --mystery', 2, '--mystery goes with --bounty'],
  ['--players 9', 2, '--seed'],
])('%s is refused with status %i', async (flags, status, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await simulate(`${flags} --json`)).toEqual({ status, stdout: '', stderr });
});

describe('the progress bar', () => {
  function drawnOn(screen: { isTTY: boolean; columns?: number }): string[] {
    const written: string[] = [];
    const bar = new ProgressBar({ ...screen, write: (text) => written.push(text) });
    bar.update(() => ({ entries: 100, playersLeft: 75, level: { level: 4 }, handsPlayed: 1200 }));
    bar.clear();
    return written.map((text) => text.replace('\r\x1b[K', '|'));
  }

  test('draws one line on a terminal, within its width, and then clears it', () => {
    expect(drawnOn({ isTTY: true })).toEqual([
      '|[######------------------] 75 players left, level 4, 1,200 hands',
      '|',
    ]);
    expect(drawnOn({ isTTY: true, columns: 10 })).toEqual(['|[######--', '|']);
  });

  test('writes nothing anywhere else', () => {
    expect(drawnOn({ isTTY: false })).toEqual([]);
  });
});
