import type { Request, RequestHandler, Response } from 'express';
import type { RequestContext } from '../context';
import { addressGroup } from './address-group';

export const TOO_MANY = 'That is too many requests. Wait a minute, then try again.';

/** Counts one request. A member is counted alone, so any number of members may share an address. */
export function isWithinLimit(
  { attempts, clientAddress }: RequestContext,
  memberId: string | undefined,
): Promise<boolean> {
  return memberId
    ? attempts.allow('request-by-member', memberId)
    : attempts.allow('request-from-address', addressGroup(clientAddress));
}

export function limitRequests(
  contextOf: (request: Request, response: Response) => RequestContext,
): RequestHandler {
  async function isAllowed(context: RequestContext): Promise<boolean> {
    // If the database is away, the route says so in its own way.
    const member = await context.viewer().catch(() => null);
    return isWithinLimit(context, member?.id);
  }

  return (request, response, next) => {
    // A monitor must not take a flood from its own address for the room being down.
    if (request.path === '/healthz') return next();
    isAllowed(contextOf(request, response))
      .then((allowed) => {
        if (allowed) return next();
        response.status(429).set('Retry-After', '60').type('text').send(TOO_MANY);
      })
      .catch(next);
  };
}
