import { expect, test } from 'vitest';
import type { SheetChoices } from '../../../files/structures/choices';
import { readSheet } from '../../../files/structures/read-sheet';
import { brief, read, sheetOf, workbook } from './sheets';

const THREE = 'SB;BB\n1;2\n2;4\n3;6';
const levels = (length: number, key = 'length') =>
  [1, 2, 3].map((sb) => ({ sb, bb: 2 * sb, [key]: length }));
const json = JSON.stringify;

test.each([
  [`Blinds increase every 8 min\n${THREE}`, '1/2/0@8 2/4/0@8 3/6/0@8'],
  [`Each level lasts 8 minutes\nAfter level 2: 6 minutes\n${THREE}`, '1/2/0@8 2/4/0@8 3/6/0@6'],
  [`Levels 1-2: 9 min, levels 3-9: 7 min\n${THREE}`, '1/2/0@9 2/4/0@9 3/6/0@7'],
  [`8 minute levels\nRebuys close after level 2 (16 min)\n${THREE}`, '1/2/0@8 2/4/0@8 3/6/0@8'],
  [`8 minute levels, 5 min breaks every two levels\n${THREE}`, '1/2/0@8 2/4/0@8 break@5 3/6/0@8'],
  [`8 minute levels\n${THREE}\n5 min break every 2nd level`, '1/2/0@8 2/4/0@8 break@5 3/6/0@8'],
  [
    'Blinds go up every 8 minutes, with a 5 minute break after level 2.\n1/2\n2/4\n3/6',
    '1/2/0@8 2/4/0@8 break@5 3/6/0@8',
  ],
  [
    `8 minute levels, 5 minute breaks after levels 1, 2 and 7\n${THREE.replaceAll(';', ',')}`,
    '1/2/0@8 break@5 2/4/0@8 break@5 3/6/0@8',
  ],
  ['Round;SB;BB\nRound 1 - 9 min;1;2\n2 (7m);2;4', '1/2/0@9 2/4/0@7'],
  ['Round 1: blinds 1/2 (9 min)\nRound 2: blinds 2/4 (7 min)', '1/2/0@9 2/4/0@7'],
  ['# Home\n**9 minute levels**\n* 1/2\n* 5 min break\n• 2/4', '1/2/0@9 break@5 2/4/0@9'],
  ['|**SB**|**BB**|Ante|Min|\n|-:|-:|-|-|\n|`1`|**2**|\\-|9|', '1/2/0@9'],
  ['Round Small/Big Minutes\n1 1/2 9\n2 2/4 7', '1/2/0@9 2/4/0@7'],
  ['SB,BB,Dealer ante,Min\n10,20,5,9', '10/20/5@9'],
  [json(levels(240)), '1/2/0@4 2/4/0@4 3/6/0@4'],
  [json(levels(600_000)), '1/2/0@10 2/4/0@10 3/6/0@10'],
  [json(levels(90)), '1/2/0@90 2/4/0@90 3/6/0@90'],
  [json(levels(180, 'minutes')), '1/2/0@180 2/4/0@180 3/6/0@180'],
  ['{"level_minutes":9,"rounds":[[1,2],[2,4]]}', '1/2/0@9 2/4/0@9'],
  [
    json({ clock: { break_every: 2, break_minutes: 5 }, levels: levels(9) }),
    '1/2/0@9 2/4/0@9 break@5 3/6/0@9',
  ],
])('%j is read', (text, stages) => expect(read(text)).toBe(stages));

test.each([
  'SB;BB;Ante (big blind ante);Min\n50;100;25;9',
  'SB;BB;Ante;Min\n50;100;25 (BB);9',
  'Blinds (BB ante);Min\n50/100/25;9',
  '{"use_bb_ante":true,"levels":[{"sb":50,"bb":100,"ante":25,"min":9}]}',
])('%j marks a big-blind ante', (text) => expect(sheetOf(text).anteKind).toBe('big-blind'));

test.each([
  ['Cup\nBring snacks\nSB;BB;Min\n1;2;9', [/^Row 2 .* left out: "Bring snacks"/]],
  ['Break at 9\nSB;BB;Min\n1;2;9', [/^Row 1 was taken for the name/]],
  ['SB;BB;Min;Chips;Empty\n1;2;9;red;;odd', [/"Chips", .*"red"/, /^Column 6, .*"odd"/]],
  ['Time;SB;BB;Min\n19:00;1;2;9', [/^The column "Time"/]],
  ['Level;SB;BB;Min\nFinal table;1;2;9', [/"Final table", which was left out/]],
  ['// draft\nSB;BB;Min\n1;2;9', [/^Comments were left out: "\/\/ draft"/]],
  ['SB;BB;Ante;Min\n5;10;1;9', [/taken to come from each player/]],
  ['Cup\n5 min break every level\nSB;BB;Min\n1;2;9\nBreak;;3\n2;4;9', [/^Row 2 .* left out/]],
  ['Cup\n7 minute levels\nSB;BB;Min\n1;2;9', [/^Row 2 .* left out/]],
  [
    json({ stack: 500, game: { rebuys: [1], levels: levels(240) } }),
    [/"stack" was left out/, /"rebuys" was left out/, /taken for seconds/],
  ],
  [json(levels(90)), [/taken for minutes/]],
])('%j has notes', (text, notes) => {
  expect(sheetOf(text).notes).toEqual(notes.map((note) => expect.stringMatching(note)));
});

test('there is no limit to the notes, and a workbook’s other sheets are named', () => {
  expect(sheetOf(`SB;BB;Min\n1;2;9\n${'remark\n'.repeat(30)}`).notes).toHaveLength(30);
  const rows = [
    ['SB', 'BB', 'Min'],
    [1, 2, 9],
  ];
  expect(sheetOf(workbook({ New: { rows }, Old: { rows, hidden: true } })).notes).toEqual([
    'Other sheets were left out: "Old".',
  ]);
});

const BLINDS: SheetChoices['columns'] = ['small', 'big'];

test.each<[string | Uint8Array, SheetChoices, string]>([
  ['Mała;Duża;Czas\n1;2;9', { columns: [...BLINDS, 'duration'] }, '1/2/0@9'],
  ['1,2,9\n2,4,7', { columns: [...BLINDS, 'duration'] }, '1/2/0@9 2/4/0@7'],
  ['[{"a":1,"b":2}]', { columns: BLINDS, levelMinutes: 9 }, '1/2/0@9'],
  [workbook({ A: { rows: [[1, 2]] } }), { columns: BLINDS, levelMinutes: 9 }, '1/2/0@9'],
  ['SB,BB,Big,Min\n1,2,3,9', { columns: [undefined, 'unused'] }, '1/3/0@9'],
  ['1/2\nBreak\n2/4', { levelMinutes: 9, breakMinutes: 5 }, '1/2/0@9 break@5 2/4/0@9'],
  ['SB,BB,Length\n1,2,500\n2,4,600', { unit: 'seconds' }, '1/2/0@8.333333 2/4/0@10'],
])('refused sheet %# is read with the owner’s choices', (source, choices, stages) => {
  const bytes = Buffer.from(source);
  expect(readSheet(bytes)).toMatchObject({ ok: false, columns: expect.any(Array) });
  const result = readSheet(bytes, choices);
  expect(result.ok ? brief(result.sheet.levels) : result.problems).toBe(stages);
});
