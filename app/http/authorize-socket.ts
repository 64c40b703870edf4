import proxyAddress from 'proxy-addr';
import type { Viewer } from '../../db/members/sessions';
import { readClub } from '../../db/settings/club';
import { findBearer } from '../../db/tokens/tokens';
import type { Authorize } from '../../live/gateway/access';
import type { SocketViewer } from '../../live/gateway/peer';
import { mayLook } from './access/access';
import { bearerSecret } from './access/bearer';
import { viewerOf } from './access/session-cookie.server';
import type { Services } from './context';
import { dropUntrustedForwarding } from './forwarded';
import { addressGroup } from './limits/address-group';
import { isFromThisRoom } from './origin';

/** Judges a socket's upgrade request. Asked again with the same request, it sees a sign-out. */
export function createSocketAuthorizer({
  db,
  settings,
}: Pick<Services, 'db' | 'settings'>): Authorize {
  return async (request) => {
    dropUntrustedForwarding(request, settings.trustedProxies);
    const address = addressGroup(proxyAddress(request, settings.trustedProxies));
    const secret = bearerSecret(request.headers.authorization);
    // No browser sends this header on a socket, so its origin says nothing.
    if (secret !== undefined) {
      const bearer = await findBearer(db.sql, secret);
      if (!bearer) return { allowed: false, badToken: true };
      const token = { mayPlay: bearer.scopes.includes('play') };
      return { allowed: true, viewer: { ...socketViewer(bearer.member), token }, address };
    }

    const [club, member] = await Promise.all([
      readClub(db.sql),
      viewerOf(db.sql, request.headers.cookie),
    ]);
    if (!isFromThisRoom(request, settings, club) || !mayLook(member, club)) {
      return { allowed: false };
    }
    return { allowed: true, viewer: member && socketViewer(member), address };
  };
}

function socketViewer({ id, name, muted }: Viewer): SocketViewer {
  return { playerId: id, name, muted };
}
