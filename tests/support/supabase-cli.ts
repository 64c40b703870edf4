import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../runtime/package-root';
import { spawnProgram, type CliResult } from './cli';

/**
 * Runs Supabase's own command line on a copy of the project, with a home folder of its own.
 * `migrations` are files to add to the copy, by name.
 */
export async function runSupabase(
  args: string[],
  migrations: Record<string, string> = {},
): Promise<CliResult> {
  const home = await mkdtemp(join(tmpdir(), 'shuffleup-supabase-'));
  try {
    await mkdir(join(home, 'supabase'));
    for (const path of ['supabase/config.toml', 'supabase/migrations']) {
      await cp(packagePath(path), join(home, path), { recursive: true });
    }
    for (const [name, text] of Object.entries(migrations)) {
      await writeFile(join(home, 'supabase/migrations', name), text);
    }
    const program = packagePath('node_modules/supabase/dist/supabase.js');
    const env = { DO_NOT_TRACK: '1', SUPABASE_NO_UPDATE_NOTIFIER: '1', HOME: home };
    return await spawnProgram(process.execPath, [program, ...args], env, home).result;
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}
