import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../runtime/package-root';

export interface Migration {
  version: string;
  name: string;
  file: string;
  text: string;
  /** False for the owner's own, which `supabase migration new` puts in the same folder. */
  isShuffleups: boolean;
}

/** The migrations of version 0.1.0, which are older than `private.migrations` and are not in it. */
export const FIRST_RELEASE = [
  ...['0100', '0200', '0300', '0400', '0500', '0600', '0700', '0750', '0760', '0800'],
  ...['0810', '0900', '1000', '1100', '1110', '1200', '1400', '1500', '1600'],
].map((ending) => `2026122500${ending}`);

/** Creates `private.migrations`. Every Shuffleup after 0.1.0 has it. */
export const FIRST_RECORDED = '20261225001650';

/** The statement by which a migration says that it is Shuffleup's. */
export function recordingStatement(version: string): string {
  return `insert into private.migrations (version) values ('${version}');`;
}

export function migrationsFolder(): string {
  return packagePath('supabase', 'migrations');
}

/** In the order in which they are applied. */
export function readMigrations(folder = migrationsFolder()): Migration[] {
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
      if (!version || !name) return [];
      const text = readFileSync(join(folder, file), 'utf8');
      const isShuffleups =
        FIRST_RELEASE.includes(version) ||
        text.split(/\r?\n/).includes(recordingStatement(version));
      return [{ version, name, file, text, isShuffleups }];
    });
}

/** The first of these versions of Shuffleup's that this code does not have. */
export function findUnknown(versions: string[], migrations = readMigrations()): string | undefined {
  return versions.find(
    (version) => !migrations.some((known) => known.isShuffleups && known.version === version),
  );
}
