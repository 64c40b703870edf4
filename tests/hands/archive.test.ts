import { createHash } from 'node:crypto';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import postgres from 'postgres';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { loadStanding } from '../../app/table/load.server';
import { archiveHands } from '../../cli/archives/archive';
import { inspectArchive } from '../../cli/archives/file';
import { freeSpace } from '../../cli/archives/space';
import { unarchiveHands } from '../../cli/archives/unarchive';
import { removeHands } from '../../club/archives/remove';
import { transact } from '../../club/command';
import { playOut } from '../../club/demo/play-out';
import { register } from '../../club/entries/register';
import { fileReport } from '../../club/integrity/reports';
import { tallyNextHands } from '../../club/integrity/tally-hands';
import { listAdminActs } from '../../club/log/read';
import { closeAccount } from '../../club/members/manage';
import { countSomeHands } from '../../club/stats/count';
import { starHand } from '../../club/stats/star';
import { findHandRow } from '../../db/hands/read';
import { openHandCards } from '../../db/hands/stored-hand';
import { withoutNames } from '../../db/play/write-void-hands';
import type { Database } from '../../db/pool';
import { searchOwnHands } from '../../db/stats/search';
import { findListing } from '../../db/tournaments/listing';
import { supabaseEnv } from '../backup/databases';
import { inHours, ok, useClub } from '../db/club';
import { settleAll } from '../db/dealer';
import { runCli } from '../support/cli';
import { createTestDatabase } from '../support/database';
import { lacks } from '../support/programs';
import { tempFolder } from '../support/temp-folder';

const DAY = 24;
const club = useClub();
const before = inHours(-5 * DAY);
let ann: string, bo: string, cy: string, first: string, second: string, recent: string;

async function played(name: string, daysAgo: number): Promise<string> {
  const tournamentId = await club.event({ name, startingStack: 1000 });
  for (const userId of [ann, bo, cy]) ok(await register(club, { tournamentId, userId }));
  await transact(club, (work) => playOut(work, tournamentId, daysAgo, inHours(-daysAgo * DAY)));
  await settleAll(club);
  return tournamentId;
}

const rowsOf = async (table: string): Promise<string[]> =>
  (await club.db.sql.unsafe(`select t::text as row from ${table} t order by 1`)).map(
    ({ row }) => row,
  );
const contents = (tables: string[]) => Promise.all(tables.map(rowsOf));
const hands = () => contents(['private.hands', 'private.player_hands', 'tournaments']);
const results = () =>
  contents([
    ...[
      'private.play_totals',
      'private.rivalries',
      'private.pair_tallies',
      'private.telling_hands',
    ],
    ...['tournament_entries', 'ledger_postings'],
  ]);
const numbersIn = async (id: string) =>
  (await club.db.sql`select number from private.hands where tournament_id = ${id} order by 1`).map(
    ({ number }) => number,
  );
const newFile = async () => join(await tempFolder(), 'old.hands');
const idsOf = (events: { id: string }[]) => events.map(({ id }) => id);

/** The connection is lost as the transaction with this number is about to commit. */
function failingAt(nth: number): Database {
  let made = 0;
  return {
    ...club.db,
    transaction: (work) =>
      club.db.transaction(async (tx) => {
        const result = await work(tx);
        if (++made === nth) throw new Error('the connection was cut');
        return result;
      }),
  };
}

beforeAll(async () => {
  [ann, bo, cy] = await club.members(3);
  [first, second, recent] = [await played('A', 20), await played('B', 10), await played('C', 2)];
  const { id, record } = await findHandRow(club.db.sql, { tournamentId: second, number: 1 });
  await club.db.sql`
    update private.hands
    set packed = null, entry_ids = null, record = ${JSON.stringify(withoutNames(record), null, 1)}::text::json
    where id = ${id}`;
});

test('an event is left alone while a worker still needs its hands', async () => {
  const folder = await tempFolder();
  const reasons = async () =>
    (await archiveHands(club.db, join(folder, 'a'), { before })).heldBack.map(
      ({ reason }) => reason,
    );
  expect(await reasons()).toEqual(['not-counted', 'not-counted']);
  await countSomeHands(club, 1);
  expect(await reasons()).toEqual(['not-counted', 'not-counted']);
  while ((await countSomeHands(club)) > 0);
  expect(await reasons()).toEqual(['not-tallied', 'not-tallied']);
  while (await tallyNextHands(club, expect.unreachable));
  await club.db.sql`delete from private.telling_hands`;
  await club.db.sql`
    insert into private.shuffles (tournament_id, commitment) values (${first}, ''), (${second}, '')`;
  expect(await reasons()).toEqual(['shuffle-not-revealed', 'shuffle-not-revealed']);
  await club.db.sql`delete from private.shuffles`;
  expect(await readdir(folder)).toEqual([]);
});

test('old hands leave, but for the starred and cited, and all come back as they were', async () => {
  const { sql } = club.db;
  const key = (number: number) => ({ tournamentId: first, number });
  const report = (number: number) =>
    fileReport(club, bo, { playerIds: [], hand: key(number), reason: 'other', text: 'Odd' });
  const found = async (userId: string) =>
    (await searchOwnHands(sql, club.sealer, userId, { tournamentId: first })).rows.map(
      ({ hand }) => hand.record.number,
    );
  ok(await starHand(club, ann, key(1), true));
  ok(await report(2));
  await sql`
    insert into private.telling_hands
    select ${ann}, ${bo}, 'dumping', id, now() from private.hands where tournament_id = ${first} and number = 3`;
  const [handsBefore, resultsBefore, recentBefore] = [
    await hands(),
    await results(),
    await numbersIn(recent),
  ];
  const { sealedCards } = await findHandRow(sql, key(4));
  const finish = async () => loadStanding(club, await findListing(sql, first, ann), ann);
  const finishBefore = await finish();
  expect(finishBefore).toMatchObject({ lastHandSeen: expect.anything(), lastHandArchived: false });

  const file = await newFile();
  expect(await archiveHands(club.db, file, { before })).toMatchObject({
    archived: [
      { id: first, kept: 3 },
      { id: second, kept: 0 },
    ],
    heldBack: [],
  });
  await freeSpace(sql, true);
  expect([await numbersIn(first), await numbersIn(second)]).toEqual([[1, 2, 3], []]);
  expect([await results(), await numbersIn(recent)]).toEqual([resultsBefore, recentBefore]);
  expect(await finish()).toEqual({ ...finishBefore, lastHandSeen: null, lastHandArchived: true });
  await club.expectSound();

  const text = gunzipSync(await readFile(file)).toString();
  expect(text).toContain(Buffer.from(sealedCards).toString('hex'));
  expect(text).not.toContain(
    Buffer.from(openHandCards(club.sealer, first, 4, sealedCards)).toString('hex'),
  );
  expect((await stat(file)).mode & 0o777).toBe(0o600);

  expect([await found(ann), await found(bo)]).toEqual([[1], []]);
  ok(await starHand(club, bo, key(2), true));
  expect([await found(ann), await found(bo)]).toEqual([[1], [2]]);
  expect((await starHand(club, bo, key(4), true)).refusal).toBe('hands-archived');
  expect((await report(4)).refusal).toBe('hands-archived');

  const one = await unarchiveHands(club.db, file, { eventIds: [second.toUpperCase()] });
  expect([idsOf(one.restored), await numbersIn(first)]).toEqual([[second], [1, 2, 3]]);
  const rest = await unarchiveHands(club.db, file);
  expect([idsOf(rest.restored), idsOf(rest.alreadyHere)]).toEqual([[first], [second]]);
  expect([await hands(), await results()]).toEqual([handsBefore, resultsBefore]);
  expect(await countSomeHands(club)).toBe(0);
  expect(JSON.stringify(await listAdminActs(sql))).toContain(
    'archived the hands of 2 events to old.hands',
  );
});

test('nothing is lost when either command is cut off, or when a file has the name', async () => {
  const whole = await hands();
  const [file, another] = [await newFile(), await newFile()];
  await expect(
    archiveHands(club.db, file, { before, signal: AbortSignal.abort() }),
  ).rejects.toThrow('Stopped.\nNo hand was removed.');
  await expect(archiveHands(failingAt(2), file, { before })).rejects.toThrow(
    `Stopped after 1 of 2 events: the connection was cut.\nKeep ${file}`,
  );
  await expect(archiveHands(club.db, file, { before })).rejects.toThrow('No hand was removed');
  const [taken, left] = await inspectArchive(file);
  expect(await numbersIn(second)).toHaveLength(left.hands);
  expect((await removeHands(club.db, taken, 'again')).refusal).toBe('changed');
  expect((await removeHands(club.db, { ...left, hands: 1 }, 'short')).refusal).toBe('changed');
  expect(idsOf((await archiveHands(club.db, another, { before })).archived)).toEqual([second]);

  await expect(unarchiveHands(failingAt(1), file)).rejects.toThrow('Stopped after 0 of 2 events');
  expect(idsOf((await unarchiveHands(club.db, file)).restored)).toEqual([first, second]);
  expect(await hands()).toEqual(whole);
});

test('a file that is damaged, altered or of another kind brings nothing back', async () => {
  const [file, bad] = [await newFile(), await newFile()];
  await archiveHands(club.db, file, { before });
  const [bytes, archived] = [await readFile(file), await hands()];
  const text = gunzipSync(bytes).toString();
  const resealed = (body: string) => {
    const lines = body.slice(0, body.indexOf('{"sha256"'));
    return gzipSync(`${lines}{"sha256":"${createHash('sha256').update(lines).digest('hex')}"}\n`);
  };
  for (const [given, says] of [
    [bytes.subarray(0, -20), 'it is cut short'],
    [gzipSync(text.replace('"number":4', '"number":5')), 'its checksum does not match'],
    [gzipSync(text.replace('"format":1', '"format":2')), 'is from a newer version'],
    [gzipSync(text.replace('"hands"', '"backup"')), 'is not a Shuffleup archive of hands'],
  ] as const) {
    await writeFile(bad, given);
    await expect(unarchiveHands(club.db, bad)).rejects.toThrow(says);
  }
  await writeFile(bad, resealed(text.replace('"number":4', '"number":999').replace(second, ann)));
  expect(await unarchiveHands(club.db, bad)).toMatchObject({
    restored: [],
    refused: [{ file: 'old.hands' }, { file: null }],
  });
  await expect(unarchiveHands(club.db, file, { eventIds: [recent] })).rejects.toThrow(
    'has no event',
  );
  expect(await hands()).toEqual(archived);

  ok(await closeAccount(club, cy));
  await unarchiveHands(club.db, file);
  expect(await club.db.sql`select from private.player_hands where user_id = ${cy}`).toEqual([]);
  const { record } = await findHandRow(club.db.sql, { tournamentId: second, number: 1 });
  expect(record.players.find(({ playerId }) => playerId === cy).name).toBe('Former member');
});

test.skipIf(lacks('postgres', 'the test of the archive commands'))(
  'the command line lists, archives, shrinks and brings back',
  async () => {
    const [file, whole] = [await newFile(), await hands()];
    const run = (...args: string[]) => runCli(args, supabaseEnv(club.url));
    const archive = (...flags: string[]) => run('archive', file, '--before', ...flags);
    const day = before.toISOString().slice(0, 10);
    const refusal = (says: string) => ({ status: 1, stderr: expect.stringContaining(says) });
    const bytes = async () =>
      (await club.db.sql`select pg_relation_size('private.hands') as n`)[0].n;

    expect(await archive('01/02/2026')).toMatchObject(refusal('01/02/2026 is not a date'));
    expect(await archive('2999-01-01')).toMatchObject(refusal('is in the future'));
    expect((await archive(day, '--dry-run')).stdout).toMatch(
      /^Would archive \d+ hands of 2 events/,
    );
    expect(await hands()).toEqual(whole);

    await freeSpace(club.db.sql, true);
    // A write that is under way in another of the server's databases must not keep the rows.
    const neighbour = await createTestDatabase();
    const writer = postgres(neighbour.url, { max: 1 });
    onTestFinished(() => writer.end().then(neighbour.drop));
    await writer.unsafe('begin; select pg_current_xact_id()');
    const bytesBefore = await bytes();
    const done = await archive(day, '--shrink', '--json');
    expect([done.status, JSON.parse(done.stdout)]).toMatchObject([
      0,
      { file, dry_run: false, kept: 3, events: [{ id: first }, { id: second }], held_back: [] },
    ]);
    await writer`rollback`;
    expect(await bytes()).toBeLessThan(bytesBefore);
    expect((await run('unarchive', file)).stdout).toMatch(/^Brought back \d+ hands of 2 events/);
    expect(await hands()).toEqual(whole);
  },
);
