import { transactBriefly } from '../club/command';
import { cancelIfShort } from '../club/tournaments/cancel';
import { seatField } from '../club/tournaments/start';
import { findDue, findLocked, markOverdue } from '../db/play/due';
import { announceTournament } from '../live/announce';
import { WAKE } from '../live/subjects';
import { forEachAlone } from './scheduler/failures';
import type { Hosts } from './host/hosts';
import type { Room } from './room';

type Adopter = Pick<Hosts, 'adopt'>;

/** Starts what is due or full, and cancels what is short. */
export async function startTournaments(room: Room, hosts: Adopter): Promise<void> {
  for (const id of await markOverdue(room.db.sql)) announceTournament(room.bus, id);
  const due = (await findDue(room.db.sql)).map(({ id }) => id);
  const locked = await findLocked(room.db.sql, due);
  const unlockedFirst = [...due.filter((id) => !locked.includes(id)), ...locked];
  await forEachAlone(unlockedFirst, 'Tournament', (id) => startOrCancel(room, hosts, id));
}

async function startOrCancel(room: Room, hosts: Adopter, id: string): Promise<void> {
  const { bus } = room;
  const result = await transactBriefly(room, async (work) => {
    const [due] = await findDue(work.tx, id);
    if (!due) return 'not-due';
    return (await seatField(work, room.dealer, due)) ? 'started' : 'short';
  });
  if (result === 'started') {
    room.log.info({ tournamentId: id }, 'Started a tournament');
    await hosts.adopt(id);
    announceTournament(bus, id);
    // A template's next sit-and-go opens as this one starts.
    bus.publish(WAKE, { job: 'schedule-recurring' });
  }
  if (result === 'short' && (await cancelIfShort(room, id)).ok) {
    room.log.info({ tournamentId: id }, 'Cancelled a tournament with too few players');
  }
}
