import { resolve } from 'node:path';
import { Option, type Command } from 'commander';

interface Options {
  before: string;
  data?: string;
  dryRun?: boolean;
  shrink?: boolean;
  json?: boolean;
}

const KEEP_IT =
  'Keep this file, and a copy of it elsewhere: later backups do not hold these hands. ' +
  '"shuffleup unarchive" brings them back.';

export function addArchiveCommand(program: Command): void {
  program
    .command('archive')
    .description('move the hands of old events to a file, and keep results and figures')
    .argument('[file]', 'the new file to write (default: shuffleup-<time>.hands)')
    .requiredOption('--before <date>', 'take the events that ended before this day, as 2026-01-31')
    .option('--data <folder>', 'where the local stack keeps the room (default: ./data)')
    .option('--dry-run', 'only list what would be archived')
    .addOption(
      new Option('--shrink', 'then give the space back to the disk; not during play').conflicts(
        'dryRun',
      ),
    )
    .option('--json', 'print JSON')
    .action(archive);
}

async function archive(file: string | undefined, options: Options): Promise<void> {
  const { backupName } = await import('../../supabase/backup/format');
  const { archiveHands, startOfDay } = await import('../archives/archive');
  const { archivingJson, archivingLines } = await import('../archives/describe');
  const { freeSpace, requireNoPlay } = await import('../archives/space');
  const { requireWritable } = await import('../backup/back-up');
  const { withRoomDatabase } = await import('../room-database');
  const { watchForStopRequest } = await import('../server/stop-request');

  const { dryRun = false, shrink = false } = options;
  const path = resolve(file ?? backupName('shuffleup', new Date(), 'hands'));
  await requireWritable(path, 'Name a new file: an archive is never replaced.');
  await withRoomDatabase(options, async (db) => {
    const before = await startOfDay(db.sql, options.before);
    if (shrink) await requireNoPlay(db.sql);
    const done = await archiveHands(db, path, { before, dryRun, signal: watchForStopRequest() });
    const wrote = !dryRun && done.archived.length > 0;
    console.log(
      options.json
        ? JSON.stringify({ file: wrote ? path : null, dry_run: dryRun, ...archivingJson(done) })
        : archivingLines(done, path, dryRun).join('\n'),
    );
    if (wrote) console.error(KEEP_IT);
    if (wrote || shrink) await freeSpace(db.sql, shrink);
    if (shrink) console.error('The free space has been given back to the disk.');
    else if (wrote) {
      console.error(
        'New hands will use the space. To give it back to the disk, run this again with --shrink ' +
          'and no file name.',
      );
    }
  });
}
