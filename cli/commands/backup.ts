import { resolve } from 'node:path';
import type { Command } from 'commander';

interface Options {
  data?: string;
  withoutKey?: boolean;
  force?: boolean;
  json?: boolean;
}

const WARNINGS = {
  withKey:
    "Keep this file secret. It holds the members' password hashes and the key to every sealed " +
    'card, those in play included.',
  withoutKey: "Keep this file secret. It holds the members' addresses and password hashes.",
};

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description('write the whole room to one secret file, also while it is running')
    .argument('[file]', 'the file to write (default: shuffleup-<time>.backup)')
    .option('--data <folder>', 'where the local stack keeps the room (default: ./data)')
    .option('--without-key', 'leave out the sealing key, cards in play, sessions and tokens')
    .option('--force', 'replace the file if it exists')
    .option('--json', 'print JSON')
    .action(async (file: string | undefined, options: Options) => {
      const { backupName } = await import('../../supabase/backup/format');
      const { backUp, requireWritable } = await import('../backup/back-up');
      const { contentsInWords, describe } = await import('../backup/describe');
      const { withAnyRoomDatabase } = await import('../room-database');
      const { watchForStopRequest } = await import('../server/stop-request');

      const path = resolve(file ?? backupName('shuffleup', new Date()));
      await requireWritable(path, options.force ? null : 'Add --force to replace it.');
      const summary = await withAnyRoomDatabase(options, ({ db, sealingSecret }) =>
        backUp(db, path, {
          sealingSecret: options.withoutKey ? null : sealingSecret,
          signal: watchForStopRequest(),
        }),
      );
      const backup = describe(summary);
      console.log(
        options.json
          ? JSON.stringify({ file: path, ...backup })
          : `Wrote ${path}: ${contentsInWords(backup)}.`,
      );
      console.error(backup.has_key ? WARNINGS.withKey : WARNINGS.withoutKey);
    });
}
