/** Has Postgres prepare every query in the source, and compares its columns with its row type. */
import postgres from 'postgres';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CHECKS } from '../../db/audit/audit';
import { createTestDatabase, type TestDatabase } from '../support/database';
import { checkQueries, type Finding } from './queries/check';
import { describerOn } from './queries/columns';
import { readSource } from './queries/source';

const FOLDERS = ['app', 'cli', 'club', 'db', 'jobs', 'live', 'runtime', 'supabase'];
const SAMPLES = 'tests/db/queries/samples.ts';

/** These open connections of their own, which neither rename columns nor parse a bigint. */
const WITHOUT_POOL = /^supabase\/(?!backup\/)/;

const GIVEN = { 'db/audit/audit.ts runChecks': { query: Object.values(CHECKS) } };

const SETTINGS = 'Its keys come from the declared settings. The rest of the query is checked.';
const CATALOG = 'It is made from names that are read from the catalog at run time.';
const SCRIPT = 'Postgres prepares only one statement at a time.';

/** For each function, a reason for each of its queries that cannot be checked in full. */
const UNCHECKED: Record<string, string[]> = {
  'db/tournaments/terms.ts insertEvent': [SETTINGS],
  'db/tournaments/terms.ts updateEvent': [SETTINGS],
  'supabase/backup/catalog.ts readSequences': [CATALOG],
  'supabase/backup/load.ts loadBackup': [SCRIPT, CATALOG, CATALOG, CATALOG, CATALOG, CATALOG],
  'supabase/backup/load.ts requireNoRows': [CATALOG],
  'supabase/backup/load.ts restartSequences': [CATALOG],
  'supabase/backup/snapshot.ts writeSnapshot': [SCRIPT],
  'supabase/backup/snapshot.ts readRows': [CATALOG, 'It fetches from the cursor of the other.'],
  'supabase/local/auth.ts startLocalAuth': [SCRIPT],
  'supabase/migrate.ts migrateWithin': [SCRIPT],
  'supabase/migrate.ts apply': ['It runs a migration file.'],
};

let database: TestDatabase;
let plain: postgres.Sql;
let findings: Finding[];
let samples: Finding[];

beforeAll(async () => {
  database = await createTestDatabase();
  plain = postgres(database.url, { max: 1 });
  const onPool = await describerOn(database.db.sql);
  const onPlain = await describerOn(plain);
  const all = await checkQueries(
    readSource([...FOLDERS, SAMPLES]),
    (place) => (WITHOUT_POOL.test(place) ? onPlain : onPool),
    GIVEN,
  );
  samples = all.filter(({ place }) => place.startsWith(SAMPLES));
  findings = all.filter((finding) => !samples.includes(finding));
});

afterAll(async () => {
  await plain.end();
  await database.drop();
});

test('every query fits the schema, and its row type fits its columns', () => {
  expect(findings.length).toBeGreaterThan(250);
  expect(
    findings.flatMap(({ place, faults }) => faults.map((fault) => `${place}: ${fault}`)),
  ).toEqual([]);
});

test('the queries that cannot be checked are exactly the listed ones', () => {
  const unchecked = findings.filter(({ unknowns }) => unknowns.length > 0);
  const names = new Set([...Object.keys(UNCHECKED), ...unchecked.map(({ name }) => name)]);
  for (const name of names) {
    const found = unchecked
      .filter((finding) => finding.name === name)
      .map(({ place, unknowns }) => `${place}: cannot check ${unknowns.join(', ')}`);
    expect
      .soft(
        found,
        [`UNCHECKED needs one reason for each such query in ${name}`, ...found].join('\n'),
      )
      .toHaveLength(UNCHECKED[name]?.length ?? 0);
  }
});

const sample = (name: string) => samples.find((finding) => finding.name === `${SAMPLES} ${name}`);

test.for<[string, string[]]>([
  ['sound', []],
  ['wrongTable', ['relation "tourneys" does not exist']],
  ['wrongColumn', ['column "nickname" does not exist']],
  ['missingProperty', ['role is not among the columns']],
  [
    'wrongTypes',
    [
      'buyIn is typed as number, but arrives as string',
      'entries is typed as string, but arrives as number',
      'createdAt is typed as number, but arrives as Date',
      'ids is typed as number[], but arrives as string[]',
    ],
  ],
  [
    'wrongNulls',
    [
      'startsAt is typed as never null, but tournaments.starts_at is nullable',
      'level is typed as never null, but tournament_progress is left-joined',
    ],
  ],
  ['wrongBranch', ['column "banned" does not exist']],
  ['wrongKey', ['column "shoe_size" of relation "profiles" does not exist']],
  ['wrongCaller', ['column "height" does not exist']],
])('the check judges the sample %s', ([name, faults]) => {
  expect(sample(name)).toMatchObject({
    place: expect.stringMatching(/\.ts:\d+$/),
    faults,
    unknowns: [],
  });
});

test('the check says so when it cannot work out a query', () => {
  expect(sample('unknowable')?.unknowns).toEqual(['table']);
});
