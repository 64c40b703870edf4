import { reachOf } from '../../app/settings/address';
import { connectNats } from '../../live/nats/connect';
import type { NatsSettings } from '../../runtime/nats-settings';
import { ok, warning, type Finding } from './finding';

/** Connects as the room would, and sends nothing. */
export async function checkNats(nats: NatsSettings): Promise<Finding[]> {
  const connection = await connectNats(nats, 'doctor');
  const server = connection.getServer();
  await connection.close();
  return [ok('nats', `NATS answers at ${server}.`), ...checkNatsPrivacy(nats)];
}

/** The bus carries hole cards, and acts for any player. */
export function checkNatsPrivacy({ servers, credentials, tls }: NatsSettings): Finding[] {
  const findings = [];
  if (!credentials && !tls?.certFile) {
    const message = 'NATS asks for no credentials, so whoever reaches it can read hole cards.';
    findings.push(
      warning(
        'nats-access',
        message,
        'Give the server a user, and set NATS_USER and NATS_PASSWORD.',
      ),
    );
  }
  if (!tls && servers.some((server) => reachOf(`http://${server}`) !== 'computer')) {
    const message = 'Hole cards may travel to NATS unencrypted.';
    findings.push(warning('nats-tls', message, 'Use a tls:// address in NATS_URL.'));
  }
  return findings;
}
