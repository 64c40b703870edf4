import { readCookie, writeCookie } from '../http/access/cookie.server';
import type { RouteArgs } from '../http/access/guards.server';
import type { RequestContext } from '../http/context';

/** Carries a sign-in from one step to the next. The browser can neither read nor change it. */
export interface SealedCookie<Value> {
  /** The `Set-Cookie` header. Null removes the cookie. */
  write(context: RequestContext, value: Value | null): string;
  /** Null if there is none, or it has run out. */
  read(args: RouteArgs): Value | null;
}

export function sealedCookie<Value>(name: string, lastsMs: number): SealedCookie<Value> {
  return {
    write({ sealer, secure }, value) {
      const text = JSON.stringify({ value, until: Date.now() + lastsMs });
      const sealed =
        value === null ? null : sealer.seal(Buffer.from(text), name).toString('base64url');
      return writeCookie(name, sealed, { secure, lastsMs });
    },

    read({ request, context }) {
      const sealed = readCookie(request.headers.get('Cookie'), name) ?? '';
      try {
        const text = Buffer.from(context.sealer.open(Buffer.from(sealed, 'base64url'), name));
        const { value, until } = JSON.parse(text.toString()) as { value: Value; until: number };
        return until > Date.now() ? value : null;
      } catch {
        return null;
      }
    },
  };
}
