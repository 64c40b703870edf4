import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkOwnPart } from '../../app/shuffle/own-standing';
import { checkRecord, type Known } from '../../engine/shuffle/check';
import { readRecord } from '../../files/shuffle/read';
import { runCli } from '../support/cli';
import { tempFolder } from '../support/temp-folder';
import { sha256 } from './from-the-doc';
import {
  partsOf,
  playedRecord,
  rehashed,
  TAMPERINGS,
  textOf,
  withOtherCard,
  type Parts,
} from './records';

const TEXT = textOf(playedRecord(3, { starters: 14, habits: ['bot'], mayCancel: false }));
const TRUE = partsOf(TEXT);
const OTHER = 'e'.repeat(64);

function check(file: string | Buffer, known: Known = {}, chunkSize = 4096) {
  const bytes = Buffer.from(file);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  return checkRecord(readRecord(chunks()), known);
}

function changed(change: (parts: Parts) => unknown): string {
  const parts = partsOf(TEXT);
  change(parts);
  return textOf(parts);
}

async function expectFailure(verdict: ReturnType<typeof check>, says: RegExp) {
  const { ok, problems } = await verdict;
  expect(problems.join('\n')).toMatch(says);
  expect(ok).toBe(false);
}

describe('a record', () => {
  test('passes at every table size, with late entries, crashes and void hands', async () => {
    let voidHands = 0;
    for (let seed = 45; seed < 54; seed++) {
      const parts = playedRecord(seed, { mayCancel: true, ticksPerCommand: 25 });
      const verdict = await check(textOf(parts));
      expect(verdict).toMatchObject({ ok: true, problems: [], hands: parts.hands.length });
      voidHands += verdict.voidHands;
    }
    expect(voidHands).toBeGreaterThan(0);
  });

  const withBoard = ({ hands }: Parts) => hands.find(({ board }) => board);
  const shown = ({ hands }: Parts) => hands.flatMap(({ seats }) => seats).find((at) => at.shown);

  test.each<(typeof TAMPERINGS)[number]>([
    ...TAMPERINGS.slice(0, 1),
    [
      'a board card',
      (p) => (withBoard(p).board = withOtherCard(withBoard(p).board)),
      /the board was/,
    ],
    ['a shown card', (p) => (shown(p).shown = withOtherCard(shown(p).shown)), /showed \w{4}, but/],
    ['a short flop', (p) => (withBoard(p).board = withBoard(p).board.slice(0, 4)), /flop is short/],
    ['another table', ({ hands }) => hands[0].table++, /Hand 1: seat/],
    ['another secret', ({ head }) => (head.secret = OTHER), /secret does not match/],
    [
      'another contribution',
      ({ contributions }) => (contributions[0].value = OTHER),
      /Hand 1: seat/,
    ],
    ['a contribution dropped', ({ contributions }) => contributions.pop(), /Hand 1: seat/],
    ['contributions out of order', ({ contributions }) => contributions.reverse(), /out of order/],
    ['hands dropped', ({ hands }) => hands.splice(1, 2), /Hands 2 to 3 are missing/],
    ['a hand twice', ({ hands }) => hands.push(hands[0]), /Hand 1 is repeated/],
    ['a deck thrown away', ({ hands }) => (hands[0].void = true), /Hand 1 is void, but its table/],
    [
      'two players’ cards swapped by swapping their seats',
      ({
        hands: [
          {
            seats: [a, b],
          },
        ],
      }) => ([a.seat, b.seat] = [b.seat, a.seat]),
      /not dealt clockwise/,
    ],
  ])('fails for %s, even with its hashes made afresh', (_, change, says) =>
    expectFailure(check(changed((parts) => (change(parts), rehashed(parts)))), says),
  );

  test('fails when only the hash of the hands can tell', async () => {
    const says = /The hands do not match the hash/;
    await expectFailure(check(changed(({ hands }) => (hands[0].seats[0].player = 'me'))), says);
    await expectFailure(check(changed(({ head, hands }) => (hands.pop(), head.hands--))), says);
  });

  test('that is forged whole fails only against what was noted at the time', async () => {
    const forged = changed((parts) => (parts.hands.pop(), rehashed(parts)));
    expect((await check(forged)).ok).toBe(true);
    await expectFailure(check(forged, { handsHash: TRUE.head.hands_hash }), /hash of the hands is/);
    for (const name of ['eventId', 'commitment', 'contributionsHash', 'contribution']) {
      await expectFailure(check(TEXT, { [name]: OTHER }), new RegExp(OTHER));
    }
  });

  test('lists only its first problems', async () => {
    const verdict = await check(
      changed(({ head }) => Object.assign(head, { secret: OTHER, commitment: sha256(OTHER) })),
    );
    expect(verdict.problems).toHaveLength(20);
    expect(verdict.problemCount).toBeGreaterThan(TRUE.hands.length);
  });

  const windows = `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`;
  test.each([
    ['a byte-order mark and CRLF', windows],
    ['UTF-16', Buffer.from(windows, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(windows, 'utf16le').swap16()],
    ['blank lines and no last line break', `\n${TEXT.replaceAll('\n', '\n\n').trimEnd()}`],
  ])('reads the same with %s', async (_, file) => {
    expect(await check(file, {}, 31)).toEqual(await check(TEXT));
  });

  test.each([
    ['nothing', '', /The file is empty/],
    ['a web page', '<!doctype html>\n', /not a shuffle record/],
    ['no head', TEXT.slice(TEXT.indexOf('\n')), /not a shuffle record/],
    ['a file with no line break', Buffer.alloc(1_000_000), /not a shuffle record/],
    ['a newer format', TEXT.replace('"format":1', '"format":3'), /format 3, and needs a newer/],
    ['a short secret', TEXT.replace(/"secret":"../, '"secret":"'), /Line 1 .* field secret is/],
    ['a download cut short', TEXT.slice(0, -30), /Line \d+ is damaged or cut short/],
    ['no such card', TEXT.replace(/"dealt":"./, '"dealt":"Z'), /field seats.0.dealt is/],
    ['a stray line', `${TEXT}[]\n`, /not a contribution, a hand or an envelope/],
    ['two records', TEXT + TEXT, /begins another record/],
  ])('is refused, with the cause, for %s', (_, file, says) => expectFailure(check(file), says));
});

describe('shuffleup verify', () => {
  async function verify(text: string, ...flags: string[]) {
    const path = join(await tempFolder(), 'event.shuffle.jsonl');
    await writeFile(path, text);
    return runCli(['verify', path, ...flags]);
  }

  test('passes a true record, and compares it with what was noted', async () => {
    const { head, contributions, hands } = TRUE;
    const noted = [
      ...['--commitment', head.commitment.toUpperCase(), '--hands-hash', head.hands_hash],
      ...[
        '--contributions-hash',
        head.contributions_hash,
        '--contribution',
        contributions[1].value,
      ],
    ];
    const { status, stdout, stderr } = await verify(`\uFEFF${TEXT}`, '--json', ...noted);
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({
      ...{ ok: true, event: head.event, name: 'Fridäy', problems: [] },
      ...{ hands: hands.length, hands_hash: head.hands_hash, contributions: contributions.length },
    });

    const other = await verify(TEXT.replace('Fridäy', '\\u001b[2J'), '--commitment', OTHER);
    expect(other).toMatchObject({ status: 1, stdout: expect.stringContaining('FAILED') });
    expect(other.stdout).not.toContain('\u001b');
  });

  test.each(TAMPERINGS)('fails for %s', async (_, change, says) => {
    const { status, stdout, stderr } = await verify(changed(change), '--json');
    expect([status, JSON.parse(stdout).ok]).toEqual([1, false]);
    expect(stderr).toMatch(says);
  });

  test('tells a missing file from wrong usage', async () => {
    expect(await runCli(['verify', 'nowhere.jsonl'])).toEqual({
      status: 1,
      stdout: '',
      stderr: 'nowhere.jsonl: there is no such file\n',
    });
    expect((await verify(TEXT, '--commitment', 'abc')).status).toBe(2);
  });
});

test.each([
  // What the room holds, what this browser sent and under which commitment, and the rest.
  ['held', 'a', ['b C', 'a C'], {}],
  ['commitment-changed', 'a', ['a OLD'], {}],
  ['dropped', 'b', ['a C'], {}],
  ['dropped', null, ['a C'], {}],
  ['late', null, ['a C'], { late: true }],
  ['from-elsewhere', 'a', [], {}],
  ['none', null, ['a C'], { viewer: 'another on this device' }],
  ['none', null, ['a OLD'], { replaced: true }],
])('a browser finds its contribution %s: %s, %j, %j', (standing, contribution, notes, rest) => {
  const { viewer = 'me', late = false, replaced = false } = rest;
  const sent = notes
    .map((note) => note.split(' '))
    .map(([value, commitment]) => ({ playerId: 'me', value, commitment }));
  expect(
    checkOwnPart(viewer, { contribution, late }, { commitment: 'C', replaced }, { sent }).standing,
  ).toBe(standing);
});
