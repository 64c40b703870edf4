import type { Member } from '../../../db/members/member';
import { listResults, readCareer, type Career, type Result } from '../../../db/members/results';
import { readNote } from '../../../db/notes/notes';
import { findPersona } from '../../../db/practice/games';
import { countPlayers, listSeasonPlaces } from '../../../db/seasons/leaderboard';
import { USUAL_PERSONA, type Persona } from '../../../engine/bots/persona';
import type { Game } from '../../../engine/event/kinds';
import type { Note } from '../../../engine/notes/note';
import type { Points } from '../../../engine/seasons/points';
import type { PublicFigures } from '../../../engine/stats/tally';
import type { RequestContext } from '../../http/context';
import { loadPublicFigures } from '../../stats/load-figures.server';

const LATEST_RESULTS = 3;

export interface CardFacts {
  /** Null if the club has switched them off. */
  figures: PublicFigures | null;
  /** Null for a member. */
  persona: Persona | null;
  /** In a season that is under way, or else the last that they played in. */
  rank: { season: string; place: number; tied: boolean; of: number; points: Points } | null;
  career: Career;
  results: Result[];
  /** The viewer's own. Null for a visitor. */
  note: Note | null;
}

export async function loadCard(
  context: RequestContext,
  viewerId: string | null,
  { id, bot }: Member,
  { game, event }: { game: Game; event: string | null },
): Promise<CardFacts> {
  const { sql } = context.db;
  const [figures, career, results, places, note] = await Promise.all([
    loadPublicFigures(context, id, game),
    readCareer(sql, id),
    listResults(sql, id, { limit: LATEST_RESULTS }),
    listSeasonPlaces(sql, id),
    viewerId ? readNote(sql, { authorId: viewerId, playerId: id }) : null,
  ]);
  const shown = places.find(({ season }) => season.status === 'running') ?? places[0];
  return {
    figures,
    persona: bot && event ? ((await findPersona(sql, event, id)) ?? USUAL_PERSONA) : null,
    rank: shown
      ? {
          season: shown.season.name,
          place: shown.standing.place,
          tied: shown.standing.tied,
          of: await countPlayers(sql, shown.season.id),
          points: shown.standing.points,
        }
      : null,
    career,
    results: results.rows,
    note,
  };
}
