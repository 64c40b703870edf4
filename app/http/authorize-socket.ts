import type { IncomingMessage } from 'node:http';
import { readClub } from '../../db/club';
import { mayLook } from '../auth/access';
import { viewerOf } from '../auth/session-cookie.server';
import type { Services } from './context';
import { dropUntrustedForwarding } from './forwarded';
import { isFromThisRoom } from './origin';

export type SocketAccess =
  | { allowed: false }
  | { allowed: true; viewer: { playerId: string; name: string; muted: boolean } | null };

/** Judges a socket's upgrade request. Asked again with the same request, it sees a sign-out. */
export function createSocketAuthorizer({
  db,
  settings,
}: Pick<Services, 'db' | 'settings'>): (request: IncomingMessage) => Promise<SocketAccess> {
  return async (request) => {
    dropUntrustedForwarding(request, settings.trustedProxies);
    const [club, member] = await Promise.all([
      readClub(db.sql),
      viewerOf(db.sql, request.headers.cookie),
    ]);
    if (!isFromThisRoom(request, settings, club) || !mayLook(member, club)) {
      return { allowed: false };
    }
    return {
      allowed: true,
      viewer: member && { playerId: member.id, name: member.name, muted: member.muted },
    };
  };
}
