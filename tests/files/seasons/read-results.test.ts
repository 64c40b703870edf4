import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { areAlike, partsOf } from '../../../engine/members/alike';
import type { ResultChoices } from '../../../files/results/choices';
import { readResults } from '../../../files/results/read-results';
import { STYLE, workbook } from '../structures/sheets';

const CALENDAR = {
  firstDay: '2025-09-01',
  lastDay: '2026-08-31',
  today: '2026-07-01',
  timeZone: 'Europe/London',
};

const reading = (source: string | Uint8Array, choices?: ResultChoices) =>
  readResults(typeof source === 'string' ? strToU8(source) : source, CALENDAR, choices);

/** Each night as `day name/entries: player:place`, with `+knockouts` and `=points` where there are any. */
function read(source: string | Uint8Array, choices?: ResultChoices): string {
  const result = reading(source, choices);
  if (!result.ok) return result.problems.join('\n');
  const nights = result.nights.map(({ day, name, entries, multiplier, results }) => {
    const places = results
      .toSorted((a, b) => a.place - b.place || a.name.localeCompare(b.name))
      .map(
        ({ name, place, knockouts, givenPoints }) =>
          `${name}:${place}${knockouts ? `+${knockouts}` : ''}${givenPoints === null ? '' : `=${givenPoints / 100}`}`,
      );
    const label = [day?.slice(2), name, multiplier !== 1 && `x${multiplier}`]
      .filter(Boolean)
      .join(' ');
    return `${label}/${entries}: ${places.join(' ')}`;
  });
  return nights.join(' | ');
}
const notes = (source: string, choices?: ResultChoices) =>
  reading(source, choices).notes.join('\n');

test.each([
  'Date,Player,Place\n2026-01-08,Ann,1\n2026-01-08,Bob,2\n2026-01-08,Cyd,3\n2026-01-15,Bob,1\n2026-01-15,Ann,2',
  'Our league, 2026\n\nName;Finish;Date\nAnn;1st;8.1.26\nAnn;2nd;15.1.26\nBob;2nd;8.1.26\nBob;Winner;15.1.26\nCyd;3.;8.1.26\nTotal;5;',
  'Date\tPos\tWho\nThu, Jan 8, 2026 7:30 PM\t1\tAnn\n\t2\tBob\n\t3\tCyd\n15th January\t1\tBob\n\t2\tAnn',
  '8 Jan 2026\nPlace,Player\n1,Ann\n2,Bob\n3,Cyd\n\n15 Jan 2026\nPlace,Player\n1,Bob\n2,Ann',
  'Rank,Player,1/8/2026,1/15/2026,1/22/2026,Total\n1,Ann,1,2,,17\n2,Bob,2,1,,17\n3,Cyd,3,DNP,,5\n,Average,2,1.5,,',
  '\t08-Jan\t15-Jan\nAnn\t1st\t2nd\nBob\t2nd\t1st\nCyd\t3rd\t-',
  '| Place | 46030 | 46037 |\n|---|---|---|\n| 1st | Ann | Bob |\n| 2nd | Bob | Ann |\n| 3rd | Cyd | |',
  'Date,Winner,2nd,3rd,Host\n08/01/2026,Ann,Bob,Cyd,Bob\n15/01/2026,Bob,Ann,,Ann',
  'Date,Ann,Bob,Cyd\n2026-01-08,1,2,3\n2026-01-15,2,1,\nTotal,3,3,3',
  ',8 Jan,,15 Jan,\nPlayer,Place,Points,Place,Points\nAnn,1,10,2,7\nBob,2,7,1,10\nCyd,3,5,,',
  '2026-01-08,Ann,1\n2026-01-08,Bob,2\n2026-01-08,Cyd,3\n2026-01-15,Bob,1\n2026-01-15,Ann,2',
  'Player,8 Jan,15 Jan\nAnn,1,2\nBob,2,1\nCyd,3,\nAttendance,3,2\nRebuys,1,1\nAdd-ons,2,2\nTotal pot,60,40\nCheck,6,3',
  'Date,1st,2nd,3rd\n1 Jan,No game,,\n8 Jan,Ann,Bob,Cyd\n15 Jan,Bob,Ann,?\n22 Jan,TBD,TBD,TBD',
  'Player,8 Jan,Q1,15 Jan,22 Jan\nAnn,1st (10),10,2nd (7),Cancelled\nBob,2nd (7),7,1st (10),\nCyd,3rd (5),5,,',
  'Date,Player,Place,Bounty,Notes\n8 Jan,Ann,1,10,Host\n,Bob,2,0,Rebuy\n,Cyd,3,,\n15 Jan,Bob,1,5,\n,Ann,2,0,\n,Pot,,15,',
  JSON.stringify(
    [
      [8, 'Ann', 1],
      [8, 'Bob', 2],
      [8, 'Cyd', 3],
      [15, 'Bob', 1],
      [15, 'Ann', 2],
    ].map(([day, player, place]) => ({ date: `2026-01-${day}T19:00:00Z`, player, place })),
  ),
])('the same two nights: %j', (text) => {
  expect(read(text)).toBe('26-01-08/3: Ann:1 Bob:2 Cyd:3 | 26-01-15/2: Bob:1 Ann:2');
});

test.each([
  [
    'Player,Week 1,Week 2\nAnn,1,T2\nBob,2,=2\nCyd,out,1\nDee,✓,',
    'Week 1/4: Ann:1 Bob:2 Cyd:3 Dee:3 | Week 2/3: Cyd:1 Ann:2 Bob:2',
  ],
  [
    'Player,1,2\nAnn,1/9,2\nBob,2/9,1\nPlayers,,12\nMultiplier,,x2',
    'Night 1/9: Ann:1 Bob:2 | Night 2 x2/12: Bob:1 Ann:2',
  ],
  [
    'Player,Week 1,Week 2\n,20 Dec,3 Jan\nAnn,1,2\nBob,2,1',
    '25-12-20 Week 1/2: Ann:1 Bob:2 | 26-01-03 Week 2/2: Bob:1 Ann:2',
  ],
  [
    'Week,First name,Surname,Place,KOs,Entries\n3,Ann,Lee,1,2,14\n3,Bob,Ray,9,,',
    'Week 3/14: Ann Lee:1+2 Bob Ray:9',
  ],
  [
    'Player,8 Jan,8 Jan\nAnn,1,2\nBob,2,1',
    '26-01-08/2: Ann:1 Bob:2 | 26-01-08 (game 2)/2: Bob:1 Ann:2',
  ],
  [
    'Player,Jan,Feb\nAnn,25,"12,5"\nBob,18,25\nCyd,18,0',
    'Jan/3: Ann:1=25 Bob:2=18 Cyd:2=18 | Feb/2: Bob:1=25 Ann:2=12.5',
  ],
  ['Player,G1,G2,Total\nAnn,2,2,4\nBob,1,1,2', 'G1/2: Ann:1=2 Bob:2=1 | G2/2: Ann:1=2 Bob:2=1'],
  [
    'Player,Opener,Bounty night\nAnn,1,2\nBob,2,1',
    'Opener/2: Ann:1 Bob:2 | Bounty night/2: Bob:1 Ann:2',
  ],
  [
    'Date,Event,Player,Place\n8 Jan 23:10,Opener.,Ann,1\n8 Jan 22:55,opener,Bob,2',
    '26-01-08 Opener./2: Ann:1 Bob:2',
  ],
  [
    'Date,Venue,Player,Place\n8 Jan,Crown,Ann,1\n8 Jan,Lion,Bob,1',
    '26-01-08 Crown/1: Ann:1 | 26-01-08 Lion/1: Bob:1',
  ],
  [
    'Player,Week 1,Week 2 double points\nAnn,1,2\nBob,2,1',
    'Week 1/2: Ann:1 Bob:2 | Week 2 double points x2/2: Bob:1 Ann:2',
  ],
  ['Date,1st,2nd,3rd\n8 Jan,Ann / Bob,,AC/DC', '26-01-08/3: Ann:1 Bob:1 AC/DC:3'],
  [
    'Date,Player,Place,Bounties\n8 Jan,Ann,1 (chop),1\n,Bob,1 (chop),\n,Cyd,3,0',
    '26-01-08/3: Ann:1+1 Bob:1 Cyd:3',
  ],
])('%j', (text, nights) => expect(read(text)).toBe(nights));

test('every guess is told, and can be overruled', () => {
  const text = 'Player,5/2/26,12/2/26,Paid\nAnn,1,x,yes\nBob,2,1,no';
  expect(notes(text)).toMatch(
    /taken for places[^]*day was taken to come first, so "5\/2\/26" is 5 Feb 2026[^]*An x.*row 2[^]*"Paid"/,
  );
  expect(read(text, { dateOrder: 'month-first', marksPlayed: true })).toBe(
    '26-05-02/2: Ann:1 Bob:2 | 26-12-02/2: Bob:1 Ann:2',
  );
  expect(read(text, { scoreFrom: 'points', columns: [undefined, undefined, 'unused'] })).toBe(
    '26-02-05/2: Bob:1=2 Ann:2=1',
  );
  expect(notes('Player,2/5/26,2/12/26\nAnn,1,1')).toMatch(/month was taken to come first/);

  expect(notes('Date,Player,Place,KOs\n8 Jan,Ann,1,9\n15 Jan,Cancelled,1')).toMatch(
    /more knockouts than players[^]*not taken for a name: row 3[^]*no results were left out: "15 Jan"/,
  );

  const both = 'Place,Player,Points\n1,Ann,30\n2,Bob,20.456';
  expect(read(both)).toMatch(/does not say which night/);
  expect(notes(both, { day: '2026-03-01' })).toMatch(/own points were left out/);
  expect(read(both, { day: '2026-03-01', scoreFrom: 'points' })).toBe(
    '26-03-01/2: Ann:1=30 Bob:2=20.46',
  );
});

test.each([
  ['Date,Player,Place\n2026-01-08,Ann,1\n2026-01-08,Bob,2.5', /^Row 3: the place "2.5" of "Bob"/],
  ['Date,Player,Place\n2026-02-30,Ann,1', /^Row 2: "2026-02-30" is not a date/],
  [
    'Date,Player,Place\n13/1/26,Ann,1\n1/20/26,Ann,1',
    /"13\/1\/26" has the day first, and "1\/20\/26" the month/,
  ],
  ['Date,Player,Place\n2026-01-08,Ann,1\n2026-01-08,Smith, Bob,2', /^Row 3: it has more cells/],
  ['Date,Player,Place\n8 Jan,Ann,1\n,Bob,2\n,Bob,1\n,Ann,2', /two winners.*"Event"/],
  ['Rank,Player,Played,Points\n1,Ann,5,40', /look like standings/],
  ['Name,Balance\nAnn,twelve', /No column is called Place/],
  ['Dear all, see you on Friday', /No table of results/],
])('%j is refused', (text, problem) => expect(read(text)).toMatch(problem));

test('a workbook has its own dates, and may have a sheet for each night', () => {
  const grid = {
    rows: [
      ['Player', { value: 46_030, style: STYLE.date }],
      ['Ann', 1],
      ['Bob', 2],
    ],
  };
  expect(read(workbook({ League: grid }))).toBe('26-01-08/2: Ann:1 Bob:2');
  const night = (...names: string[]) => ({
    rows: [['Place', 'Player'], ...names.map((name, at) => [at + 1, name])],
  });
  const book = workbook({ '8 Jan': night('Ann', 'Bob'), 'Week 2': night('Bob', 'Ann') });
  expect(reading(book)).toMatchObject({ ok: false, tabs: ['8 Jan', 'Week 2'] });
  expect(read(book, { tab: '*' })).toBe('26-01-08/2: Ann:1 Bob:2 | Week 2/2: Bob:1 Ann:2');
});

test('whatever is read has every place within its field', () => {
  const cell = fc.constantFrom(
    'Player',
    'Place',
    'Date',
    'Points',
    'Week 1',
    '8 Jan',
    '1',
    'T3',
    '9',
    'x',
    'out',
    '',
    'Ann',
    'Bob',
    '"',
    '2/3',
  );
  fc.assert(
    fc.property(
      fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 6 }),
      fc.boolean(),
      (rows, marksPlayed) => {
        const result = reading(
          ['Player,Week 1,Week 2', ...rows].slice(Number(marksPlayed)).join('\n'),
          { marksPlayed },
        );
        for (const { name, day, entries, results } of result.ok ? result.nights : []) {
          expect(name || day).toBeTruthy();
          for (const { place } of results) {
            expect(
              place + results.filter((other) => other.place === place).length - 1,
            ).toBeLessThanOrEqual(entries);
          }
        }
      },
    ),
    { numRuns: 300 },
  );
});

test.each([
  ...['Bob', 'Bob S.', 'B Smith', 'Smith, Bob', 'Bob Smyth', 'Bob Smtih', 'bobsmith99'].map(
    (name) => [name, true],
  ),
  ...['Bob Jones', 'Bob J', 'Ann Smith', 'B S', 'Rob'].map((name) => [name, false]),
])('%s is like Bob Smith: %s', (name, alike) => {
  expect(areAlike(partsOf(name), partsOf('Bob Smith'))).toBe(alike);
});
