import { LOOPBACK } from '../../runtime/listen';
import { EVERY_INTERFACE, networkOrigins, originOf } from '../../runtime/network';
import type { Settings } from '../../runtime/settings';
import { codeOf, messageOf, UserError } from '../../runtime/user-error';

/** Where the room can be opened, the best address for its owner first. */
export function addressesOf({ host, publicUrl }: Settings, port: number): [string, ...string[]] {
  const own: [string, ...string[]] = EVERY_INTERFACE.includes(host)
    ? [originOf(LOOPBACK, port), ...networkOrigins(host, port)]
    : [originOf(host, port)];
  return publicUrl ? [publicUrl, ...own] : own;
}

/** A worker has only its health to serve, so it leaves the default port to a web process beside it. */
export function takesPort({ role, portChosen }: Settings): boolean {
  return role !== 'worker' || portChosen;
}

export function cannotListen({ host, port }: Settings, error: unknown): UserError {
  return new UserError(
    codeOf(error) === 'EADDRINUSE'
      ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}. Check --host and --port.`,
  );
}
