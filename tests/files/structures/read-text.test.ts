import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD_STRUCTURES } from '../../../engine/structures/standard-structures';
import { readSheet } from '../../../files/structures/read-sheet';
import { structureCsv, structureJson } from '../../../files/structures/write-sheet';
import { read, refusal, sheetOf } from './sheets';

const EVENING = '10/20/0@15 break@10 1000/2500/200@20';
const HEADER = 'Level;Small;Big;Ante;Minutes\n';

describe('one evening, as different people keep it', () => {
  test.each(
    Object.entries({
      'columns in any order':
        'MINS,ante,Big Blind,small_blind\n15,,20,10\n10,,break,\n20,200,2500,1000',
      'quoted thousands':
        'SB, BB, Ante, Length\n10, 20, 0, 15\nBreak,,,10\n"1,000", "2,500", 200, 20',
      'a title, notes and a footer':
        'Our "big" night, 7pm\n\nLvl;SB;BB;Ante;Min;Notes\n1;10;20;-;15;"two\nlines"\n\n;Break;;;10;Pizza\n2;1 000;2 500;200;20;\nTotal;;;;45\nStarting stack;10.000\nBreaks every hour, 10 min',
      German:
        'sep=;\nStufe;Kleiner Blind;Großer Blind;Ante;Dauer (Min.)\n1.;10;20;;15\nEssenspause;;;;10\n2.;1.000;2.500,00;200;20',
      French:
        'Niveau\tPetite blinde\tGrosse blinde\tAnte\tDurée\n1\t10\t20\t—\t15 mn\nPause 10 mn\n2\t1\u202f000\t2\u00a0500\t200\t20 mn',
      'blinds in one cell':
        'Round|Blinds|Time\n---|---|---\n1|10-20|15:00\nBreak (10:00)\n2|1k / 2,5K (200)|20:00',
      'levels that count the breaks': `${HEADER}1;10;20;0;15\n2;BREAK;;;10\n3;1000;2500;200;20`,
      'a break that repeats the blinds': `${HEADER}1;10;20;0;15\nBreak 1;10;20;0;10\n2;1000;2500;200;20`,
      'a break as a column': 'SB,BB,Ante,Duration,Break length\n10,20,0,15,10\n1000,2500,200,20,0',
      'a short break row': `${HEADER}1;10;20;0;15\nBreak;10\n2;1000;2500;200;20`,
      'start times beside lengths':
        'Time,Blinds,Ante,Duration\n19:00,10/20,,0:15:00\n19:15,Dinner,,0:10:00\n19:25,1000/2500,200,0:20:00',
      'a header on two rows':
        'Level,Blinds,,Ante,Minutes\n,Small,Big,,\n1,10,20,,15\nBreak,,,,10\n2,1000,2500,200,20',
      'one heading over both blinds':
        'Level,Blinds,,Ante,Minutes\n1,10,20,,15\nBreak,,,,10\n2,1000,2500,200,20',
      'a header on each page': `${HEADER}1;10;20;0;15\n10-minute break\n${HEADER}2;1000;2500;200;20`,
      'text out of a PDF':
        'Level Small Blind Big Blind Ante Time\n1 10 20 - 15 min\n10 Minute Break\n2 1,000 2,500 200 20 min',
      'columns lined up with spaces':
        'Small blind  Big blind  Ante  Seconds\n10           20         0     900\nBreak 10 min\n1 000        2 500      200   1200',
      'a chat message':
        'Tonight\nLevel 1: 10/20, 15 min\nBreak 10 min\nLevel 2: 1,000/2,500 ante 200 (20 min)',
      'JSON with nested blinds':
        '{"event":{"rounds":[{"blinds":{"small":10,"big":20},"durationSeconds":900},{"type":"break","durationSeconds":600},{"blinds":{"small":1000,"big":2500},"ante":200,"durationSeconds":1200}]}}',
      'JSON rows':
        '[["sb","bb","ante","min"],[10,20,null,15],["break",null,null,10],["1k","2.5k",200,20]]',
      'JSON with zeros in its breaks':
        '[{"sb":10,"bb":20,"minutes":15,"break":false},{"sb":0,"bb":0,"minutes":10,"break":true},{"sb":1000,"bb":2500,"ante":200,"minutes":20}]',
    }),
  )('%s', (_, text) => expect(read(text)).toBe(EVENING));

  const text =
    'Café\r\nBlinds\tAnte\tDurée\r\n10–20\t–\t15\r\nPause\t\t10\r\n1000–2500\t200\t20\r\n';
  test.each(
    Object.entries({
      'UTF-8 with a mark': Buffer.from(`\ufeff${text}`),
      'UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'UTF-16, big-endian': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'UTF-16 with no mark': Buffer.from(text, 'utf16le'),
      'UTF-16, big-endian with no mark': Buffer.from(text, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(text.replaceAll('–', '\x96'), 'latin1'),
    }),
  )('in %s', (_, bytes) => {
    expect(read(bytes)).toBe(EVENING);
    expect(sheetOf(bytes).title).toBe('Café');
  });
});

test.each([
  '1500',
  '1,500',
  '1.500',
  '1 500',
  "1'500",
  '1.5k',
  '1,5 K',
  '$1,500.00',
  'T1500',
  '1.5E+03',
])('%s is fifteen hundred chips', (big) =>
  expect(read(`${HEADER}1;5;${big};;10`)).toBe('5/1500/0@10'),
);

test.each([
  ['7,5', 7.5],
  ['7:30', 7.5],
  ['00:07:30', 7.5],
  ['90 sec', 1.5],
  ["12'", 12],
  ['1h30', 90],
  ['1 hr 15 mins', 75],
  ['20 Minuten', 20],
])('a level of %s lasts %d minutes', (length, minutes) => {
  expect(read(`SB;BB;Duration\n5;10;${length}`)).toBe(`5/10/0@${minutes}`);
});

test('levels that grow longer under "Time" are not taken for a timetable', () => {
  expect(read('Blinds,Time\n1/2,10\n2/4,12\n3/6,15\n4/8,20')).toBe(
    '1/2/0@10 2/4/0@12 3/6/0@15 4/8/0@20',
  );
  expect(read('Blinds,Time\n1/2,7:30\nBreak,5:00\n2/4,10:00')).toBe('1/2/0@7.5 break@5 2/4/0@10');
});

test('a wordy break is kept, and a remark about breaks or an unused row is not', () => {
  const rows =
    '1;1;2;;9\nBreak, each may add on, colour up 25s;;;;5\n2;2;4;;9\n3;;;;\nEntry closes at the first break';
  expect(read(HEADER + rows)).toBe('1/2/0@9 break@5 2/4/0@9');
});

test('a length stated once holds for every level', () => {
  expect(read('Sunday, 12 minute levels\nSB,BB\n5,10\n10,20')).toBe('5/10/0@12 10/20/0@12');
});

test.each([
  ['SB,BB,BB Ante,Min\n50,100,100,10', 'big-blind'],
  ['Played with a big blind ante\nSB,BB,Ante,Min\n50,100,100,10', 'big-blind'],
  ['SB,BB,Ante,Min\n50,100,10,10', 'each'],
  ['SB,BB,Ante,Min\n50,100,100,10', null],
])('who pays the ante in %j: %s', (text, kind) => expect(sheetOf(text).anteKind).toBe(kind));

test('whatever is passed over is noted', () => {
  const { notes } = sheetOf(`${HEADER}1;5;10;;10;break after this\nLate entry ends\n4;10;20;;10`);
  expect(notes).toEqual([
    expect.stringMatching(/^Row 2 mentions a break/),
    expect.stringMatching(/^Row 3 .*"Late entry ends"/),
    expect.stringMatching(/^Row 4 jumps from level 1 to 4/),
    expect.stringMatching(/^Column 6, .*"break after this", was left out/),
  ]);
});

test.each([
  ['', /empty/],
  ['1,25,50,0,10', /No header row/],
  [HEADER, /no levels/],
  ['SB,Ante,Min\n5,0,10', /Row 1: there is no big blind column/],
  ['SB,BB\n5,10', /Row 1: there is no column for the length/],
  ['SB,BB,Big,Min\n5,10,10,10', /"BB" and "Big" mean the same/],
  [
    `${HEADER}1;5;10;;10\n\n2;40;20;;10`,
    /Row 4: the small blind \(40\) is over the big blind \(20\)/,
  ],
  [`${HEADER}1;50;100;;10\n2;5;10;;10`, /Row 3: the big blind falls from 100 to 10/],
  [`${HEADER}1;5;;;10`, /Row 2: the big blind is missing/],
  [`${HEADER};five;ten;;10`, /Row 2: the small blind "five"/],
  [`${HEADER}1;5;1O;;10`, /Row 2: the big blind "1O" is not a number/],
  [`${HEADER}1;-5;10;;10`, /is negative/],
  [`${HEADER}1;5;10,50;;10`, /not a whole number/],
  [`${HEADER}1;5;1.500k;;10`, /two ways/],
  [`${HEADER}1;5;10;20;10`, /the ante \(20\) is over/],
  [`${HEADER}1;5;10;;`, /Row 2: the length is missing/],
  [`${HEADER}1;5;10;;0`, /at least a second/],
  [`${HEADER}1;5;10;;900`, /over the limit/],
  [`${HEADER}1;5;10;;10\nBreak`, /Row 3: the break has no length/],
  [`${HEADER}1;5;10;;10\n5 min break;;;;10`, /two lengths/],
  [`${HEADER}Break;;;;5\n1;5;10;;10`, /cannot come first/],
  [`${HEADER}2;5;10;;10\n1;10;20;;10`, /level 1 comes after level 2/],
  [`${HEADER}1;5;10;;10\nПерерыв;;;;5\n2;10;20;;10`, /Row 3: it has a length but no blinds/],
  [`${HEADER}1;5;10;;10\n2;9;18;;10\n5 min break after level 1`, /Row 4: .* move it there/],
  [HEADER + 'noise\n'.repeat(3000), /too long/],
  ['Blinds,Min\n1/2k,10', /write 1k\/2k/],
  ['Blinds,Duration\n5/10,0:20', /20 minutes or 20 seconds/],
  ['Blinds,Time\n5/10,19:00\n10/20,19:20', /"Time" keeps rising/],
  ['Blinds,Time\n5/10,10\n10/20,20\n20/40,30\n30/60,40', /running total/],
  ['SB,BB,Ante,Min\n100,1,200,25,10', /Row 2: it has more cells than the header/],
  ['SB,BB,Ante,BBA,Min\n5,10,1,,10\n10,20,,20,10', /both antes/],
  ['{"levels": [', /not valid JSON/],
  ['[{"sb":1,"bb":1.234,"min":5}]', /Entry 1: .* not a whole number/],
  ['{"levels":[{"sb":1,"bb":2,"min":5}],"breaks":[{"after":1}]}', /list of their own/],
  ['%PDF-1.7', /not a CSV/],
])('%j is refused', (text, cause) => expect(refusal(text)).toMatch(cause));

test('500 levels and a megabyte are the limits', () => {
  const levels = (count: number) => `SB,BB,Min\n${'5,10,10\n'.repeat(count)}`;
  expect(sheetOf(levels(500)).levels).toHaveLength(500);
  expect(refusal(levels(501))).toMatch(/Row 502: .* at most 500 levels/);
  expect(refusal(levels(1).padEnd(2 ** 20 + 1))).toMatch(/larger than 1 MB/);
});

test.each(['each', 'big-blind'] as const)('an export with %s antes reads back', (anteKind) => {
  const steep = { level: 29, small: 1e5, big: 2e5, ante: 2e5, duration: 0.5 };
  const structure = { levels: [...STANDARD_STRUCTURES.Deep.levels, steep], anteKind };
  expect(sheetOf(structureCsv(structure))).toMatchObject(structure);
  expect(sheetOf(structureJson('Deep', structure))).toMatchObject({ ...structure, title: 'Deep' });
});

test('no jumble of cells makes the reader throw or pass an unplayable level', () => {
  const cell = fc.constantFrom(...'5|10|1k|5/10|break|10:00|-|"|Total|0|x|1,000|'.split('|'));
  const rows = fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 4 });
  fc.assert(
    fc.property(rows, (cells) => {
      const result = readSheet(Buffer.from(HEADER + cells.map((row) => row.join(';')).join('\n')));
      if (!result.ok) return result.problems.length > 0;
      return result.sheet.levels.every((s) => s.duration > 0 && ('break' in s || s.small <= s.big));
    }),
    { numRuns: 1000 },
  );
});
