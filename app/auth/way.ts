import { safeNext, withNext } from '../http/access/next-page';

/** What brought somebody to sign in or up. It travels in addresses, also those in emails. */
export interface Way {
  /** From an invite, admin or claim link. */
  token?: string;
  next: string;
  /** What they typed when they signed up. It gives no rights, and is checked again. */
  name?: string;
}

/** Why the sign-in page is being shown. */
export const OCCASIONS = ['sent', 'confirmed', 'reset', 'suspended'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export function signInPath(occasion: Occasion, way: Way): string {
  return withWay(`/sign-in?after=${occasion}`, way);
}

export function joinPath(token: string, next: string): string {
  return withNext(`/join/${encodeURIComponent(token)}`, next);
}

/** Adds to a path what `readWay` finds there. */
export function withWay(path: string, { token, next, name }: Way): string {
  const query = new URLSearchParams();
  if (token) query.set('link', token);
  if (name) query.set('name', name);
  if (next !== '/') query.set('next', next);
  const added = query.toString();
  return added === '' ? path : `${path}${path.includes('?') ? '&' : '?'}${added}`;
}

export function readWay(url: string): Way & { occasion?: Occasion } {
  const query = new URL(url).searchParams;
  return {
    token: query.get('link') ?? undefined,
    next: safeNext(query.get('next')),
    name: query.get('name') ?? undefined,
    occasion: OCCASIONS.find((occasion) => occasion === query.get('after')),
  };
}
