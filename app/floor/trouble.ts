import type { Listing } from '../../db/tournaments/listing';
import { isInPerson } from '../../engine/event/format';
import { HOUR_MS } from '../../engine/units';
import { isInPlay } from '../tournaments/listing-words';
import { plural } from '../ui/format/numbers';
import type { InPlay } from './in-play.server';

const FORGOTTEN_MS = 12 * HOUR_MS;

/** Why an event needs somebody from the staff, as a sentence, or null if it does not. */
export function troubleOf(event: Listing, play: InPlay | null): string | null {
  if (event.overdue) {
    return 'It fell due while the room was off, and waits for you to start, move or cancel it.';
  }
  if (
    isInPerson(event) &&
    event.status === 'registering' &&
    Date.now() - (event.startsAt ?? Infinity) > FORGOTTEN_MS
  ) {
    return 'Its start is long past, and its seats were never drawn. Move it or cancel it.';
  }
  if (!isInPlay(event)) return null;
  if (!play && isInPerson(event))
    return 'No worker is answering for it. Its clock catches up when one does.';
  if (!play) return 'No dealer is answering for it. Its clocks stand still until one does.';
  if (play.summary.pause === 'error') {
    return 'An error paused it, and nothing is lost. Resume to try again, or cancel it.';
  }
  if (play.summary.pause === 'downtime') {
    return 'It is paused after downtime, until most players are back or you resume it.';
  }
  const stuck = play.tables.filter((table) => table.stuck).length;
  return stuck > 0 ? `${plural(stuck, 'table seems', 'tables seem')} stuck.` : null;
}
