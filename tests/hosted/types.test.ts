import { format, resolveConfig } from 'prettier';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../runtime/package-root';
import { createTestDatabase } from '../support/database';
import { lacks } from '../support/programs';
import { runSupabase } from '../support/supabase-cli';

const FILE = packagePath('supabase/database.types.ts');
const HEADER =
  '// Generated from the migrations by "npm run db:types", for supabase-js. Do not edit.\n';

describe.skipIf(lacks('postgres', 'the check of the generated types'))('database.types.ts', () => {
  test('is what the migrations give: "npm run db:types" makes it again', async () => {
    const { url, drop } = await createTestDatabase();
    onTestFinished(drop);
    const flags = ['--schema=public', `--remote=${url}?sslmode=disable`];
    const { status, stdout, stderr } = await runSupabase(['gen', 'types', ...flags]);
    expect(status, stderr).toBe(0);

    const types = await format(HEADER + stdout, { ...(await resolveConfig(FILE)), filepath: FILE });
    await expect(types).toMatchFileSnapshot(FILE);
  });
});
