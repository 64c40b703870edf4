import type { Journal } from '../../engine/tournament/journal';
import { isFinalTableDue } from '../../engine/tournament/results/field';
import { arePayoutsDue, hasEnded } from '../../engine/tournament/results/payouts';
import { entryAt } from '../../engine/tournament/tables/table';
import { isConnected, type Tournament } from '../../engine/tournament/tournament';
import { announceSeats, announceTournament } from '../../live/announce';
import type { Bus } from '../../live/bus';
import { CROWD } from '../../live/protocol';
import { PERSONAL_NOTICES, WAKE, type JobName } from '../../live/subjects';

export interface Named {
  tournamentId: string;
  tournamentName: string;
}

/** Who beyond the tables should hear of these changes. The result tells them, once it is stored. */
export function noticesFor(event: Named, t: Tournament, journal: Journal): (bus: Bus) => void {
  // Nobody at a real table is called to one on a screen. Their page shows where to sit.
  const moved = t.format.directed ? [...journal.seats].map(({ playerId }) => playerId) : [];
  const seated = (t.format.directed ? [] : journal.feed).flatMap(({ event }) => {
    if (event.type === 'stage-started') return peopleSeated(t);
    return event.type === 'late-entry' && !event.player.bot ? [event.player.playerId] : [];
  });
  const toAct = absentPlayersToAct(t, journal);
  const jobs = jobsToWake(t, journal);
  const lobbyChanged = journal.feed.length > 0 || journal.milestone;

  return (bus) => {
    tellPlayers(bus, seated, 'seated', event);
    announceSeats(bus, moved, event.tournamentId);
    tellPlayers(bus, toAct, 'your-turn', event);
    if (lobbyChanged) announceTournament(bus, event.tournamentId);
    for (const job of jobs) bus.publish(WAKE, { job });
  };
}

export function peopleSeated({ entries }: Tournament): string[] {
  return entries.flatMap(({ status, bot, playerId }) =>
    status === 'playing' && !bot ? playerId : [],
  );
}

export function tellPlayers(
  bus: Bus,
  playerIds: string[],
  type: 'seated' | 'your-turn',
  event: Named,
): void {
  if (playerIds.length === 0) return;
  const crowd = type === 'seated' && playerIds.length >= CROWD && { crowd: playerIds.length };
  bus.publish(PERSONAL_NOTICES, { playerIds, notice: { type, ...event, ...crowd } });
}

function absentPlayersToAct(t: Tournament, journal: Journal): string[] {
  const playerIds = [];
  for (const table of journal.steps) {
    const turn = table.openHand?.turn;
    const entry = turn && entryAt(table, turn.legal.seat);
    if (entry && !isConnected(t, entry)) playerIds.push(entry.playerId);
  }
  for (const entry of journal.seats) {
    if (entry.notes.deciding && !isConnected(t, entry)) playerIds.push(entry.playerId);
  }
  return playerIds;
}

function jobsToWake(t: Tournament, journal: Journal): JobName[] {
  const jobs: JobName[] = [];
  if (arePayoutsDue(t) || journal.debts.length > 0 || hasEnded(t)) jobs.push('compute-payouts');
  if (journal.milestone && isFinalTableDue(t)) jobs.push('consolidate-final-table');
  if (t.progress.sale && mayBotsWantChips(journal)) jobs.push('balance-tables');
  return jobs;
}

function mayBotsWantChips({ feed, seats }: Journal): boolean {
  if (feed.some(({ event }) => event.type === 'add-on-opened')) return true;
  return [...seats].some(({ bot, notes }) => bot && notes.deciding);
}
