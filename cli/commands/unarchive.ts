import { Option, type Command } from 'commander';

interface Options {
  data?: string;
  event?: string[];
  dryRun?: boolean;
  check?: boolean;
  json?: boolean;
}

export function addUnarchiveCommand(program: Command): void {
  program
    .command('unarchive')
    .description('bring the hands in an archive back into the room')
    .argument('<file>', 'the archive')
    .option('--data <folder>', 'where the local stack keeps the room (default: ./data)')
    .option('--event <id>', 'only this event; may be repeated', (id, ids?: string[]) => [
      ...(ids ?? []),
      id,
    ])
    .option('--dry-run', 'only list what would be brought back')
    .addOption(
      new Option('--check', 'only check the file, and list its events').conflicts([
        'event',
        'dryRun',
      ]),
    )
    .option('--json', 'print JSON')
    .action((file: string, options: Options) =>
      options.check ? check(file, options) : unarchive(file, options),
    );
}

async function unarchive(file: string, options: Options): Promise<void> {
  const { unarchivingJson, unarchivingLines } = await import('../archives/describe');
  const { unarchiveHands } = await import('../archives/unarchive');
  const { withRoomDatabase } = await import('../room-database');
  const { watchForStopRequest } = await import('../server/stop-request');

  const { event: eventIds, dryRun = false } = options;
  const done = await withRoomDatabase(options, (db) =>
    unarchiveHands(db, file, { eventIds, dryRun, signal: watchForStopRequest() }),
  );
  console.log(
    options.json
      ? JSON.stringify({ dry_run: dryRun, ...unarchivingJson(done) })
      : unarchivingLines(done, dryRun).join('\n'),
  );
  if (done.refused.length > 0) process.exitCode = 1;
}

async function check(file: string, { json }: Options): Promise<void> {
  const { countHands, eventJson, eventLine, handsInWords } = await import('../archives/describe');
  const { inspectArchive } = await import('../archives/file');
  const events = await inspectArchive(file);
  console.log(
    json
      ? JSON.stringify({ hands: countHands(events), events: events.map(eventJson) })
      : [`${file} is whole. It holds ${handsInWords(events)}:`, ...events.map(eventLine)].join(
          '\n',
        ),
  );
}
