import { must } from '../../engine/invariant';
import type { ServedRoom } from './served-room';

/** `viewer` is anybody in a public room, and a member in a members-only one. */
export type Right = 'anybody' | 'viewer' | 'member' | 'staff' | 'admin';

/** Who may read each address, and who may post to it. A route that has no row fails the tests. */
export const RIGHTS: Record<string, { GET?: Right; POST?: Right }> = {
  '/': { GET: 'viewer' },
  '/*': { GET: 'anybody', POST: 'anybody' },
  '/account': { GET: 'member', POST: 'member' },
  '/account/avatar': { GET: 'member', POST: 'member' },
  '/account/notifications': { GET: 'member', POST: 'member' },
  '/account/push': { GET: 'member', POST: 'member' },
  '/account/tokens': { GET: 'member', POST: 'member' },
  '/admin': { GET: 'staff' },
  '/admin/backups': { GET: 'admin' },
  '/admin/backups/copy': { POST: 'admin' },
  '/admin/books': { GET: 'admin', POST: 'admin' },
  '/admin/books/:id': { GET: 'admin' },
  '/admin/books/ledger.csv': { GET: 'admin' },
  '/admin/books/results.csv': { GET: 'admin' },
  '/admin/cases': { GET: 'staff' },
  '/admin/cases/:number': { GET: 'staff', POST: 'staff' },
  '/admin/cases/pair': { GET: 'staff', POST: 'admin' },
  '/admin/cases/signals': { GET: 'admin' },
  '/admin/club': { GET: 'admin', POST: 'admin' },
  '/admin/credits': { GET: 'admin', POST: 'admin' },
  '/admin/door-search': { GET: 'staff' },
  '/admin/hands': { GET: 'staff' },
  '/admin/hands/:id': { GET: 'staff', POST: 'admin' },
  '/admin/log': { GET: 'admin' },
  '/admin/member-search': { GET: 'staff' },
  '/admin/members': { GET: 'admin', POST: 'admin' },
  '/admin/members/:id': { GET: 'admin', POST: 'admin' },
  '/admin/members/credits': { GET: 'admin', POST: 'admin' },
  '/admin/members/guests': { GET: 'admin', POST: 'admin' },
  '/admin/members/import': { GET: 'admin', POST: 'admin' },
  '/admin/messages': { GET: 'admin', POST: 'admin' },
  '/admin/seasons': { GET: 'admin' },
  '/admin/seasons/:id': { GET: 'admin', POST: 'admin' },
  '/admin/seasons/:id/edit': { GET: 'admin', POST: 'admin' },
  '/admin/seasons/:id/import': { GET: 'admin', POST: 'admin' },
  '/admin/seasons/new': { GET: 'admin', POST: 'admin' },
  '/admin/members/tokens': { GET: 'admin', POST: 'admin' },
  '/admin/structures': { GET: 'staff', POST: 'staff' },
  '/admin/structures/:id': { GET: 'staff', POST: 'staff' },
  '/admin/structures/:id/export/:format': { GET: 'staff' },
  '/admin/structures/chips': { GET: 'staff', POST: 'staff' },
  '/admin/structures/generate': { GET: 'staff', POST: 'staff' },
  '/admin/structures/import': { GET: 'staff', POST: 'staff' },
  '/admin/structures/new': { GET: 'staff', POST: 'staff' },
  '/admin/templates': { GET: 'staff', POST: 'staff' },
  '/admin/templates/:id': { GET: 'staff', POST: 'staff' },
  '/admin/templates/new': { GET: 'staff', POST: 'staff' },
  '/admin/tournaments': { GET: 'staff' },
  '/admin/tournaments/:id': { GET: 'staff' },
  '/admin/tournaments/:id/act': { POST: 'staff' },
  '/admin/tournaments/:id/broadcast': { GET: 'staff', POST: 'staff' },
  '/admin/tournaments/:id/cancel': { GET: 'staff' },
  '/admin/tournaments/:id/direct': { GET: 'staff', POST: 'staff' },
  '/admin/tournaments/:id/disqualify': { GET: 'admin', POST: 'admin' },
  '/admin/tournaments/:id/edit': { GET: 'staff', POST: 'staff' },
  '/admin/tournaments/new': { GET: 'staff', POST: 'staff' },
  '/email-link': { POST: 'anybody' },
  '/email-sign-in': { GET: 'anybody', POST: 'anybody' },
  '/auth/v1/verify': { GET: 'anybody' },
  '/avatars': { GET: 'viewer' },
  '/calendar': { GET: 'viewer', POST: 'member' },
  '/calendar.ics': { GET: 'viewer' },
  '/calendar/:token/club.ics': { GET: 'anybody' },
  '/calendar/:token/mine.ics': { GET: 'anybody' },
  '/fair-play': {},
  '/forgot-password': { GET: 'anybody', POST: 'anybody' },
  // The frame alone. Under it, a live page's data needs that page's own right.
  '/fresh/*': { GET: 'anybody' },
  '/goodbye': { GET: 'anybody' },
  '/healthz': { GET: 'anybody' },
  '/join/:token': { GET: 'anybody', POST: 'anybody' },
  '/logo.webp': { GET: 'anybody' },
  '/manifest.webmanifest': { GET: 'anybody' },
  '/my-game': { GET: 'member' },
  '/my-game/hands': { GET: 'member' },
  '/my-game/hands.phhs': { GET: 'member' },
  '/my-game/hands.txt': { GET: 'member' },
  '/my-game/opponents': { GET: 'member' },
  '/my-game/opponents/:player': { GET: 'member' },
  '/new-password': { POST: 'anybody' },
  '/play': { GET: 'member' },
  '/players/:id': { GET: 'viewer' },
  '/players/:id/card': { GET: 'viewer', POST: 'member' },
  '/practice': { GET: 'member', POST: 'member' },
  '/provider-return': { GET: 'anybody' },
  '/provider/:name': { GET: 'anybody' },
  '/reports': { GET: 'member', POST: 'member' },
  '/reports/new': { GET: 'member', POST: 'member' },
  '/reset/:token': { GET: 'anybody', POST: 'anybody' },
  '/seasons': { GET: 'viewer' },
  '/seasons/champions': { GET: 'viewer' },
  '/seasons/:id': { GET: 'viewer' },
  '/seasons/:id/players/:player': { GET: 'viewer' },
  '/seasons/:id/standings.csv': { GET: 'viewer' },
  '/sign-in': { GET: 'anybody', POST: 'anybody' },
  '/sign-out': { GET: 'anybody', POST: 'anybody' },
  '/sign-up': { GET: 'anybody', POST: 'anybody' },
  '/tournaments/:id': { GET: 'viewer' },
  '/tournaments/:id/broadcast': { GET: 'viewer' },
  '/tournaments/:id/broadcast.json': { GET: 'viewer' },
  '/tournaments/:id/calendar.ics': { GET: 'viewer' },
  '/tournaments/:id/clock': { GET: 'viewer' },
  '/tournaments/:id/contributions.txt': { GET: 'viewer' },
  '/tournaments/:id/chips': { GET: 'anybody', POST: 'member' },
  '/tournaments/:id/entry': { GET: 'anybody', POST: 'member' },
  '/tournaments/:id/hand-log': { GET: 'viewer' },
  '/tournaments/:id/hands': { GET: 'member' },
  '/tournaments/:id/hands.phhs': { GET: 'member' },
  '/tournaments/:id/hands.txt': { GET: 'member' },
  '/tournaments/:id/hands/:number': { GET: 'viewer', POST: 'member' },
  '/tournaments/:id/summary.txt': { GET: 'member' },
  '/tournaments/:id/ending': { GET: 'viewer' },
  '/tournaments/:id/finale': { GET: 'viewer' },
  '/tournaments/:id/last-hand': { GET: 'viewer' },
  '/tournaments/:id/open-tables': { GET: 'viewer' },
  '/tournaments/:id/people': { GET: 'viewer' },
  '/tournaments/:id/picture.png': { GET: 'viewer' },
  '/tournaments/:id/play': { GET: 'member' },
  '/tournaments/:id/shuffle': { GET: 'viewer' },
  '/tournaments/:id/shuffle.jsonl': { GET: 'viewer' },
  '/tournaments/:id/standing': { GET: 'member' },
  '/tournaments/:id/tables/:number': { GET: 'viewer' },
  '/tournaments/:id/waiting-list': { GET: 'anybody', POST: 'member' },
  '/unsubscribe/:token': { GET: 'anybody', POST: 'anybody' },
  '/waiting': { GET: 'anybody' },
  '/wallet': { GET: 'member', POST: 'member' },
  '/welcome': { GET: 'anybody', POST: 'anybody' },
};

export interface Route {
  id: string;
  pattern: string;
  hasLoader: boolean;
  hasAction: boolean;
}

/** By id, from the manifest that the room serves. */
async function readRoutes(served: ServedRoom) {
  const [path] = must(/\/assets\/manifest-\w+\.js/.exec((await served.get('/sign-in')).text));
  const { text } = await served.get(path);
  return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)).routes;
}

/** A layout shares its pattern with its index page. */
export async function listRoutes(served: ServedRoom): Promise<Route[]> {
  const routes = await readRoutes(served);
  const partsOf = (route) => (route ? [...partsOf(routes[route.parentId]), route.path] : []);
  return Object.values<Route>(routes)
    .filter(({ id }) => id !== 'root')
    .map((route) => ({ ...route, pattern: `/${partsOf(route).filter(Boolean).join('/')}` }));
}

/** What the addresses' parameters stand for. */
export interface Things {
  event: string;
  member: string;
  structure: string;
  template?: string;
  season?: string;
  guest?: string;
  token?: string;
  /** Of a hand or a table. */
  number?: number | string;
}

export function pathOf(pattern: string, things: Things): string {
  const { event, member, structure, template = 'none', token = 'none', number = 1 } = things;
  const ids = { players: member, members: member, structures: structure, templates: template };
  return pattern
    .replace('seasons/:id', `seasons/${things.season ?? event}`)
    .replace(':player', member)
    .replace(/(\w+)\/:id/, (_, list) => `${list}/${{ ...ids, hands: number }[list] ?? event}`)
    .replace(':number', () => String(number))
    .replace(':token', () => token)
    .replace(':format', 'csv')
    .replace('*', 'nowhere');
}

/** Where a page that is already open asks for the same address's data. */
export function dataPathOf(path: string): string {
  return path === '/' ? '/_root.data' : path.replace(/\?|$/, '.data$&');
}
