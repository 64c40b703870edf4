import type { Request } from 'express';
import { readClub } from '../../db/settings/club';
import { viewerOf } from './access/session-cookie.server';
import type { RequestContext, Services } from './context';
import { requestedHost } from './forwarded';
import { publicOrigin } from './origin';

export function createLoadContext(
  shared: Services & Pick<RequestContext, 'attempts' | 'sharedRead' | 'pictures'>,
  request: Request,
  nonce: string,
): RequestContext {
  // An action may change either, and the loaders that run after it must see the change.
  const remember = request.method === 'GET' ? once : <T>(read: () => T) => read;
  const club = remember(() => readClub(shared.db.sql));

  return {
    ...shared,
    club,
    viewer: remember(() => viewerOf(shared.db.sql, request.headers.cookie)),
    origin: async () =>
      publicOrigin(shared.settings, await club()) ??
      `${request.protocol}://${requestedHost(request)}`,
    clientAddress: request.ip,
    secure: request.secure || (request.headers.origin?.startsWith('https://') ?? false),
    nonce,
  };
}

function once<T>(read: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => (result ??= read());
}
