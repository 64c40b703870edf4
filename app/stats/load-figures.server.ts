import type { Sql } from '../../db/pool';
import { countKnockouts, readCareer, type Career } from '../../db/members/results';
import { readTotals, type HandSet } from '../../db/stats/figures';
import { isCatchingUp } from '../../db/stats/uncounted';
import { GAMES, type Game } from '../../engine/event/kinds';
import { addSlice, emptyBreakdown, type Breakdown } from '../../engine/stats/breakdown';
import {
  addTally,
  emptyTally,
  publicFiguresOf,
  type PublicFigures,
} from '../../engine/stats/tally';
import type { RequestContext } from '../http/context';

export interface MyFigures {
  career: Career;
  knockouts: number;
  /** Each set that has a hand, the largest first. */
  sets: (HandSet & { hands: number })[];
  chosen: HandSet;
  breakdown: Breakdown;
  /** Old hands are still being counted. */
  catchingUp: boolean;
}

/** Where `asked` leaves a choice open, it takes the set with the most hands, and practice last. */
export async function loadFigures(
  sql: Sql,
  userId: string,
  asked: Partial<HandSet>,
): Promise<MyFigures> {
  const [career, knockouts, totals, catchingUp] = await Promise.all([
    readCareer(sql, userId),
    countKnockouts(sql, userId),
    readTotals(sql, userId),
    isCatchingUp(sql),
  ]);
  const breakdownOf = ({ game, practice }: HandSet): Breakdown =>
    totals
      .filter((total) => total.game === game && total.practice === practice)
      .reduce(addSlice, emptyBreakdown());
  const sets = [false, true].flatMap((practice) =>
    GAMES.map((game) => ({ game, practice, hands: breakdownOf({ game, practice }).all.hands }))
      .filter(({ hands }) => hands > 0)
      .sort((a, b) => b.hands - a.hands),
  );
  const likeliest = sets.find(
    ({ game, practice }) =>
      (asked.game ?? game) === game && (asked.practice ?? practice) === practice,
  );
  const chosen = {
    game: asked.game ?? likeliest?.game ?? 'holdem',
    practice: asked.practice ?? likeliest?.practice ?? false,
  };
  return { career, knockouts, sets, chosen, breakdown: breakdownOf(chosen), catchingUp };
}

/** From the club's own events. Null if the club has switched them off. */
export async function loadPublicFigures(
  context: RequestContext,
  playerId: string,
  game: Game,
): Promise<PublicFigures | null> {
  if (!(await context.club()).seatFigures) return null;
  const totals = await readTotals(context.db.sql, playerId);
  const counted = totals.filter((total) => total.game === game && !total.practice);
  return publicFiguresOf(counted.reduce((sum, { tally }) => addTally(sum, tally), emptyTally()));
}
