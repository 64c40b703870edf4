import { transactBriefly } from '../club/command';
import { cancelIfShort } from '../club/tournaments/cancel';
import { writeStart } from '../db/play/commit';
import { countFeed, findDue, findLocked, markOverdue } from '../db/play/due';
import { findEntrants, readSeasonPlaces } from '../db/play/entrants';
import { runWrites } from '../db/play/rows';
import type { Sql } from '../db/pool';
import { fixContributions } from '../db/shuffle/contributions';
import { readRules } from '../db/tournaments/terms';
import { startTournament } from '../engine/tournament/start';
import { takeJournal } from '../engine/tournament/tournament';
import { announceTournament } from '../live/announce';
import { WAKE } from '../live/subjects';
import { forEachAlone } from './failures';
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
  const result = await transactBriefly(room, ({ tx }) => seatField(room, tx, id));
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

/** Only writes the opening rows. Whichever worker adopts the event then deals from them. */
async function seatField(
  { dealer, sealer }: Room,
  tx: Sql,
  tournamentId: string,
): Promise<'started' | 'short' | 'not-due'> {
  const [due] = await findDue(tx, tournamentId);
  if (!due) return 'not-due';
  const entrants = await findEntrants(tx, [tournamentId]);
  const rules = await readRules(tx, tournamentId);
  // A flight that is short is cancelled by itself, and the event goes on.
  if (entrants.length < due.minPlayers && rules.format.kind !== 'flights') return 'short';

  await fixContributions(tx, tournamentId);
  const places = rules.seedSeasonId ? await readSeasonPlaces(tx, rules.seedSeasonId) : null;
  const field = entrants.map((entrant) => ({
    ...entrant,
    seasonPlace: places?.get(entrant.playerId),
  }));
  const t = startTournament(rules, field, dealer, Date.now(), await countFeed(tx, tournamentId));
  const journal = takeJournal(t);
  await runWrites(tx, writeStart({ tournamentId, t, journal, sealer }));
  return 'started';
}
