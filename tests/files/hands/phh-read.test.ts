import { stringify } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { differences } from '../../../files/hands/phh/check';
import { readPhh } from '../../../files/hands/phh/file';
import { replayPhh } from '../../../files/hands/phh/replay';

const DEAL = 'd dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh';
const ALL_IN = 'p3 cbr 1000, p1 cc, p2 f';
const BOARD = 'd db 2c7d9h, d db Jc, d db 3d';

function hand(actions: string, more = {}) {
  return {
    variant: 'NT',
    antes: [0, 0, 0],
    blinds_or_straddles: [50, 100, 0],
    min_bet: 100,
    starting_stacks: [1000, 1000, 1000],
    actions: actions.split(', '),
    ...more,
  };
}

const STEAL = hand(`${DEAL}, p3 cbr 300, p1 f, p2 f`);
const STOLEN = {
  finishingStacks: [950, 900, 1150],
  legal: ['p3 call=100 raise=200-1000', 'p1 call=250 raise=500-1000', 'p2 call=200 raise=500-1000'],
};
const replayText = (text: string) =>
  readPhh(text).map((entry) => entry.error ?? replayPhh(entry.fields));

describe('a file reads the same with', () => {
  const text = stringify(STEAL);
  test.each([
    ['nothing added', text],
    ['a byte-order mark', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['comments', `# A steal\n${text.replaceAll('\n', ' # [1]\n')}`],
    ['unknown keys', `${text}\nmood = "calm"\n_id = 9007199254740993\n[notes]\nseen = 2026-01-01`],
    ['whole floats', text.replace('cbr 300', 'cbr 300.0').replaceAll('1000', '1000.0')],
    ['commentary', text.replace('"p1 f"', '" p1   f # p1 cc", "", "# a long pause"')],
    ['unknown cards', text.replace('AsAh', '????').replace('KsKh', 'Ks??')],
    ['a wrong recorded result', `${text}\nfinishing_stacks = [1, 2, 3]\n_legal = []`],
  ])('%s', (_, variant) => {
    expect(replayText(variant)).toEqual([STOLEN]);
  });
});

describe('a file of many hands', () => {
  const table = (name: string) => `[${name}]\n${stringify(STEAL)}\n`;

  test('keeps the order in which they are written', () => {
    const text = ['10', '2', '"a b"', '1'].map(table).join('');
    expect(readPhh(text).map(({ name }) => name)).toEqual(['10', '2', 'a b', '1']);
  });

  test('loses only the hand whose TOML is broken', () => {
    const text = table('1') + table('2').replace('"p1 f"', 'p1 f') + table('3');
    expect(replayText(text)).toEqual([
      STOLEN,
      expect.stringMatching(/^broken TOML on line \d+, near .*p1 f/),
      STOLEN,
    ]);
  });

  test('refuses a second hand of the same name', () => {
    expect(replayText(table('1') + table('1'))).toEqual([
      STOLEN,
      expect.stringContaining('used twice'),
    ]);
  });

  test('passes over a table of notes, but not over a hand that is cut short', () => {
    const text = `[about]\nsource = "a friend"\n${table('1')}[2]\n`;
    expect(replayText(text)).toEqual([STOLEN, { error: 'variant is missing, or is not text' }]);
  });

  test('is refused when it has none', () => {
    expect(replayText('# nothing\n')).toEqual(['it holds no hand']);
  });
});

describe('at the showdown', () => {
  const unknown = DEAL.replace('AsAh', '????');
  test.each([
    ['shows may be left out', `${DEAL}, ${ALL_IN}, ${BOARD}`, [2100, 900, 0]],
    [
      'a dash shows what was dealt',
      `${DEAL}, ${ALL_IN}, p3 sm -, p1 sm -, ${BOARD}`,
      [2100, 900, 0],
    ],
    ['a show reveals unknown cards', `${unknown}, ${ALL_IN}, ${BOARD}, p1 sm AhAs`, [2100, 900, 0]],
    [
      'unknown cards that are mucked lose',
      `${unknown}, ${ALL_IN}, ${BOARD}, p1 sm`,
      [0, 900, 2100],
    ],
    ['so does a mucked winner', `${DEAL}, ${ALL_IN}, ${BOARD}, p3 sm QsQh, p1 sm`, [0, 900, 2100]],
  ])('%s', (_, actions, finishingStacks) => {
    expect(replayPhh(hand(actions))).toMatchObject({ finishingStacks });
  });

  test('unknown cards that contest a pot are never guessed', () => {
    expect(replayPhh(hand(`${unknown}, ${ALL_IN}, ${BOARD}`)).error).toMatch(
      'needs the cards of p1',
    );
    expect(replayPhh(hand(`${DEAL}, ${ALL_IN}, ${BOARD.replace('3d', '??')}`)).error).toMatch(
      'needs a board card',
    );
  });
});

test('heads-up, the blinds and antes are read reversed', () => {
  const fields = { antes: [0, 100], blinds_or_straddles: [50, 100], starting_stacks: [1000, 1000] };
  expect(replayPhh(hand('d dh p1 ????, d dh p2 ????, p2 cbr 200, p1 f', fields))).toEqual({
    finishingStacks: [800, 1200],
    legal: ['p2 call=50 raise=200-1000', 'p1 call=100 raise=300-900'],
  });
});

test.each([
  ['p3 cbr 150', 'action 4 "p3 cbr 150": the raise is below the minimum, which is to 200'],
  ['p3 cbr 1001', 'action 4 "p3 cbr 1001": p3 has only enough to raise to 1000'],
  ['p3 cbr 1.000', 'action 4 "p3 cbr 1.000": "1.000" is not a whole number of chips'],
  ['p1 f', 'action 4 "p1 f": out of turn: p3 is to act'],
  ['p3 sm QsQh', 'action 4 "p3 sm QsQh": out of turn: p3 is to act'],
  ['d db 2c7d9h', 'action 4 "d db 2c7d9h": out of turn: p3 is to act'],
  ['p4 f', 'action 4 "p4 f": the players are p1 to p3, not "p4"'],
  ['p3 sd', 'action 4 "p3 sd": this is not an action of hold\'em or Omaha'],
  ['d dh p3 2c', 'action 4 "d dh p3 2c": p3 is dealt over two cards'],
  ['p3 f, p1 f, p2 cc', 'action 6 "p2 cc": out of turn: the hand is over'],
  ['p3 f, p1 f, p2 sm 2c2d', 'action 6 "p2 sm 2c2d": p2 was not dealt 2c'],
  [`${ALL_IN}, d db 2c7dAs`, 'action 7 "d db 2c7dAs": As is dealt twice'],
  [`${ALL_IN}, d db 2c7d1h`, 'action 7 "d db 2c7d1h": "1h" is not a card, such as As, Td or ??'],
  [`${ALL_IN}, d db 2c7d`, 'action 7 "d db 2c7d": the flop is three cards'],
  [`${ALL_IN}, ${BOARD}, d db 4d`, 'action 10 "d db 4d": the board has only five cards'],
  ['p3 cc', 'action 4 "p3 cc": the hand is unfinished after this: p1 is to act'],
  [
    `${ALL_IN}, d db 2c7d9h`,
    'action 7 "d db 2c7d9h": the hand is unfinished after this: the turn is to be dealt',
  ],
])('%s is refused', (actions, error) => {
  expect(replayPhh(hand(`${DEAL}, ${actions}`))).toEqual({ error });
});

test.each([
  [{ variant: 'FO/8' }, 'the variant is "FO/8"'],
  [{ blinds_or_straddles: [50, 100, 200] }, 'p3 posts a straddle'],
  [{ blinds_or_straddles: [100, 50, 0] }, 'the small blind, 100, is over the big blind'],
  [{ antes: [0, 0, 100] }, 'the antes are uneven'],
  [{ antes: [0, 100, 0], ante_trimming_status: true }, 'needs ante_trimming_status = false'],
  [{ antes: [25, 25, 25], starting_stacks: [900, 10, 900] }, 'p2 is short of the ante'],
  [{ antes: [0, 0] }, 'antes lists 2 amounts for 3 players'],
  [{ min_bet: 50 }, 'min_bet is 50, and must equal the big blind, 100'],
  [{ starting_stacks: [900, 0.5, 900] }, 'item 2 of starting_stacks must be a whole number'],
  [{ starting_stacks: [900, Infinity, 900] }, 'the stack of p2 is unknown'],
  [{ starting_stacks: Array(3).fill(2 ** 52) }, 'more chips than can be counted exactly'],
  [{ starting_stacks: Array(11).fill(900) }, 'a hand has 2 to 10 players'],
  [{ actions: [] }, 'the hand is unfinished: p1 has not been dealt two cards'],
])('%j is refused', (fields, cause) => {
  expect(replayPhh({ ...STEAL, ...fields }).error).toContain(cause);
});

describe('checking against the record', () => {
  const split = { finishingStacks: [101, 0, 100], legal: ['p3 call=0 raise=none'] };
  test.each([
    [{ finishing_stacks: [101, 0, 100], _legal: split.legal }, 0],
    [{ finishing_stacks: [100.5, 0, 100.5] }, 0],
    [{ finishing_stacks: [100, 0, 101] }, 1],
    [{ finishing_stacks: [101, 0, 100.5] }, 1],
    [{ finishing_stacks: [101, 0], _legal: ['p3 call=5 raise=none'] }, 2],
    [{ finishing_stacks: 'many', _legal: [] }, 2],
  ])('%j differs in %i ways', (fields, count) => {
    expect(differences(fields, split)).toHaveLength(count);
  });
});
