import { parse, serialize } from 'cookie';
import { findViewer, SESSION_DAYS, type Viewer } from '../../../db/members/sessions';
import type { Sql } from '../../../db/pool';

const NAME = 'shuffleup_session';
const DAY_SECONDS = 24 * 60 * 60;

export function sessionToken(cookieHeader: string | null | undefined): string | undefined {
  return parse(cookieHeader ?? '')[NAME] || undefined;
}

export async function viewerOf(sql: Sql, cookieHeader: string | undefined): Promise<Viewer | null> {
  const token = sessionToken(cookieHeader);
  return token ? findViewer(sql, token) : null;
}

/** A null token removes the cookie. `Lax` lets a link from a group chat arrive signed in. */
export function sessionCookie(token: string | null, secure: boolean): string {
  return serialize(NAME, token ?? '', {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: token ? SESSION_DAYS * DAY_SECONDS : 0,
  });
}
