/** Every kind of line in the admins' log: the facts that are stored, and how they are told. */
import type { Club } from '../../db/settings/club';
import { formatCredits, type BulkMode } from '../../engine/credits';
import type { Role } from '../../engine/members/roles';
import { plural, tableInWords } from '../../engine/number-words';
import type { Points } from '../../engine/seasons/points';
import { listInWords } from '../../engine/list-in-words';
import type { FloorNote } from '../../engine/tournament/floor/commands';
import { noteText } from '../../engine/tournament/floor/notes';
import type { Cents } from '../../engine/units';
import { directorText, type DirectorFacts } from '../in-person/log';

/** As they are when the line is read. */
export interface Names {
  member: string;
  /** Those that the act kept with `logName`. */
  logged: string[];
}

interface Named {
  name: string;
}
interface Amount {
  cents: Cents;
  reason: string;
}

const ROLE_WORDS = { member: 'an ordinary member', director: 'a director', admin: 'an admin' };
const SIGN_UP_WORDS = { open: 'open to all', approval: 'by approval', invite: 'by invite link' };

const told = <Facts = object>(sentence: (facts: Facts & Names) => string) => sentence;
const gave = (tickets: number): string => `gave out ${plural(tickets, 'ticket')}`;

/** Each is a sentence without its subject. A stored `type` or fact is never renamed. */
const SENTENCES = {
  /** A line from 0.1.0, cut at its names. */
  sentence: told<{ parts: string[] }>(({ parts, logged }) =>
    parts.map((part, index) => part + (logged[index] ?? '')).join(''),
  ),
  event: told<{ note: FloorNote; unconfirmed?: true }>(
    ({ note, member, unconfirmed }) =>
      noteText(note, member) + (unconfirmed ? ' (sent, but not confirmed)' : ''),
  ),

  direct: told<DirectorFacts>(directorText),

  approve: told(({ member }) => `approved ${member}`),
  decline: told(({ member }) => `declined the sign-up of ${member}`),
  suspend: told(({ member }) => `suspended ${member}`),
  reinstate: told(({ member }) => `lifted the suspension of ${member}`),
  mute: told(({ member }) => `muted ${member}`),
  unmute: told(({ member }) => `unmuted ${member}`),
  'set-role': told<{ role: Role }>(({ member, role }) => `made ${member} ${ROLE_WORDS[role]}`),
  rename: told(({ logged }) => `renamed ${logged.join(' to ')}`),
  'remove-avatar': told(({ member }) => `removed the avatar of ${member}`),
  logo: told<{ removed: boolean }>(
    ({ removed }) => `${removed ? 'removed' : 'changed'} the club’s logo`,
  ),
  'reset-link': told(({ member }) => `made a password reset link for ${member}`),
  'admin-link': told(() => 'made a one-time admin link'),
  'become-admin': told(() => 'became an admin through a one-time link'),
  'invite-link': told<{ made: boolean }>(({ made }) =>
    made ? 'made a new invite link' : 'revoked the invite link',
  ),
  import: told<{ count: number; cents: Cents }>(
    ({ count, cents }) =>
      `imported ${count === 1 ? 'a member' : `${count} members`} with ${formatCredits(cents)} in credits`,
  ),
  'give-guest': told(
    ({ logged, member }) => `gave the results of the guest ${logged.join()} to ${member}`,
  ),
  'claim-link': told(({ logged }) => `made a new claim link for ${logged.join()}`),
  'drop-import': told(
    ({ logged }) => `removed ${logged.join()}, who was imported and never joined`,
  ),
  'revoke-token': told<Named>(({ name, member }) => `revoked the API token “${name}” of ${member}`),

  grant: told<Amount>(
    ({ member, cents, reason }) => `gave ${member} ${formatCredits(cents)} in credits: ${reason}`,
  ),
  removal: told<Amount>(
    ({ member, cents, reason }) =>
      `took ${formatCredits(cents)} in credits from ${member}: ${reason}`,
  ),
  'ticket-grant': told<Amount>(
    ({ member, cents, reason }) =>
      `gave ${member} a ticket worth ${formatCredits(cents)}: ${reason}`,
  ),
  'ticket-removal': told<Amount>(
    ({ member, cents, reason }) =>
      `took a ticket worth ${formatCredits(cents)} from ${member}: ${reason}`,
  ),
  'bulk-credits': told<Amount & { mode: BulkMode; count: number }>(
    ({ mode, count, cents, reason }) => {
      const [members, amount] = [plural(count, 'member'), formatCredits(cents)];
      const did = {
        give: `gave ${members} ${amount} in credits each`,
        'top-up': `topped ${members} up to ${amount} in credits`,
        set: `set the credits of ${members} to ${amount}`,
      };
      return `${did[mode]}: ${reason}`;
    },
  ),
  'top-up': told<{ approve: boolean; cents: Cents }>(
    ({ approve, cents, member }) =>
      `${approve ? 'approved' : 'declined'} a top-up of ${formatCredits(cents)} for ${member}`,
  ),

  'close-case': told<{ number: number }>(({ number }) => `closed case ${number}`),
  'disqualify-after-finish': told<{ reason: string }>(
    ({ member, reason }) => `disqualified ${member} after the finish: ${reason}`,
  ),
  'feature-table': told<{ table: number | null }>(({ table }) =>
    table === null
      ? 'left the broadcast’s table to the room'
      : `featured ${tableInWords(table)} in the broadcast`,
  ),

  structure: told<Named & { did: 'created' | 'edited' | 'archived' | 'restored' }>(
    ({ did, name }) => `${did} the blind structure ${name}`,
  ),
  template: told<Named & { change: 'create' | 'edit' | 'pause' | 'resume' | 'delete' }>(
    ({ change, name }) => `${change.replace(/e$/, '')}ed the template ${name}`,
  ),

  'create-season': told<Named>(({ name }) => `created the season ${name}`),
  'edit-season': told<Named & { subjects: string[] }>(
    ({ subjects, name }) => `changed the ${listInWords(subjects)} of ${name}`,
  ),
  'delete-season': told<Named>(({ name }) => `deleted the season ${name}`),
  'close-season': told<Named & { tickets: number }>(
    ({ name, tickets }) =>
      `closed the season ${name}${tickets > 0 ? `, and ${gave(tickets)}` : ''}`,
  ),
  'replace-final': told<Named & { tickets: number }>(
    ({ name, tickets }) => `named a new final for ${name}, and ${gave(tickets)}`,
  ),
  'choose-event': told<Named & { counts: boolean }>(
    ({ counts, name }) =>
      `${counts ? 'made the event count for' : 'left the event out of'} ${name}`,
  ),
  'set-multiplier': told<{ multiplier: number }>(
    ({ multiplier }) => `set the event’s points multiplier to ${multiplier}`,
  ),
  'import-results': told<Named & { nights: number; takenBack?: true }>(
    ({ name, nights, takenBack }) =>
      `${takenBack ? 'took back the imported' : 'imported the'} results of ${plural(nights, 'night')} in ${name}`,
  ),
  'chip-set': told(() => 'changed the club’s chip set'),
  'adjust-points': told<Named & { points: Points; reason: string }>(
    ({ member, name, points, reason }) =>
      `adjusted the points of ${member} in ${name} by ${points > 0 ? '+' : ''}${formatCredits(points)}: ${reason}`,
  ),

  identity: told<Pick<Club, 'name' | 'timeZone'>>(
    ({ name, timeZone }) => `named the club ${name}, in the time zone ${timeZone}`,
  ),
  look: told<Pick<Club, 'colour' | 'welcome' | 'houseNotes'>>(
    ({ colour }) => `saved the club’s welcome, its house notes and the colour ${colour}`,
  ),
  address: told<{ publicUrl: string }>(({ publicUrl }) => `set the club’s address to ${publicUrl}`),
  access: told<Pick<Club, 'signUp' | 'membersOnly'>>(
    ({ signUp, membersOnly }) =>
      `made sign-up ${SIGN_UP_WORDS[signUp]}, and the room ${membersOnly ? 'members-only' : 'public'}`,
  ),
  allowance: told<Pick<Club, 'startingCents' | 'refillPeriod' | 'refillToCents'>>(
    ({ startingCents, refillPeriod, refillToCents }) => {
      const refill = `a refill to ${formatCredits(refillToCents)} once a ${refillPeriod}`;
      return `set the starting credits to ${formatCredits(startingCents)}, with ${refillPeriod === 'never' ? 'no refill' : refill}`;
    },
  ),
  'director-cap': told<Pick<Club, 'directorCapCents'>>(({ directorCapCents: cap }) =>
    cap === null
      ? 'lifted the directors’ cap'
      : `capped each director at ${formatCredits(cap)} of house money in seven days`,
  ),
  'seat-figures': told<Pick<Club, 'seatFigures'>>(
    ({ seatFigures }) => `switched ${seatFigures ? 'on' : 'off'} the figures on players’ seats`,
  ),
  restore: told<{ madeAt: string }>(
    ({ madeAt }) => `restored a backup made at ${madeAt.slice(0, 10)} ${madeAt.slice(11, 16)} UTC`,
  ),
  'archive-hands': told<{ file: string; events: number }>(
    ({ file, events }) => `archived the hands of ${plural(events, 'event')} to ${file}`,
  ),
  'unarchive-hands': told<{ file: string; events: number }>(
    ({ file, events }) => `brought back the hands of ${plural(events, 'event')} from ${file}`,
  ),
  destination: told<Named & { did: 'added' | 'changed' | 'removed' }>(
    ({ did, name }) => `${did} “${name}”, a destination for the club’s messages`,
  ),
  'resume-messages': told(() => 'let the restored room send messages'),
  'download-copy': told(() => 'downloaded a copy of the room'),
};

type Sentences = typeof SENTENCES;
export type Act = {
  [Type in keyof Sentences]: { type: Type } & Omit<Parameters<Sentences[Type]>[0], keyof Names>;
}[keyof Sentences];

export function actText(act: Act, names: Names): string {
  return (SENTENCES[act.type] as (facts: Act & Names) => string)({ ...act, ...names });
}
