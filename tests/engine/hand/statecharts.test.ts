import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clearTable, proceed } from '../../../engine/hand/deal';
import { HAND_CHART, PLAYER_CHART, transition } from '../../../engine/hand/statecharts';
import { play } from './play';

const PAGE = new URL('../../../docs/hand-engine.md', import.meta.url).pathname;
const CHARTS = { HAND_CHART, PLAYER_CHART };

function mermaid(chart: Record<string, Record<string, string>>): string {
  const states = Object.keys(chart);
  // Mermaid takes no hyphen in a state's id.
  const id = (state: string) => state.replaceAll('-', '_');
  const lines = [
    ...states
      .filter((state) => id(state) !== state)
      .map((state) => `state "${state}" as ${id(state)}`),
    `[*] --> ${id(states[0])}`,
    ...states.flatMap((from) =>
      Object.entries(chart[from]).map(([trigger, to]) => `${id(from)} --> ${id(to)}: ${trigger}`),
    ),
  ];
  return ['stateDiagram-v2', ...lines].join('\n  ');
}

test('the diagrams in the docs are those of the statecharts (redraw them with --update)', async () => {
  const drawn: string[] = [];
  const page = readFileSync(PAGE, 'utf8').replace(
    /(?<=```mermaid\n)%% (\w+)\n[^`]*/g,
    (_, name) => {
      drawn.push(name);
      return `%% ${name}\n${mermaid(CHARTS[name])}\n`;
    },
  );
  expect(drawn).toEqual(Object.keys(CHARTS));
  await expect(page).toMatchFileSnapshot(PAGE);
});

test('a transition that is not declared throws', () => {
  expect(() => transition(PLAYER_CHART, 'all-in', 'fold')).toThrow(
    'no transition fold from all-in',
  );
  expect(() => clearTable(play('1000 1000').hand)).toThrow('no transition table-cleared');
});

test('the dealer cannot move while a player is to act, or once the hand is over', () => {
  expect(() => proceed(play('1000 1000').hand)).toThrow('out of turn');
  expect(() => proceed(play('1000 1000', 'fold').hand)).toThrow('out of turn');
});

test('a hand won by folds goes straight to cleanup, and then the table waits', () => {
  const { hand } = play('1000 1000', 'call check  bet100 fold');
  expect([hand.phase, hand.board.length]).toEqual(['cleanup', 3]);
  clearTable(hand);
  expect(hand.phase).toBe('waiting');
});
