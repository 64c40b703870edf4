import { MAX_LISTED } from '../../club/messages/webhook-events';
import type { Message } from '../../db/messages/deliveries';
import { listPlayersOf, type NamedPlayer } from '../../db/messages/subjects';
import type { Sql } from '../../db/pool';
import { readLeaderboard, type SeasonStanding } from '../../db/seasons/leaderboard';
import { findSeason, type Season } from '../../db/seasons/season';
import { findListing, type Listing } from '../../db/tournaments/listing';
import type { MessageKind } from '../../engine/messages/kinds';

/** What a message is about, as it stands when the message is sent. */
export interface Subject extends Message {
  event: Listing | null;
  /** The first of `playerCount`. */
  players: NamedPlayer[];
  playerCount: number;
  season: Season | null;
  standings: SeasonStanding[];
}

const WITH_PLAYERS: MessageKind[] = ['starts-soon', 'final-table', 'results'];

export async function loadSubject(sql: Sql, message: Message): Promise<Subject> {
  const { id, kind, tournamentId, facts } = message;
  const listed = WITH_PLAYERS.includes(kind) ? await listPlayersOf(sql, id, MAX_LISTED) : null;
  const season = facts.seasonId ? await findSeason(sql, facts.seasonId) : null;
  const table =
    season && kind === 'standings'
      ? await readLeaderboard(sql, season, { limit: MAX_LISTED })
      : null;
  return {
    ...message,
    event: tournamentId ? await findListing(sql, tournamentId) : null,
    players: listed?.players ?? [],
    playerCount: listed?.total ?? 0,
    season,
    standings: table?.rows ?? [],
  };
}
