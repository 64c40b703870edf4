import proxyAddress from 'proxy-addr';
import { readClub } from '../../db/club';
import type { Authorize } from '../../live/gateway/access';
import { mayLook } from '../auth/access';
import { viewerOf } from '../auth/session-cookie.server';
import { addressGroup } from './address-group';
import type { Services } from './context';
import { dropUntrustedForwarding } from './forwarded';
import { isFromThisRoom } from './origin';

/** Judges a socket's upgrade request. Asked again with the same request, it sees a sign-out. */
export function createSocketAuthorizer({
  db,
  settings,
}: Pick<Services, 'db' | 'settings'>): Authorize {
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
      address: addressGroup(proxyAddress(request, settings.trustedProxies)),
    };
  };
}
