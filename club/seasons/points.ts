/** An admin's corrections to what a season has scored by itself. */
import { findMember } from '../../db/members/member';
import { insertAdjustment, type PointsAdjustment } from '../../db/seasons/adjustments';
import { storeChoice, storeMultiplier } from '../../db/seasons/events';
import { addUp, rescore, scoreCompletedEvent } from '../../db/seasons/score';
import { lockSeasons } from '../../db/seasons/season';
import { SETTINGS } from '../../engine/event/settings';
import { invariant } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import { lockEvent, type ClubServices } from '../command';
import { asAdmin } from '../staff';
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

/** At any time before or after the event. Every open season scores it again, and no closed one. */
export function setMultiplier(
  services: ClubServices,
  adminId: string,
  { tournamentId, multiplier }: { tournamentId: string; multiplier: number },
): Promise<Outcome<'no-such-event'>> {
  invariant(
    SETTINGS.pointsMultiplier.schema.safeParse(multiplier).success,
    'a multiplier in bounds',
  );
  return asAdmin(services, adminId, async (work) => {
    await lockSeasons(work.tx);
    if (!(await lockEvent(work, tournamentId))) return refuse('no-such-event');
    await storeMultiplier(work.tx, tournamentId, multiplier);
    await scoreCompletedEvent(work.tx, tournamentId);
    await work.log({ type: 'set-multiplier', multiplier }, { tournamentId });
    return { ok: true };
  });
}
