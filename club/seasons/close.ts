import { lockRoom } from '../../db/fingerprint';
import { findMember } from '../../db/members/member';
import { enqueue } from '../../db/messages/queue';
import type { Sql } from '../../db/pool';
import { archiveSeason, countGuests, listQualified, listUnfinished } from '../../db/seasons/close';
import { setFinal } from '../../db/seasons/final';
import type { SeasonStanding } from '../../db/seasons/leaderboard';
import { findSeason, lockSeasons, type Season } from '../../db/seasons/season';
import type { Listing } from '../../db/tournaments/listing';
import { refuse, type Outcome } from '../../engine/outcome';
import { lockEvent, type ClubServices } from '../command';
import { digest } from '../revision';
import { asAdmin } from '../staff';
import { awardTickets, checkFinal, type FinalRefusal } from './final';
import { changeOpenSeason, type ActOnSeason, type SeasonRefusal } from './save';

export type CloseSeasonRefusal = 'event-in-play' | 'winners-changed' | FinalRefusal;

/** What closing the season now would do. */
export interface Closing {
  /** All who tie for the last ticket win one, so there may be more of them than places. */
  winners: SeasonStanding[];
  /** Null if there are no tickets to give, or it cannot take them. */
  final: Listing | null;
  /** Events that would have counted, and have not started. */
  unplayed: number;
  /** In the whole leaderboard. */
  guests: number;
  obstacle: CloseSeasonRefusal | null;
  /** For the confirmation to send back. */
  shown: string;
}

export async function planClosing(sql: Sql, season: Season): Promise<Closing> {
  const winners = [...(await listQualified(sql, season))];
  const unfinished = await listUnfinished(sql, season.id);
  const unplayed = unfinished.filter((status) => status === 'registering').length;
  const winnerIds = winners.map((winner) => winner.playerId);
  const checked = winners.length > 0 ? await checkFinal(sql, season, winnerIds) : null;
  const ofFinal = checked?.ok === false ? checked.refusal : null;
  return {
    winners,
    final: checked?.ok ? checked.final : null,
    unplayed,
    guests: await countGuests(sql, season.id),
    obstacle: unfinished.length > unplayed ? 'event-in-play' : ofFinal,
    shown: digest([winnerIds, season.finalId]),
  };
}

/** Archives the standings and gives out the tickets, all or nothing. `shown` is from `planClosing`. */
export function closeSeason(
  services: ClubServices,
  by: ActOnSeason,
  shown?: string,
): Promise<Outcome<SeasonRefusal | CloseSeasonRefusal, { winnerIds: string[] }>> {
  type Closed = Outcome<CloseSeasonRefusal, { winnerIds: string[] }>;
  return changeOpenSeason<Closed>(services, by, async (work, season) => {
    await lockRoom(work.tx);
    if (season.finalId) await lockEvent(work, season.finalId);
    const { winners, final, ...plan } = await planClosing(work.tx, season);
    if (plan.obstacle) return refuse(plan.obstacle);
    if (shown && shown !== plan.shown) return refuse('winners-changed');
    await archiveSeason(work.tx, season);
    await enqueue(work.tx, { kind: 'standings', facts: { seasonId: season.id } });
    const winnerIds = winners.map((winner) => winner.playerId);
    if (final) await awardTickets(work, season, final, winnerIds);
    const facts = { name: season.name, tickets: winners.length };
    await work.log({ type: 'close-season', ...facts }, { tournamentId: final?.id });
    return { ok: true, winnerIds };
  });
}

/** After a closed season's final is cancelled, the same winners get tickets to another event. */
export function replaceFinal(
  services: ClubServices,
  { adminId, seasonId }: ActOnSeason,
  finalId: string,
): Promise<Outcome<'no-such-season' | 'final-stands' | FinalRefusal, { winnerIds: string[] }>> {
  return asAdmin(services, adminId, async (work) => {
    const { tx } = work;
    await lockSeasons(tx);
    const season = await findSeason(tx, seasonId);
    if (!season) return refuse('no-such-season');
    if (!needsAnotherFinal(season)) return refuse('final-stands');
    await lockRoom(tx);
    await lockEvent(work, finalId);
    const winnerIds = [];
    for (const { playerId } of await listQualified(tx, season)) {
      if ((await findMember(tx, playerId))?.status !== 'deleted') winnerIds.push(playerId);
    }
    const checked = await checkFinal(tx, { id: seasonId, finalId }, winnerIds);
    if (!checked.ok) return checked;
    await setFinal(tx, seasonId, finalId);
    await awardTickets(work, season, checked.final, winnerIds);
    const facts = { name: season.name, tickets: winnerIds.length };
    await work.log({ type: 'replace-final', ...facts }, { tournamentId: finalId });
    return { ok: true, winnerIds };
  });
}

export function needsAnotherFinal(season: Season): boolean {
  return season.status === 'closed' && season.final?.status === 'cancelled';
}
