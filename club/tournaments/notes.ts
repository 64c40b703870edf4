/** Telling the feed and the log what has been done to an event. */
import { findMember, type Member } from '../../db/members/member';
import { appendFeed } from '../../db/tournaments/feed';
import type { Listing } from '../../db/tournaments/listing';
import { must } from '../../engine/invariant';
import type { FloorNote } from '../../engine/tournament/floor/commands';
import { floorItem, type Actor } from '../../engine/tournament/floor/notes';
import type { PlayerRef } from '../../engine/tournament/player';
import { floorCommands } from '../../live/subjects';
import type { Work } from '../command';
import type { StaffWork } from '../staff';

export function refOfMember({ id, name, bot }: Member): PlayerRef {
  return { playerId: id, name, bot };
}

/** Under the event's lock. In play the host numbers the feed, so it is sent the note after the commit. */
export async function noteInFeed(
  { tx, bus }: Work,
  event: Listing,
  by: Actor,
  note: FloorNote,
  player?: PlayerRef,
): Promise<void> {
  if (event.status === 'registering' || event.endedAt !== null) {
    await appendFeed(tx, event.id, floorItem(by, note, player));
  } else {
    await bus.request(floorCommands(event.id), { by, command: { type: 'note', note, player } });
  }
}

/** Into the log and the feed. `memberId` is the player to whom it was done. */
export async function recordNote(
  work: StaffWork,
  event: Listing,
  note: FloorNote,
  memberId?: string,
): Promise<{ ok: true }> {
  const player = memberId ? refOfMember(must(await findMember(work.tx, memberId))) : undefined;
  await work.log({ type: 'event', note }, { tournamentId: event.id, memberId });
  await noteInFeed(work, event, refOfMember(work.staff), note, player);
  return { ok: true };
}
