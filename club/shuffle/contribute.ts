import { z } from 'zod';
import { listEntryStatuses } from '../../db/entries/entries';
import { storeContribution, type Contribution } from '../../db/shuffle/contributions';
import { refuse, type Outcome } from '../../engine/outcome';
import { HEX_256 } from '../../engine/shuffle/hex';
import { lockEvent, transact, type ClubServices } from '../command';

const NOT_HEX = 'A contribution is 64 lowercase hexadecimal digits.';
export const contributionSchema = z.string(NOT_HEX).regex(HEX_256, NOT_HEX);

export type ContributeRefusal =
  'no-such-event' | 'already-started' | 'not-registered' | 'not-checkable';

/** Adds or replaces a registered player's, for those who were entered without a browser. */
export function contribute(
  services: ClubServices,
  given: Contribution,
): Promise<Outcome<ContributeRefusal>> {
  return transact(services, async (work) => {
    const event = await lockEvent(work, given.tournamentId);
    if (!event) return refuse('no-such-event');
    if (event.status !== 'registering') return refuse('already-started');
    if ((await listEntryStatuses(work.tx, event.id, given.userId)).length === 0)
      return refuse('not-registered');
    return (await storeContribution(work.tx, given)) ? { ok: true } : refuse('not-checkable');
  });
}
