import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../../runtime/package-root';
import {
  FIRST_RECORDED,
  FIRST_RELEASE,
  readMigrations,
  recordingStatement,
} from '../../supabase/migration-files';

const migrations = readMigrations();
const later = migrations.filter(({ version }) => !FIRST_RELEASE.includes(version));

test("the first release's migrations are those that its own backup lists", () => {
  const backup = gunzipSync(readFileSync(packagePath('tests/upgrade/fixtures/0.1.0.backup')));
  expect(FIRST_RELEASE).toEqual(JSON.parse(backup.toString().split('\n')[0]).migrations);
});

test.each(later)('$file ends by recording itself', ({ version, text }) => {
  expect(text.trimEnd().split(/\r?\n/).at(-1)).toBe(recordingStatement(version));
});

test('each has a version of its own, and none comes before the table that records it', () => {
  const versions = migrations.map(({ version }) => version);
  expect(versions).toEqual([...new Set(versions)]);
  expect(versions.filter((version) => !/^\d{14}$/.test(version))).toEqual([]);
  expect(later[0].version).toBe(FIRST_RECORDED);
});
