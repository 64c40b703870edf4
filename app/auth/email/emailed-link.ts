/** Auth puts its answer to an emailed link after the `#`, which only the browser sees. */

/** By the link's `type`. A change of address is complete before the browser arrives. */
const PAGES = new Map([
  ['recovery', '/new-password'],
  ['invite', '/email-link'],
  ['magiclink', '/email-link'],
  ['signup', '/email-link'],
]);

/**
 * A link from Supabase's dashboard leads to the lobby, and in a members-only room on to the sign-in
 * page. This gives the address that can use it, or null if the browser is to stay.
 */
export function pageForEmailedLink(at: Pick<URL, 'pathname' | 'search' | 'hash'>): string | null {
  const answer = new URLSearchParams(at.hash.slice(1));
  const isLanding = at.pathname === '/' || (at.pathname === '/sign-in' && at.search === '');
  if (!isLanding) return null;
  if (answer.has('error_code') || answer.has('error_description')) return '/email-link';
  const page = answer.has('access_token') && PAGES.get(answer.get('type') ?? '');
  return page ? page + at.hash : null;
}

/** Only for showing: the server has Auth check the token. */
export function addressIn(accessToken: string): string | null {
  try {
    const claims = atob(
      (accessToken.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/'),
    );
    const { email } = JSON.parse(claims) as { email?: unknown };
    return typeof email === 'string' ? email : null;
  } catch {
    return null;
  }
}
