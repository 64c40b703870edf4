import { findViewer, SESSION_DAYS, type Viewer } from '../../../db/members/sessions';
import type { Sql } from '../../../db/pool';
import { DAY_MS } from '../../../engine/units';
import { readCookie, writeCookie } from './cookie.server';

const NAME = 'shuffleup_session';

export function sessionToken(cookieHeader: string | null | undefined): string | undefined {
  return readCookie(cookieHeader, NAME);
}

export async function viewerOf(sql: Sql, cookieHeader: string | undefined): Promise<Viewer | null> {
  const token = sessionToken(cookieHeader);
  return token ? findViewer(sql, token) : null;
}

/** A null token removes the cookie. */
export function sessionCookie(token: string | null, secure: boolean): string {
  return writeCookie(NAME, token, { secure, lastsMs: SESSION_DAYS * DAY_MS });
}
