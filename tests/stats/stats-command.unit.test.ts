import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { countPhh } from '../../files/hands/phh/count';
import { readPhh } from '../../files/hands/phh/file';
import { runCli } from '../support/cli';
import { tempFolder } from '../support/temp-folder';

const hand = (players: string, actions: string, stacks = '[100, 100]') => `variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = ${stacks}
actions = ['d dh p1 ????', 'd dh p2 ????', ${actions}]
${players && `players = ${players}`}
`;
const STEAL = hand(`['Ann', 'Bo']`, `'p2 cbr 30', 'p1 f'`);
const RESTEAL = hand(`['Bo', 'Ann']`, `'p2 cc', 'p1 cbr 40', 'p2 f'`, '[inf, inf]');

test('players are counted by name across files, and a bad hand is named and left out', async () => {
  const folder = await tempFolder();
  const [one, many] = [join(folder, 'one.phh'), join(folder, 'many.phhs')];
  await writeFile(one, STEAL);
  await writeFile(many, `[1]\n${RESTEAL}[2]\n${hand('', `'p2 f'`)}`);

  const { status, stdout, stderr } = await runCli(['stats', '--json', one, many]);
  expect([status, stderr]).toEqual([
    1,
    `${many}, hand 2: players is missing, so nothing says whose hands these are\n`,
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    hands: 2,
    refused: 1,
    players: [
      {
        name: 'Ann',
        hands: 2,
        vpip: 1,
        pfr: 0,
        chips_won: -20,
        by_position: { button: { vpip: 1 } },
      },
      {
        name: 'Bo',
        hands: 2,
        vpip: 2,
        pfr: 2,
        chips_won: 20,
        by_depth: { '10_to_20': { hands: 1 } },
      },
    ],
  });

  const text = await runCli(['stats', one]);
  expect(text.status).toBe(0);
  expect(text.stdout).toMatch(/^ +Bo +1 +100% +100% .* 10 +10\n\n1 hand counted\.\n$/m);
});

test.each([
  [`'Ann'`, 'players must be a list of names'],
  [`['Ann']`, 'players lists 1 names for 2 players'],
  [`['Ann', 7]`, 'the name of p2 in players is empty, or is not text'],
  [`['Ann', 'Ann']`, 'players lists "Ann" twice'],
])('players = %s is refused', (players, error) => {
  expect(countPhh(readPhh(hand(players, `'p2 f'`))[0].fields)).toEqual({ error });
});
