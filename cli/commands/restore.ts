import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { UserError } from '../../runtime/user-error';

interface Options {
  data?: string;
  voidHands?: boolean;
  check?: boolean;
  printKey?: boolean;
  json?: boolean;
}

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('make a room from a backup, in an empty data folder or a new Supabase project')
    .argument('<file>', 'the backup')
    .option('--data <folder>', 'the empty folder for the room (default: ./data)')
    .option('--void-hands', 'for a copy without the key: void the hands that were in play')
    .option('--check', 'only check the file, and say what it holds')
    .addOption(
      new Option('--print-key', 'only print its sealing key, for SHUFFLEUP_SECRET').conflicts(
        'check',
      ),
    )
    .option('--json', 'print JSON')
    .action((file: string, options: Options) => {
      if (options.printKey) return printKey(file, options);
      return options.check ? check(file, options) : restoreRoom(file, options);
    });
}

async function restoreRoom(file: string, options: Options): Promise<void> {
  const { readSettings } = await import('../../runtime/settings');
  const { contentsInWords, describe } = await import('../backup/describe');
  const { restore } = await import('../backup/restore');
  const { watchForStopRequest } = await import('../server/stop-request');

  const { backend } = readSettings({ data: options.data });
  const signal = watchForStopRequest();
  const restored = await restore(file, backend, { voidHands: options.voidHands, signal });
  const backup = describe(restored);
  const where =
    backend.kind === 'local' ? resolve(backend.dataDir) : new URL(backend.databaseUrl).host;
  console.log(
    options.json
      ? JSON.stringify({ ...backup, left_out: restored.leftOut })
      : `Restored the room as of ${backup.created_at} to ${where}: ${contentsInWords(backup)}.`,
  );
  if (!options.json) {
    console.log('It sends no message until an admin allows that, under Admin, Messages.');
  }
  if (restored.leftOut.length > 0) {
    console.error(
      `These tables are not Shuffleup's, and were left out: ${restored.leftOut.join(', ')}.`,
    );
  }
  if (!backup.has_key) {
    console.error(
      'The copy had no key. Hands in play are void, and everybody must sign in again. Unless the ' +
        'room has its old secret, finished hands keep only the cards that were shown.',
    );
  }
}

async function check(file: string, { json }: Options): Promise<void> {
  const { inspectBackup } = await import('../../supabase/backup/read-file');
  const { contentsInWords, describe } = await import('../backup/describe');
  const backup = describe(await inspectBackup(file));
  console.log(
    json
      ? JSON.stringify(backup)
      : `${file} is whole. It was made at ${backup.created_at}, ` +
          `${backup.has_key ? 'with' : 'without'} the key, and holds ${contentsInWords(backup)}.`,
  );
}

async function printKey(file: string, { json }: Options): Promise<void> {
  const { inspectBackup } = await import('../../supabase/backup/read-file');
  const key = (await inspectBackup(file)).header.sealingSecret;
  if (key === null) throw new UserError(`${file} is a copy without the key.`);
  console.log(json ? JSON.stringify({ key }) : key);
}
