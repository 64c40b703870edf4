import type { Request, RequestHandler, Response } from 'express';
import { apiError } from '../api/respond.server';
import { addressGroup } from './address-group';
import type { RequestContext } from './context';

const TOO_MANY = 'That is too many requests. Wait a minute, then try again.';

/** A member is counted alone, so any number of members may share an address. */
export function limitRequests(
  contextOf: (request: Request, response: Response) => RequestContext,
): RequestHandler {
  async function isAllowed({ attempts, viewer, clientAddress }: RequestContext): Promise<boolean> {
    // If the database is away, the route says so in its own way.
    const member = await viewer().catch(() => null);
    return member
      ? attempts.allow('request-by-member', member.id)
      : attempts.allow('request-from-address', addressGroup(clientAddress));
  }

  return (request, response, next) => {
    // A monitor must not take a flood from its own address for the room being down.
    if (request.path === '/healthz') return next();
    isAllowed(contextOf(request, response))
      .then(async (allowed) => {
        if (allowed) return next();
        response.status(429).set('Retry-After', '60');
        if (!request.path.startsWith('/api/')) response.type('text').send(TOO_MANY);
        else response.json(await apiError('too_many_requests', TOO_MANY).json());
      })
      .catch(next);
  };
}
