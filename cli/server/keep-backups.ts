import { connect } from '../../db/pool';
import type { Logger } from '../../runtime/log';
import type { Settings } from '../../runtime/settings';
import type { Teardown } from '../../runtime/teardown';
import { BackupKeeper } from '../backup/keeper';
import type { Backend } from './backend';

/** On the local stack, backs up a room that is about to be upgraded. Start the keeper afterwards. */
export async function keepBackups(parts: {
  settings: Settings;
  backend: Backend;
  log: Logger;
  teardown: Teardown;
}): Promise<BackupKeeper | undefined> {
  const { settings, backend, log, teardown } = parts;
  if (settings.backend.kind !== 'local') return undefined;
  const { databaseUrl, sealingSecret } = backend.settings;
  const db = connect(databaseUrl, { max: 1, applicationName: 'shuffleup backups' });
  teardown.add(() => db.close());

  const { dataDir } = settings.backend;
  const dailyKept = settings.dailyBackups;
  const keeper = new BackupKeeper({ db, dataDir, sealingSecret, dailyKept, log });
  teardown.add(() => keeper.stop());
  await keeper.backUpIfUpgrading();
  return keeper;
}
