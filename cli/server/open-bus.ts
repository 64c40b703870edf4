import { createHash } from 'node:crypto';
import { createLocalBus, type Bus } from '../../live/bus';
import type { Logger } from '../../runtime/log';
import type { Metrics } from '../../runtime/metrics';
import type { Settings } from '../../runtime/settings';
import type { Teardown } from '../../runtime/teardown';

interface Parts {
  settings: Settings;
  log: Logger;
  metrics: Metrics | undefined;
  teardown: Teardown;
}

const ON_THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]):/;

/** `fingerprint` is the sealing secret's, which all of a room's processes have in common. */
export async function openBus(parts: Parts, fingerprint: string): Promise<Bus> {
  const { settings, log, metrics, teardown } = parts;
  if (!settings.cluster) {
    return createLocalBus((err) => log.error({ err }, 'A message could not be handled'));
  }

  const { connectNats } = await import('../../live/nats/connect');
  const { NatsBus } = await import('../../live/nats/nats-bus');
  const { nats } = settings.cluster;
  const connection = await connectNats(nats, `shuffleup ${settings.role} ${settings.instance}`);
  const room = createHash('sha256').update(fingerprint).digest('hex').slice(0, 12);
  const bus = await NatsBus.open(connection, { room, log, metrics });
  teardown.add(() => bus.close());

  const { tls_required, tls_available, auth_required } = connection.info ?? {};
  const tls = Boolean(tls_required ?? tls_available);
  log.info({ server: connection.getServer(), tls }, 'Connected to NATS');
  if (!nats.servers.every((server) => ON_THIS_MACHINE.test(server))) {
    if (!nats.tls)
      log.warn('Hole cards cross the bus, and TLS is not demanded: use a tls:// address');
    if (!auth_required && !nats.tls?.certFile) {
      log.warn(
        'NATS asks for no credentials, so whoever reaches it can read cards and act as any player',
      );
    }
  }
  return bus;
}
