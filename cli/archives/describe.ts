/** What `archive` and `unarchive` print. */
import { plural } from '../../app/ui/format/numbers';
import { sumOf } from '../../engine/prizes/apportion';
import { printable } from '../printable';
import type { Archiving } from './archive';
import type { ArchivedEvent } from './file';
import type { Unarchiving } from './unarchive';

type Listed = Omit<ArchivedEvent, 'sha256'>;

const WHY_HELD_BACK: Record<Archiving['heldBack'][number]['reason'], string> = {
  'not-counted': 'a running room has yet to count its hands for the players’ figures',
  'not-tallied': 'a running room has yet to count its hands for the fair-play signals',
  'shuffle-not-revealed': 'a running room has yet to reveal its shuffle',
  changed: 'another run was archiving or restoring it',
};

export function eventJson({ id, name, endedAt, hands }: Listed): object {
  return { id, name, ended_at: endedAt, hands };
}

export function countHands(events: Listed[]): number {
  return sumOf(events.map(({ hands }) => hands));
}

export function handsInWords(events: Listed[]): string {
  return `${plural(countHands(events), 'hand')} of ${plural(events.length, 'event')}`;
}

export function eventLine({ id, name, endedAt, hands }: Listed): string {
  const day = endedAt.toISOString().slice(0, 10);
  return `  ${id}  ${day}  ${printable(name)}, ${plural(hands, 'hand')}`;
}

export function archivingJson({ archived, heldBack }: Archiving): object {
  return {
    hands: countHands(archived),
    kept: sumOf(archived.map(({ kept }) => kept)),
    events: archived.map((event) => ({ ...eventJson(event), kept: event.kept })),
    held_back: heldBack.map((event) => ({
      ...eventJson(event),
      reason: event.reason.replaceAll('-', '_'),
    })),
  };
}

export function archivingLines(done: Archiving, path: string, dryRun: boolean): string[] {
  const { archived, heldBack } = done;
  const kept = sumOf(archived.map((event) => event.kept));
  const lines =
    archived.length === 0
      ? ['No event that ended before that day has hands to archive now.']
      : dryRun
        ? [`Would archive ${handsInWords(archived)} to ${path}:`, ...archived.map(eventLine)]
        : [`Archived ${handsInWords(archived)} to ${path}.`];
  if (kept > 0) {
    const hands = plural(kept, 'starred or cited hand stays', 'starred or cited hands stay');
    lines.push(`${hands} in the room as well.`);
  }
  if (heldBack.length > 0) lines.push('Left in the room:');
  return [
    ...lines,
    ...heldBack.map((event) => `${eventLine(event)}: ${WHY_HELD_BACK[event.reason]}`),
  ];
}

export function unarchivingJson({ restored, alreadyHere, refused }: Unarchiving): object {
  return {
    hands: countHands(restored),
    events: restored.map(eventJson),
    already_here: alreadyHere.map(eventJson),
    refused: refused.map((event) => ({
      ...eventJson(event),
      reason: event.file === null ? 'no_such_event' : 'other_file',
      file: event.file,
    })),
  };
}

export function unarchivingLines(done: Unarchiving, dryRun: boolean): string[] {
  const { restored, alreadyHere, refused } = done;
  const lines =
    restored.length === 0
      ? ['There is nothing to bring back.']
      : dryRun
        ? [`Would bring back ${handsInWords(restored)}:`, ...restored.map(eventLine)]
        : [`Brought back ${handsInWords(restored)}.`];
  if (alreadyHere.length > 0) lines.push(`The room already has ${handsInWords(alreadyHere)}.`);
  if (refused.length > 0) lines.push('Refused:');
  const why = (file: string | null): string =>
    file === null
      ? 'this room has no such event'
      : `these are not the hands that left this room, which are in ${printable(file)}`;
  return [...lines, ...refused.map((event) => `${eventLine(event)}: ${why(event.file)}`)];
}
