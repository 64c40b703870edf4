import { parse, serialize } from 'cookie';
import { SECOND_MS } from '../../../engine/units';

export function readCookie(header: string | null | undefined, name: string): string | undefined {
  return parse(header ?? '')[name] || undefined;
}

/**
 * The `Set-Cookie` header of a cookie that no script can read. A null value removes it. `Lax` lets
 * a link from a group chat arrive signed in.
 */
export function writeCookie(
  name: string,
  value: string | null,
  { secure, lastsMs }: { secure: boolean; lastsMs: number },
): string {
  const maxAge = value ? lastsMs / SECOND_MS : 0;
  return serialize(name, value ?? '', {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge,
  });
}
