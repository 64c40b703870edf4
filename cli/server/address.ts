import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { LOOPBACK } from '../../runtime/listen';
import type { Settings } from '../../runtime/settings';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Where the room can be opened, the best address for its owner first. */
export function addressesOf({ host, publicUrl }: Settings, port: number): [string, ...string[]] {
  const urlOf = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const own: [string, ...string[]] = EVERY_INTERFACE.includes(host)
    ? [urlOf(LOOPBACK), ...networkAddresses().map(urlOf)]
    : [urlOf(host)];
  return publicUrl ? [publicUrl, ...own] : own;
}

export function cannotListen({ host, port }: Settings, error: unknown): UserError {
  return new UserError(
    codeOf(error) === 'EADDRINUSE'
      ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}. Check --host and --port.`,
  );
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
