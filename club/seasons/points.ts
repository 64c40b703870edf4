/** An admin's corrections to what a season has scored by itself. */
import { findMember } from '../../db/members/member';
import { insertAdjustment, type PointsAdjustment } from '../../db/seasons/adjustments';
import { storeChoice } from '../../db/seasons/events';
import { addUp, rescore } from '../../db/seasons/score';
import { invariant } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { ClubServices } from '../command';
import { changeOpenSeason, type ActOnSeason, type SeasonRefusal } from './save';

export type AdjustRefusal = 'no-such-member' | 'already-done';

export function adjustPoints(
  services: ClubServices,
  by: ActOnSeason,
  adjustment: PointsAdjustment,
): Promise<Outcome<SeasonRefusal | AdjustRefusal>> {
  const { playerId, points, reason } = adjustment;
  invariant(Number.isSafeInteger(points) && points !== 0, 'an adjustment changes the points');
  return changeOpenSeason<Outcome<AdjustRefusal>>(services, by, async ({ tx, log }, season) => {
    const member = await findMember(tx, playerId);
    if (!member || member.bot || member.status === 'deleted' || member.status === 'pending') {
      return refuse('no-such-member');
    }
    if (!(await insertAdjustment(tx, season.id, adjustment))) return refuse('already-done');
    await addUp(tx, season, [playerId]);
    await log({ type: 'adjust-points', name: season.name, points, reason }, { memberId: playerId });
    return { ok: true };
  });
}

/** Overrules the season's kinds of event and its minimum, but not its dates. */
export function chooseEvent(
  services: ClubServices,
  by: ActOnSeason,
  { tournamentId, counts }: { tournamentId: string; counts: boolean },
): Promise<Outcome<SeasonRefusal | 'not-in-season'>> {
  return changeOpenSeason<Outcome<'not-in-season'>>(services, by, async ({ tx, log }, season) => {
    if (!(await storeChoice(tx, season.id, tournamentId, counts))) return refuse('not-in-season');
    await rescore(tx, season, tournamentId);
    await log({ type: 'choose-event', name: season.name, counts }, { tournamentId });
    return { ok: true };
  });
}
