import { reachOf } from '../../app/settings/address';
import { LOOPBACK, tryPort } from '../../runtime/listen';
import { EVERY_INTERFACE, networkOrigins, originOf } from '../../runtime/network';
import type { Settings } from '../../runtime/settings';
import { codeOf } from '../../runtime/user-error';
import { cannotListen, takesPort } from '../server/address';
import { ask, describe, type Answer } from './ask';
import { ok, problem, warning, type Finding } from './finding';

/** Whether the room can listen, and whether players can get to it. */
export async function checkAddress(settings: Settings): Promise<Finding[]> {
  if (!takesPort(settings)) return [];
  const { finding, running } = await checkPort(settings);
  if (settings.role === 'worker') return [finding];
  const { publicUrl } = settings;
  const through = running && publicUrl ? [await checkThrough(publicUrl)] : [];
  return [finding, ...checkReach(settings), ...through];
}

function isRoom({ body }: Answer): boolean {
  return typeof body.ok === 'boolean';
}

async function checkPort(settings: Settings): Promise<{ finding: Finding; running?: true }> {
  const { host, port } = settings;
  try {
    await tryPort(port, host);
    return { finding: ok('port', `The room can listen on ${host}, port ${port}.`) };
  } catch (error) {
    const own = originOf(EVERY_INTERFACE.includes(host) ? LOOPBACK : host, port);
    const health = codeOf(error) === 'EADDRINUSE' ? await ask(`${own}/healthz`) : undefined;
    if (!health || !isRoom(health)) {
      return { finding: problem('port', cannotListen(settings, error).message) };
    }
    const finding = health.body.ok
      ? ok('port', `A room is running at ${own}, and is well.`)
      : problem(
          'port',
          `A room is running at ${own}, and is not well.`,
          [health.body.problems].flat().join(' '),
        );
    return { finding, running: true };
  }
}

export function checkReach({ host, port, publicUrl, trustedProxies }: Settings): Finding[] {
  const listensWidely = EVERY_INTERFACE.includes(host) || networkOrigins(host, port).length > 0;
  if (!publicUrl) {
    const who = listensWidely ? 'Your network, over plain HTTP,' : 'Only this machine';
    return [ok('address', `${who} can reach the room. SHUFFLEUP_URL is not set.`)];
  }
  if (publicUrl.startsWith('http:')) {
    const finding =
      reachOf(publicUrl) === 'anywhere'
        ? warning(
            'address',
            `Passwords and cards travel to ${publicUrl} unencrypted.`,
            'Put a TLS proxy or a tunnel in front, and set SHUFFLEUP_URL to its https address.',
          )
        : ok('address', `Players use ${publicUrl}.`);
    return [finding];
  }
  return [
    ok('address', `Players use ${publicUrl}.`),
    trustedProxies.length > 0
      ? ok('proxy', `Forwarded addresses are believed from ${trustedProxies.join(', ')}.`)
      : warning(
          'proxy',
          "No proxy is trusted, so all visitors share the proxy's address and its limits.",
          'Set SHUFFLEUP_TRUSTED_PROXIES: "loopback" for a proxy or tunnel on this machine.',
        ),
  ];
}

async function checkThrough(publicUrl: string): Promise<Finding> {
  const health = await ask(`${publicUrl}/healthz`);
  return isRoom(health)
    ? ok('public-address', `The room answers at ${publicUrl}.`)
    : warning(
        'public-address',
        `From this machine, the room does not answer at ${publicUrl}: ${describe(health)}.`,
        'Check the name, the certificate and where the proxy sends its requests.',
      );
}
