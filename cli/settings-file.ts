import type { Command } from 'commander';
import { messageOf, UserError } from '../runtime/user-error';

/** No file is read unless it is named, so that no command reaches a real room by accident. */
export function addSettingsOption(program: Command): void {
  program
    .option('--settings <file>', 'read settings from NAME=value lines; the environment wins')
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', () => {
      const { settings } = program.opts<{ settings?: string }>();
      if (settings !== undefined) load(settings);
    });
}

function load(file: string): void {
  if (!('loadEnvFile' in process)) throw new UserError('--settings needs Node 20.12 or later.');
  try {
    process.loadEnvFile(file);
  } catch (cause) {
    throw new UserError(`Cannot read the settings in ${file}: ${messageOf(cause)}.`);
  }
}
