import { wallClockOf } from '../../club-time';
import { formatCredits } from '../../credits';
import { listInWords } from '../../list-in-words';
import { MINUTE_MS, SECOND_MS } from '../../units';
import type { FeedEvent } from '../feed';
import { refOf, type PlayerRef } from '../player';
import type { FloorNote } from './commands';

/** Who did it: a member of the staff, whoever runs the server, or one of the room's own jobs. */
export type Actor = PlayerRef | 'The operator' | 'The room';

/** The feed's item for an act. Its `by` and `text` are made from the facts beside them. */
export function floorItem(actor: Actor, note: FloorNote, player?: PlayerRef): FeedEvent {
  const who = typeof actor === 'string' ? { by: actor } : { by: actor.name, staff: refOf(actor) };
  if (note.type === 'announce') return { type: 'announcement', ...who, text: note.text };
  const text = noteText(note, player?.name);
  return { type: 'admin-act', ...who, text, note, ...(player && { player: refOf(player) }) };
}

/** The same item with the names that its people have now, by their ids. */
export function withNames(event: FeedEvent, names: Partial<Record<string, string>>): FeedEvent {
  const named = JSON.parse(JSON.stringify(event), (_key, value: Partial<PlayerRef> | null) =>
    value?.playerId && value.name ? { ...value, name: names[value.playerId] ?? value.name } : value,
  ) as FeedEvent;
  if ('staff' in named && named.staff) named.by = named.staff.name;
  if ('note' in named && named.note) named.text = noteText(named.note, named.player?.name);
  return named;
}

/** A sentence without its subject: "paused play". `player` is the one to whom it was done. */
export function noteText(note: FloorNote, player = ''): string {
  switch (note.type) {
    case 'create':
      return 'created the event';
    case 'edit':
      return note.subjects.length > 0
        ? `changed the ${listInWords(note.subjects)}`
        : 'saved the event unchanged';
    case 'start':
      return 'started the event';
    case 'move-start': {
      const time = wallClockOf(note.at, note.timeZone).replace('T', ' ');
      return `moved the start to ${time} (${note.timeZone})`;
    }
    case 'set-next-start': {
      const time = wallClockOf(note.at, note.timeZone).replace('T', ' ');
      return `set the next start to ${time} (${note.timeZone})`;
    }
    case 'register':
    case 're-enter':
    case 'unregister':
      return `${note.type}ed ${player}`;
    case 'mute':
    case 'unmute':
      return `${note.type}d ${player}`;
    case 'disqualify':
      return `disqualified ${player}`;
    case 'add-bots':
      return `added ${note.count} house bot${note.count > 1 ? 's' : ''}`;
    case 'pause':
    case 'resume':
      return `${note.type}d play`;
    case 'set-level':
      return `set level ${note.level}${note.remainingMs === undefined ? '' : `, with ${clock(note.remainingMs)} left`}`;
    case 'set-break':
      return note.remainingMs > 0
        ? `set the break to ${clock(note.remainingMs)}`
        : 'ended the break';
    case 'extend-late-registration':
      return `extended late registration by ${Math.round(note.byMs / MINUTE_MS)} min`;
    case 'raise-guarantee':
      return `raised the guarantee to ${formatCredits(note.toCents)}`;
    case 'announce':
      return `announced “${note.text}”`;
    case 'cancel':
      return `cancelled the event and ${note.refund ? 'refunded everybody' : 'paid out the pool'}`;
    case 'lose-target':
      return `cancelled this satellite’s target, ${note.from}${note.to === null ? '' : `. Its seats are now in ${note.to}`}`;
    case 'open-cards':
      return `looked at the folded cards of hand ${note.hand}`;
    case 'void-hands':
      return 'voided the hands in play, whose cards could no longer be read';
    case 'replace-secret':
      return 'replaced the shuffle’s secret, which was lost. Add your randomness again before the start';
  }
}

function clock(ms: number): string {
  const seconds = Math.round(ms / SECOND_MS);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
