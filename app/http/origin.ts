import type { IncomingMessage } from 'node:http';
import type { Club } from '../../db/settings/club';
import type { Settings } from '../../runtime/settings';
import { requestedHost } from './forwarded';

/** Where players reach the room, if the owner has said. The setting wins over the club's page. */
export function publicOrigin(settings: Settings, club: Club): string | undefined {
  return settings.publicUrl ?? club.publicUrl ?? undefined;
}

/**
 * Whether a write or a socket comes from one of the room's own pages. Browsers name the origin of
 * both, so a request that names none is from a program, which no other site can steer.
 */
export function isFromThisRoom(request: IncomingMessage, settings: Settings, club: Club): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return request.headers['sec-fetch-site'] !== 'cross-site';
  if (!URL.canParse(origin)) return false;
  return (
    new URL(origin).host === requestedHost(request) ||
    origin === settings.publicUrl ||
    origin === club.publicUrl
  );
}
