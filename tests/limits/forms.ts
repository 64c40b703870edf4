import { randomUUID } from 'node:crypto';
import type { Things } from '../secrecy/routes';

export type Fields = Record<string, string>;

/** Forms as the pages send them, for each address that takes one. The fuzzer spoils these. */
export function goodForms({
  member,
  structure,
  event,
  guest = '',
}: Things): Record<string, Fields[]> {
  const login = { email: 'ann@example.com', password: 'pocket rockets' };
  const newcomer = { name: 'Bob', email: 'bob@example.com', password: 'pocket rockets' };
  const level = { kind: 'level', small: '25', big: '50', ante: '5', duration: '10' };
  const levels = {
    ...{ name: 'Deep', anteKind: 'each' },
    ...Object.fromEntries(Object.entries(level).map(([name, text]) => [`rows.0.${name}`, text])),
  };
  const terms = {
    ...{ name: 'Friday', type: 'MTT', structureId: structure, startingStack: '5000' },
    ...{ buyInCents: '10', feeCents: '1', guaranteeCents: '100', seatsPerTable: '6' },
    ...{ minPlayers: '2', maxPlayers: '50', lateRegMinutes: '30', maxReEntries: '1' },
    ...{ actionSeconds: '20', timeBankSeconds: '30', disconnectSeconds: '30' },
    ...{ prizes: 'percentages', percentages: '70, 30', locked: 'on', password: 'open' },
    ...{ guestsOnly: 'on', 'guestIds[]': member, checkableShuffle: 'on' },
  };
  const brief = { name: 'Brief', structureId: structure, buyInCents: '1' };
  const startsAt = `${new Date().getFullYear() + 2}-01-15T20:00`;
  const repeats = { cadence: 'weekly', 'weekdays[]': '5', time: '20:00', leadDays: '7' };
  const template = { ...brief, ...repeats, from: startsAt.slice(0, 10) };
  const soon = new Date(Date.now() + 1_800_000).toISOString().slice(0, 16);
  const contribution = 'c0'.repeat(32);
  const amount = { amount: '5', reason: 'A gift', key: randomUUID() };
  const season = {
    ...{ name: 'Winter', firstDay: '2020-01-01', lastDay: '2999-12-31', MTT: 'on' },
    ...{ minEntries: '2', formula: 'linear', bestOf: '5', knockoutPoints: '0.50' },
    ...{ ticketPlaces: '3', finalId: '', pointsTable: '10, 7, 5', attendancePoints: '1' },
  };

  return {
    '/account': [
      { intent: 'name', name: 'Anne' },
      { intent: 'password', ...login, newPassword: 'short' },
      { intent: 'email', ...login, newEmail: 'no address' },
    ],
    '/account/avatar': [
      { intent: 'face', face: 'peeps-3' },
      { intent: 'upload', picture: '' },
    ],
    '/account/notifications': [{ intent: 'choose', 'ways[]': 'push', 'push[]': 'won' }],
    // Its keys are no good, and the destination below takes no post, so nothing is ever called.
    '/account/push': [
      { intent: 'on', endpoint: 'https://push.invalid/a', p256dh: 'BAAA', auth: 'AAAA' },
      { intent: 'off' },
    ],
    '/account/tokens': [
      { intent: 'make', name: 'A bot', play: 'on' },
      { intent: 'revoke', id: member },
    ],
    '/admin/books': [{}],
    '/admin/cases/:number': [
      { intent: 'note', text: 'Asked them both' },
      { intent: 'close', outcome: 'no-breach', reply: 'Thank you' },
    ],
    '/admin/cases/pair': [
      { intent: 'evidence', kind: 'dumping', playerId: member, otherId: event },
    ],
    '/admin/club': [
      { intent: 'identity', name: 'The club', timeZone: 'UTC' },
      { intent: 'look', colour: '#12805c', welcome: 'Hello', houseNotes: 'No slow rolls.' },
      { intent: 'address', publicUrl: 'https://poker.example.com' },
      { intent: 'access', signUp: 'open' },
      { intent: 'logo', picture: '' },
      { intent: 'seat-figures', seatFigures: 'on' },
    ],
    '/admin/credits': [
      { intent: 'allowance', startingCents: '1000', refillPeriod: 'day', refillToCents: '2000' },
      { intent: 'director-cap', directorCapCents: '500' },
      { intent: 'approve', id: member },
    ],
    '/admin/hands/:id': [{ intent: 'open' }],
    '/admin/members': [{ intent: 'make' }],
    '/admin/members/:id': [
      ...['grant', 'removal', 'ticket-grant'].map((intent) => ({
        intent,
        ...amount,
        key: randomUUID(),
      })),
      { intent: 'ticket-removal', ticketId: member, reason: 'A slip' },
      { intent: 'rename', name: 'Cyd' },
      { intent: 'set-role', role: 'director' },
    ],
    '/admin/members/credits': [{ who: 'all', mode: 'give', amount: '5', reason: 'A new season' }],
    '/admin/members/guests': [
      { intent: 'give', guestId: guest, memberId: member },
      { intent: 'rename', guestId: guest, name: 'Dot' },
    ],
    '/admin/members/tokens': [{ intent: 'revoke', id: member }],
    '/admin/members/import': [
      { intent: 'import', text: 'Name,Balance\nDee,5', file: '' },
      { intent: 'renew', id: member },
    ],
    '/admin/messages': [
      {
        intent: 'add',
        service: 'telegram',
        name: 'A',
        address: 'https://a.invalid/bot1:a',
        chatId: '-1',
      },
      { intent: 'choose', id: member, 'kinds[]': 'results' },
      { intent: 'test', id: member },
    ],
    '/admin/seasons/:id': [
      { intent: 'adjust', ...amount, direction: 'add', playerId: member },
      { intent: 'leave-out', tournamentId: event },
      { intent: 'take-back', importId: event },
      { intent: 'multiply', tournamentId: event, multiplier: '1.5' },
      { intent: 'replace-final', finalId: event },
    ],
    '/admin/seasons/:id/edit': [season],
    '/admin/seasons/:id/import': [
      { text: 'Date,Player,Place\n2021-01-08,Ann,1', file: '', preview: 'on' },
    ],
    '/admin/seasons/new': [season],
    '/admin/structures': [{ intent: 'restore', id: structure }],
    '/admin/structures/:id': [levels],
    '/admin/structures/chips': [{ 'value.0': '25', 'colour.0': 'green', 'count.0': '300' }],
    '/admin/structures/generate': [
      {
        entries: '20',
        startingStack: '10000',
        hours: '3',
        antes: 'each',
        breaks: 'on',
        rebuys: '2',
      },
    ],
    '/admin/structures/import': [{ text: 'Small,Big,Minutes\n5,10,9', tab: '', file: '' }],
    '/admin/structures/new': [levels],
    '/admin/templates': [{ intent: 'pause', id: member }],
    '/admin/templates/:id': [template],
    '/admin/templates/new': [template, { ...brief, type: 'SNG', maxPlayers: '6' }],
    '/admin/tournaments/:id/broadcast': [{ table: '1' }],
    '/admin/tournaments/:id/direct': [
      { key: 'a key', seen: '0', act: '{"action":"enter_guest","name":"Eve"}' },
    ],
    '/admin/tournaments/:id/disqualify': [
      { memberId: member, shown: 'a digest', reason: 'Dumping' },
    ],
    '/admin/tournaments/:id/edit': [{ ...brief, buyInCents: '10', startsAt }],
    '/admin/tournaments/:id/act': [
      ...['register', 'unregister', 'disqualify'].map((intent) => ({ intent, memberId: member })),
      ...['delay', 'extend'].map((intent) => ({ intent, minutes: '5' })),
      { intent: 'move', startsAt },
      { intent: 'set-level', level: '2', minutes: '5' },
      { intent: 'raise-guarantee', guarantee: '500' },
      { intent: 'announce', text: 'Pizza' },
      { intent: 'add-bots', level: 'easy', style: 'mixed', count: '1' },
      { intent: 'cancel', how: 'neither' },
    ],
    '/admin/tournaments/new': [
      { ...terms, startsAt },
      { ...brief, startsAt, prizes: 'share-paid', sharePaid: '20' },
      {
        ...brief,
        startsAt,
        rebuyMinutes: '30',
        maxRebuys: '2',
        rebuyCents: '5',
        rebuyChips: '900',
      },
      { ...brief, type: 'SATELLITE', targetId: event, guaranteedSeats: '1', startsAt: soon },
    ],
    '/email-link': [{ accessToken: 'a.b.c' }],
    '/email-sign-in': [{ intent: 'code', email: login.email, code: '123456' }],
    '/calendar': [{ intent: 'renew' }],
    '/forgot-password': [{ email: login.email }],
    '/join/:token': [newcomer],
    '/new-password': [{ accessToken: 'a.b.c', password: login.password }],
    '/reports': [{ intent: 'acknowledge', id: '1' }],
    '/reports/new': [
      { 'playerIds[]': member, reason: 'abuse', text: 'Rude' },
      { event, number: '1', reason: 'collusion', text: 'Checked it down' },
    ],
    '/reset/:token': [{ password: 'short' }],
    '/sign-in': [{ ...login, name: 'Ann' }],
    '/sign-up': [newcomer],
    '/tournaments/:id/chips': [{ kind: 'rebuy', number: '1' }],
    '/tournaments/:id/entry': [
      { intent: 'register', payWith: 'credits', password: 'open', contribution },
      { intent: 'contribute', contribution },
    ],
    '/tournaments/:id/waiting-list': [
      { intent: 'join', priceCents: '1000', password: 'open', contribution },
      { intent: 'leave' },
    ],
    '/players/:id/card': [{ text: 'Calls too much', label: 'red' }],
    '/practice': [{ level: 'easy', style: 'mixed', game: 'holdem' }],
    '/tournaments/:id/hands/:number': [{ intent: 'star' }],
    '/wallet': [{ intent: 'top-up', amount: '50' }, { intent: 'refill' }],
    '/welcome': [{ name: 'Cyd', password: login.password }],
  };
}

/** These actions read no form. */
export const FORMLESS = ['/*', '/admin/backups/copy', '/sign-out', '/unsubscribe/:token'];

/** Every name that some page reads from its query. */
export const QUERY_NAMES = [
  ...['q', 'search', 'cursor', 'page', 'tab', 'type', 'status', 'buy-in', 'group', 'member'],
  ...['event', 'number', 'notIn', 'copy', 'target', 'next', 'link', 'saved', 'public', 'enter'],
  ...['index', '_routes', 'after', 'name', 'sent', 'code', 'error', 'error_code', 'player'],
];
