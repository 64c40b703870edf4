import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read, refusal, sheetOf, STYLE, workbook, type TestCell } from './sheets';

const HEADER = ['Small', 'Big', 'Duration'];
const oneLevel = (...cells: TestCell[]) => workbook({ Blinds: { rows: [HEADER, cells] } });

test.each([
  ['typed as 12:00, which is stored as hours', { value: 0.5, style: STYLE['h:mm'] }],
  ['typed as 0:12', { value: 12 / 1440, style: STYLE['h:mm'] }],
  ['formatted as mm:ss', { value: 12 / 1440, style: STYLE['mm:ss'] }],
  ['formatted as h:mm:ss', { value: 12 / 1440, style: STYLE['h:mm:ss'] }],
  ['formatted with a unit', { value: 12, style: STYLE.withUnit }],
])('twelve minutes %s', (_, length) => expect(read(oneLevel(5, 10, length))).toBe('5/10/0@12'));

test('a formula gives its saved result', () => {
  expect(read(oneLevel(55, { formula: '1.1*100', value: 1.1 * 100 }, 9))).toBe('55/110/0@9');
  expect(refusal(oneLevel(5, { formula: 'A2*2' }, 9))).toMatch(/Row 2: .*no saved result/);
});

test('what the spreadsheet took for a fraction or a date is refused', () => {
  expect(refusal(oneLevel(1, 1.234, 9))).toMatch(/not a whole number/);
  expect(refusal(oneLevel({ value: 45_000, style: STYLE.date }, 10, 9))).toMatch(/Row 2: .*a date/);
});

test('a merged length holds for each row, and a hidden row is left out with a note', () => {
  const rows = [['Monday'], [], HEADER, [5, 10, 15], [10, 20], [15, 30, 9], [20, 40, 9]];
  const bytes = workbook({ Blinds: { rows, merge: 'C4:C5', hiddenRows: [6] } });
  expect(read(bytes)).toBe('5/10/0@15 10/20/0@15 20/40/0@9');
  expect(sheetOf(bytes)).toMatchObject({
    title: 'Monday',
    notes: ['Hidden rows were left out: 6.'],
  });
});

test('of several sheets the one with blinds is read, and between two the user chooses', () => {
  const sheets = {
    Players: { rows: [['Name', 'Paid']] },
    Old: { rows: [HEADER, [1, 2, 5]], hidden: true },
    Slow: { rows: [HEADER, [5, 10, 20]] },
  };
  expect(read(workbook(sheets))).toBe('5/10/0@20');
  const two = workbook({ ...sheets, Fast: { rows: [HEADER, [5, 10, 3]] } });
  expect(refusal(two)).toMatch(/Choose from "Slow", "Fast"/);
  expect(read(two, 'Fast')).toBe('5/10/0@3');
});

test('a workbook that unpacks past the limit is refused, whatever size it claims', () => {
  const size = 9 * 2 ** 20;
  const bytes = Buffer.from(workbook({}, { 'xl/padding.xml': new Uint8Array(size) }));
  expect(refusal(bytes)).toMatch(/unpacks to more than 8 MB/);

  const declared = Buffer.alloc(4);
  declared.writeUInt32LE(size);
  for (const at of [bytes.indexOf(declared), bytes.lastIndexOf(declared)])
    bytes.writeUInt32LE(9, at);
  expect(refusal(bytes)).toMatch(/unpacks to more than 8 MB/);
});

test('other archives, old workbooks and half a file are named for what they are', () => {
  expect(refusal(zipSync({ 'content.xml': new Uint8Array(1) }))).toMatch(/not an xlsx/);
  expect(refusal(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0))).toMatch(/old \.xls/);
  expect(refusal(oneLevel(5, 10, 9).slice(0, 300))).toMatch(/damaged/);
});
