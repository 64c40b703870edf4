const ANY_SITE = 'http://room.invalid';

/** A page of this room to go on to. Whatever would lead to another site leads to the lobby. */
export function safeNext(next: string | null | undefined): string {
  if (!next?.startsWith('/') || !URL.canParse(next, ANY_SITE)) return '/';
  const url = new URL(next, ANY_SITE);
  return url.origin === ANY_SITE && !url.pathname.startsWith('//')
    ? url.pathname + url.search
    : '/';
}

/** `/sign-in?next=...`, or the bare path when the next page is the lobby. */
export function withNext(path: string, next: string): string {
  return next === '/' ? path : `${path}?${new URLSearchParams({ next }).toString()}`;
}
