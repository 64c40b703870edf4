import {
  readSettings,
  SETTING_NAMES,
  type SettingFlags,
  type Settings,
} from '../../runtime/settings';
import { UserError } from '../../runtime/user-error';
import { checkAddress } from './address';
import { checkAuth } from './auth';
import { checkDatabase } from './database';
import { attempt, ok, problem, warning, type Finding } from './finding';
import { checkLocalStack } from './local-stack';
import { checkNats } from './nats';

/** For the tests, and not the room. */
const OTHER_VARIABLES = ['SHUFFLEUP_CHROMIUM'];

/** It changes nothing, so it is safe beside a running room and before the first start. */
export async function examine(flags: SettingFlags): Promise<Finding[]> {
  const unknown = Object.keys(process.env)
    .filter((name) => name.startsWith('SHUFFLEUP_'))
    .filter((name) => ![...SETTING_NAMES, ...OTHER_VARIABLES].includes(name))
    .map((name) => warning('settings', `${name} is not a setting.`, 'Check its spelling.'));

  let settings: Settings;
  try {
    settings = readSettings(flags);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [...error.message.split('\n').map((line) => problem('settings', line)), ...unknown];
  }

  const { backend, cluster } = settings;
  const found = await Promise.all([
    attempt('address', () => checkAddress(settings)),
    ...(backend.kind === 'local'
      ? [attempt('data-folder', () => checkLocalStack(backend, settings))]
      : [
          attempt('database', () => checkDatabase(backend, settings)),
          attempt('auth', () => checkAuth(backend, settings)),
        ]),
    cluster ? attempt('nats', () => checkNats(cluster.nats)) : [],
  ]);
  return [ok('settings', 'The settings are well formed.'), ...unknown, ...found.flat()];
}
