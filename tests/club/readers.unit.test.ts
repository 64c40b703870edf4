import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csvLines } from '../../app/http/csv.server';
import { reachOf, readAddress } from '../../app/settings/address';
import { readMemberList } from '../../files/members/read-list';

describe('a list of members', () => {
  function read(text: string) {
    const list = readMemberList(text);
    return 'problem' in list
      ? list.problem
      : list.rows.map((row) => row.problem ?? `${row.row} ${row.name} ${row.balance}`);
  }

  test.each([
    ['Name,Balance\r\nAda,10\r\n\r\nBo,"1,500"\r\n', ['2 Ada 10', '4 Bo 1,500']],
    ['Credits;E-mail;NICKNAME\n2,50;a@example.org;Ada', ['2 Ada 2,50']],
    ['Accounts, December\nPlayer\tName\tBalance\tBalance 2\nAce\tAda\t7\t9', ['3 Ace 7']],
    ['Name Balance\nAda Lovelace 10\n Bo  20', ['2 Ada Lovelace 10', '3 Bo 20']],
    ['Name,Balance\nAda,1,500', ['This row has more cells than the header.']],
    ['Name,Balance\nAda', ['2 Ada ']],
    ['Name,Balance\nAda,$12.00\nTOTAL:,$12.00', ['2 Ada 12.00', 'This is a total, not a member.']],
    ['No,Name,Balance\nGrand total,,9', ['This is a total, not a member.']],
    ['{"users":[{"nickname":"Ada","credits":7.5},{"nickname":"Bo"}]}', ['1 Ada 7.5', '2 Bo ']],
  ])('%j', (text, rows) => {
    expect(read(text)).toEqual(rows);
  });

  test.each([
    ['Ada,10\nBo,20', 'No header row'],
    ['Player,Buy-in,Cash out,Net\nAda,20,50,30', 'ledger of sessions'],
    ['Name,Town\nAda,Ely', 'No column is called Balance'],
    ['[{"name":', 'not valid JSON'],
    ['{"version":2}', 'no list of members'],
    ['Name,Balance\n', 'nobody under the header'],
    ['Name,Balance\nAda,1\n"Bo,2\nCy,3', 'Row 3 has a quotation mark'],
    [`Name,Balance\n${'Ada,1\n'.repeat(2001)}`, 'at most 2000'],
  ])('refusal %#', (text, words) => {
    expect(read(text)).toContain(words);
  });

  test('whatever is not read is noted', () => {
    expect(readMemberList('Old club\nName;Town;Fax;Balance\nAda;Ely;;5 €')).toMatchObject({
      rows: [{ balance: '5' }],
      notes: [
        'Row 1 was left out: “Old club”.',
        'The column “Town” was left out.',
        'Amounts of money were taken for credits, one for one.',
      ],
    });
  });

  test.each([
    ['Saldo;Wer\n5;Ada', ['Saldo', 'Wer'], 2],
    ['5 Ada', ['Column 1', 'Column 2'], 1],
    ['5,Ada', ['Column 1', 'Column 2'], 1],
  ])('the owner names the columns of %j', (text, headings, row) => {
    expect(readMemberList(text)).toEqual({ problem: expect.any(String), headings });
    expect(readMemberList(text, { nameColumn: 1, balanceColumn: 0 })).toMatchObject({
      rows: [{ row, name: 'Ada', balance: '5' }],
      notes: [],
    });
  });

  test('any text gives rows or a sentence', () => {
    const piece = fc.constantFrom(
      'Name',
      'Balance',
      ',',
      ';',
      '\t',
      '\n',
      '\r',
      '"',
      '1',
      ' ',
      'é',
    );
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 40, size: 'max' }),
        (pieces) => read(`Name,Balance\n${pieces.join('')}`).length > 0,
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test.each([
  ['http://localhost:3000', 'computer'],
  ['http://127.0.0.2', 'computer'],
  ['http://[::1]:3000', 'computer'],
  ['http://0.0.0.0:3000', 'computer'],
  ['http://192.168.1.20:3000', 'network'],
  ['http://172.31.0.1', 'network'],
  ['http://den.local', 'network'],
  ['http://172.32.0.1', 'anywhere'],
  ['https://localhost.example.org', 'anywhere'],
])('%s can be opened from: %s', (origin, reach) => {
  expect(reachOf(origin)).toBe(reach);
});

test('an address is an origin and nothing more', () => {
  expect(readAddress(' HTTPS://Poker.Example.org:443/ ')).toEqual({
    origin: 'https://poker.example.org',
  });
  for (const typed of [
    'example.org',
    'javascript:1',
    'http://',
    'https://example.org/poker',
    'https://a:b@example.org',
  ]) {
    expect(readAddress(typed)).toHaveProperty('problem');
  }
});

test('a spreadsheet runs no cell, and still counts a negative amount', () => {
  expect(csvLines([['=1+1', '+1', '-1+1', '@A1', '\t=1', '-11.00', 3, null]])).toBe(
    `"'=1+1","'+1","'-1+1","'@A1","'\t=1",-11.00,3,\r\n`,
  );
});
