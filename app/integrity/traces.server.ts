/** Notes which browsers and addresses each member uses. Only hashes are stored. */

import type { Request, RequestHandler, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { noteTrace } from '../../db/integrity/traces';
import { SESSION_DAYS } from '../../db/members/sessions';
import { newToken } from '../../db/secrets';
import { TRACES_KEPT_DAYS } from '../../engine/integrity/terms';
import { DAY_MS, HOUR_MS } from '../../engine/units';
import { codeOf } from '../../runtime/user-error';
import { readCookie, writeCookie } from '../http/access/cookie.server';
import type { RequestContext } from '../http/context';
import { addressGroup } from '../http/limits/address-group';

const NAME = 'shuffleup_device';
const REMEMBERED = 100_000;

function deviceOf(cookieHeader: string | null | undefined): string | undefined {
  const value = readCookie(cookieHeader, NAME);
  return value && /^[\w-]{32}$/.test(value) ? value : undefined;
}

/** Sent with each sign-in. It is a random value that signs nobody in, and outlasts a sign-out. */
export function deviceCookie(cookieHeader: string | null, secure: boolean): string {
  const lastsMs = (SESSION_DAYS + TRACES_KEPT_DAYS) * DAY_MS;
  return writeCookie(NAME, deviceOf(cookieHeader) ?? newToken(), { secure, lastsMs });
}

/** Writes each at most once an hour, and no page waits for it. */
export function noteTraces(
  contextOf: (request: Request, response: Response) => RequestContext,
): RequestHandler {
  const noted = new LRUCache<string, true>({ max: REMEMBERED, ttl: HOUR_MS });

  async function note(context: RequestContext, device: string | undefined): Promise<void> {
    const viewer = await context.viewer();
    if (!viewer) return;
    const traces = { device, address: addressGroup(context.clientAddress) };
    for (const kind of ['device', 'address'] as const) {
      const key = `${viewer.id} ${kind} ${traces[kind] ?? ''}`;
      if (!traces[kind] || noted.has(key)) continue;
      noted.set(key, true);
      await noteTrace(
        context.db.sql,
        viewer.id,
        kind,
        context.sealer.hash(`${kind} ${traces[kind]}`),
      );
    }
  }

  return (request, response, next) => {
    // Only a GET has its viewer already.
    if (request.method === 'GET' && request.path !== '/healthz') {
      const context = contextOf(request, response);
      note(context, deviceOf(request.headers.cookie)).catch((error: unknown) => {
        context.log.debug({ code: codeOf(error) }, 'A member’s device or address was not noted');
      });
    }
    next();
  };
}
