/** Shows what a command does to the standings, by doing it and rolling it back. */
import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '../../db/pool';
import { readWholeLeaderboard, type SeasonStanding } from '../../db/seasons/leaderboard';
import { listSeasons, lockSeasons } from '../../db/seasons/season';
import type { Outcome, Refused } from '../../engine/outcome';
import { transact, type ClubServices, type Work } from '../command';
import { digest } from '../revision';

export type Position = Pick<SeasonStanding, 'place' | 'tied' | 'points' | 'played' | 'qualified'>;

export interface StandingChange {
  name: string;
  /** Null for somebody who is not on the leaderboard then. */
  before: Position | null;
  after: Position | null;
}

export interface SeasonPreview {
  name: string;
  /** The top of the new leaderboard, and then those who leave it. */
  rows: StandingChange[];
  /** These two count all the rows, shown or not. */
  players: number;
  changed: number;
}

export interface StandingsPreview {
  /** The season that is acted on, and any other whose standings change. */
  seasons: SeasonPreview[];
  /** For the confirmation to send back. */
  shown: string;
}

interface Trial<Done> {
  preview: StandingsPreview;
  /** What the command answered, before it was rolled back. */
  tried: Done;
}

type Previewed<Done> = { ok: true } & Trial<Done>;
type Unconfirmed<Done> = Refused<'standings-changed'> & Trial<Done>;

/** The digest of a preview in which nothing changes, so an act that changes nothing needs none. */
export const UNCHANGED = 'unchanged';
/** The digest of no preview, so the command is always refused with its figures. */
export const ONLY_PREVIEW = 'preview';

const ROWS_SHOWN = 200;

/**
 * Keeps what `act` does only if the standings come out as they did in the preview with the digest
 * `shown`. With no digest it asks no questions. The `id` that `act` answers is its season's.
 */
export function ifStandingsAsShown<Result extends Outcome<string>>(
  services: ClubServices,
  shown: string | undefined,
  act: (work: Work) => Promise<Result>,
): Promise<Result | Unconfirmed<Extract<Result, { ok: true }>>> {
  return transact(services, async (work) => {
    if (shown === undefined) return act(work);
    await lockSeasons(work.tx);
    const before = await readOpenBoards(work.tx);
    const done = await act(work);
    if (!done.ok) return done;

    const seasons = [...(await readOpenBoards(work.tx))].flatMap(([id, { name, board }]) => {
      const rows = compare(before.get(id)?.board ?? [], board);
      const changed = rows.filter((row) => !isDeepStrictEqual(row.before, row.after)).length;
      return changed > 0 || ('id' in done && done.id === id)
        ? { name, rows, players: rows.length, changed }
        : [];
    });
    const changes = seasons.filter(({ changed }) => changed > 0).map(({ rows }) => rows);
    const now = changes.length > 0 ? digest(changes) : UNCHANGED;
    if (now === shown) return done;
    const cut = seasons.map((season) => ({ ...season, rows: season.rows.slice(0, ROWS_SHOWN) }));
    const tried = done as Extract<Result, { ok: true }>;
    return {
      ok: false,
      refusal: 'standings-changed',
      preview: { seasons: cut, shown: now },
      tried,
    };
  });
}

/** Does `act`, and always rolls it back. */
export async function previewOf<Result extends Outcome<string>>(
  services: ClubServices,
  act: (work: Work) => Promise<Result>,
): Promise<Extract<Result, { ok: false }> | Previewed<Extract<Result, { ok: true }>>> {
  const answer = await ifStandingsAsShown(services, ONLY_PREVIEW, act);
  if ('preview' in answer) return { ok: true, preview: answer.preview, tried: answer.tried };
  return answer as Extract<Result, { ok: false }>;
}

async function readOpenBoards(
  tx: Sql,
): Promise<Map<string, { name: string; board: SeasonStanding[] }>> {
  const boards = new Map<string, { name: string; board: SeasonStanding[] }>();
  for (const season of await listSeasons(tx)) {
    if (season.status === 'closed') continue;
    boards.set(season.id, { name: season.name, board: await readWholeLeaderboard(tx, season) });
  }
  return boards;
}

/** It holds no ids and goes by none, because a guest that an import makes has a new one each time. */
function compare(before: SeasonStanding[], after: SeasonStanding[]): StandingChange[] {
  const byId = (board: SeasonStanding[]) => new Map(board.map((row) => [row.playerId, row]));
  const [was, now] = [byId(before), byId(after)];
  const placeOf = (position: Position | null): number => position?.place ?? Number.MAX_SAFE_INTEGER;
  return [...new Map([...was, ...now])]
    .map(([id, { name }]) => ({
      name,
      before: positionOf(was.get(id)),
      after: positionOf(now.get(id)),
    }))
    .sort((a, b) => placeOf(a.after) - placeOf(b.after) || a.name.localeCompare(b.name));
}

function positionOf(standing: SeasonStanding | undefined): Position | null {
  if (!standing) return null;
  const { place, tied, points, played, qualified } = standing;
  return { place, tied, points, played, qualified };
}
