import { once } from 'node:events';
import { connect } from '../../db/pool';
import { tryPort } from '../../runtime/listen';
import { createLogger } from '../../runtime/log';
import { readSettings, type SettingFlags, type Settings } from '../../runtime/settings';
import { createTeardown } from '../../runtime/teardown';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';
import { migrate } from '../../supabase/migrate';
import { openBackend } from './backend';
import { watchForStopRequest } from './stop-request';

export interface StartOptions extends SettingFlags {
  demo?: boolean;
  role: 'all' | 'web' | 'worker';
}

export async function serve(options: StartOptions): Promise<void> {
  const settings = readSettings(options);
  if (options.role !== 'all') {
    throw new UserError(
      `--role ${options.role} needs a NATS bus between the processes, which this version does ` +
        'not have. Run one process, with --role all.',
    );
  }
  await tryPort(settings.port, settings.host).catch((error: unknown) => {
    throw cannotListen(settings, error);
  });

  const log = createLogger(settings.logLevel);
  const stopRequest = watchForStopRequest();
  const stopRequested = once(stopRequest, 'abort');
  const teardown = createTeardown();
  try {
    const backend = await openBackend(settings.backend, log);
    teardown.add(() => backend.stop());
    if (stopRequest.aborted) return;

    const applied = await migrate(backend.settings.databaseUrl);
    if (applied.length > 0) log.info({ migrations: applied.length }, 'Updated the database');
    const db = connect(backend.settings.databaseUrl);
    teardown.add(() => db.close());

    const lost = backend.lost?.then(() => {
      throw new UserError('The local database process has ended, so the room has stopped.');
    });
    await Promise.race(lost ? [stopRequested, lost] : [stopRequested]);
    log.info('Stopping');
  } finally {
    await teardown.run();
  }
}

function cannotListen({ host, port }: Settings, error: unknown): UserError {
  return new UserError(
    codeOf(error) === 'EADDRINUSE'
      ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}. Check --host and --port.`,
  );
}
