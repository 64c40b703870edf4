import { recordAdminAct } from '../log/acts';
import { lockMembers } from '../members/manage';
import { refuse, type Outcome } from '../outcome';
import type { Database, Sql } from '../pool';
import type { Listing } from '../tournaments/listing';
import { lockTournament } from '../tournaments/lock';
import { COUNTS } from './counting';
import { awardTickets, checkFinal, type FinalRefusal } from './final';
import { ranked, type SeasonStanding } from './leaderboard';
import {
  changeOpenSeason,
  findSeason,
  lockSeasons,
  type Season,
  type SeasonRefusal,
} from './season';

export type CloseSeasonRefusal = 'event-in-play' | FinalRefusal;

/** What closing the season now would do. */
export interface Closing {
  /** All who tie for the last ticket win one, so there may be more of them than places. */
  winners: SeasonStanding[];
  /** Null if there are no tickets to give, or it cannot take them. */
  final: Listing | null;
  /** Events that would have counted, and have not started. */
  unplayed: number;
  obstacle: CloseSeasonRefusal | null;
}

/** Whose wallets and which event to tell. */
export interface Awarded {
  winnerIds: string[];
  finalId: string | null;
}

interface Act {
  adminId: string;
  seasonId: string;
}

export async function planClosing(sql: Sql, season: Season): Promise<Closing> {
  const winners = await sql<SeasonStanding[]>`
    select * from ${ranked(sql, season)} r where qualified order by r.row`;
  const unfinished = await sql<{ status: string }[]>`
    select t.status from private.seasons s, tournaments t
    where s.id = ${season.id} and t.status <> 'completed' and ${sql.unsafe(COUNTS)}`;
  const unplayed = unfinished.filter(({ status }) => status === 'registering').length;

  const winnerIds = winners.map((winner) => winner.playerId);
  const checked = winners.length > 0 ? await checkFinal(sql, season, winnerIds) : null;
  const ofFinal = checked?.ok === false ? checked.refusal : null;
  return {
    winners: [...winners],
    final: checked?.ok ? checked.final : null,
    unplayed,
    obstacle: unfinished.length > unplayed ? 'event-in-play' : ofFinal,
  };
}

/** Archives the standings and gives out the tickets, all or nothing. */
export function closeSeason(
  db: Database,
  { adminId, seasonId }: Act,
): Promise<Outcome<SeasonRefusal | CloseSeasonRefusal, Awarded>> {
  return changeOpenSeason<Outcome<CloseSeasonRefusal, Awarded>>(
    db,
    seasonId,
    async (tx, season) => {
      await lockMembers(tx);
      if (season.finalId) await lockTournament(tx, season.finalId);
      const { winners, final, obstacle } = await planClosing(tx, season);
      if (obstacle) return refuse(obstacle);

      await tx`
      update private.season_standings g set place = r.place, qualified = r.qualified
      from ${ranked(tx, season)} r where g.season_id = ${seasonId} and g.user_id = r.player_id`;
      // What is left is of members who had closed their accounts.
      await tx`delete from private.season_standings where season_id = ${seasonId} and place is null`;
      await tx`update private.seasons set closed_at = now() where id = ${seasonId}`;

      const winnerIds = winners.map((winner) => winner.playerId);
      if (final) await awardTickets(tx, season, final, winnerIds);
      const text = `closed the season ${season.name}${final ? `, and ${gave(winnerIds)}` : ''}`;
      await recordAdminAct(tx, { adminId, text, tournamentId: final?.id });
      return { ok: true, winnerIds, finalId: final?.id ?? null };
    },
  );
}

/** After a closed season's final is cancelled, the same winners get tickets to another event. */
export function replaceFinal(
  db: Database,
  { adminId, seasonId }: Act,
  finalId: string,
): Promise<Outcome<'no-such-season' | 'final-stands' | FinalRefusal, Awarded>> {
  return db.transaction(async (tx) => {
    await lockSeasons(tx);
    const season = await findSeason(tx, seasonId);
    if (!season) return refuse('no-such-season');
    if (!needsAnotherFinal(season)) return refuse('final-stands');
    await lockMembers(tx);
    await lockTournament(tx, finalId);

    const winners = await tx<{ id: string }[]>`
      select p.id from private.season_standings g join profiles p on p.id = g.user_id
      where g.season_id = ${seasonId} and g.qualified and p.status <> 'deleted'`;
    const winnerIds = winners.map(({ id }) => id);
    const checked = await checkFinal(tx, { id: seasonId, finalId }, winnerIds);
    if (!checked.ok) return checked;

    await tx`update private.seasons set final_id = ${finalId} where id = ${seasonId}`;
    await awardTickets(tx, season, checked.final, winnerIds);
    const text = `named a new final for ${season.name}, and ${gave(winnerIds)}`;
    await recordAdminAct(tx, { adminId, text, tournamentId: finalId });
    return { ok: true, winnerIds, finalId };
  });
}

export function needsAnotherFinal(season: Season): boolean {
  return season.status === 'closed' && season.final?.status === 'cancelled';
}

function gave({ length }: string[]): string {
  return `gave out ${length} ${length === 1 ? 'ticket' : 'tickets'}`;
}
