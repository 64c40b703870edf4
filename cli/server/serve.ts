import { once } from 'node:events';
import { tryPort } from '../../runtime/listen';
import { createLogger } from '../../runtime/log';
import { readSettings, type SettingFlags, type Settings } from '../../runtime/settings';
import { createTeardown } from '../../runtime/teardown';
import { UserError } from '../../runtime/user-error';
import { exitSoon } from '../exit-soon';
import { blameStorage } from '../storage-failure';
import { addressesOf, cannotListen, takesPort } from './address';
import { openBackend, type Backend } from './backend';
import type { OpenRoom } from './open-room';
import { watchForStopRequest } from './stop-request';

export interface StartOptions extends SettingFlags {
  demo?: boolean;
}

export async function serve(options: StartOptions): Promise<void> {
  const settings = readSettings(options);
  if (takesPort(settings)) {
    await tryPort(settings.port, settings.host).catch((error: unknown) => {
      throw cannotListen(settings, error);
    });
  }

  // The log may go to a file on a disk that has filled up, which is no reason to stop dealing.
  process.stderr.on('error', () => undefined);
  const { role, instance } = settings;
  const log = createLogger(settings.logLevel, process.stderr, { role, instance });
  process.on('uncaughtExceptionMonitor', (err) => log.fatal({ err }, 'The process has crashed'));
  const stopRequest = watchForStopRequest();
  const stopRequested = once(stopRequest, 'abort');
  const teardown = createTeardown();
  try {
    const backend = await openBackend(settings.backend, log, settings.mail);
    teardown.add(() => backend.stop());
    if (stopRequest.aborted) return;

    // React and Express choose their mode as they load.
    process.env.NODE_ENV = 'production';
    const { openRoom } = await import('./open-room');
    const room = await openRoom({ settings, backend, log, teardown, demo: options.demo ?? false });
    log.info({ port: room.port, metrics: room.metricsUrl }, 'Started');
    process.stdout.write(banner(settings, backend, room));

    const lost = backend.lost?.then(() => {
      throw new UserError('The local database process has ended, so the room has stopped.');
    });
    await Promise.race(lost ? [stopRequested, lost] : [stopRequested]);
    log.info('Stopping');
  } catch (error) {
    throw await blameStorage(error, settings.backend);
  } finally {
    await teardown.run();
    exitSoon();
  }
}

function banner(settings: Settings, backend: Backend, room: OpenRoom): string {
  return [
    '',
    ...(settings.role === 'worker'
      ? workerLines(settings, room)
      : roomLines(settings, backend, room)),
    ...room.warnings.flatMap((warning) => ['', warning]),
    ...(room.metricsUrl ? ['', `Metrics are at ${room.metricsUrl}`] : []),
    '',
    'Press Ctrl-C to stop.',
    '',
  ].join('\n');
}

function workerLines(settings: Settings, { port }: OpenRoom): string[] {
  const running = `The Shuffleup worker ${settings.instance} is running.`;
  if (port === null) return [running];
  const [address] = addressesOf({ ...settings, publicUrl: undefined }, port);
  return [running, `Its health is at ${address}/healthz`];
}

function roomLines(settings: Settings, backend: Backend, { port, adminPath }: OpenRoom): string[] {
  const [address, ...others] = addressesOf(settings, port ?? settings.port);
  const firstAdmin = adminPath
    ? ['', 'To become the first admin, open this link. It works once:', `  ${address}${adminPath}`]
    : [];
  return [
    `Shuffleup is running at ${address}`,
    ...others.map((other) => `  and at ${other}`),
    `Its data is in ${backend.description}.`,
    ...firstAdmin,
  ];
}
